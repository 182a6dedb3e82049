package day21

import (
	"math/big"
	"slices"
)

// A fraction is a value in terms of humn's number. The highest coefficient of
// under is 1, so a plain number stands in over alone.
type fraction struct{ over, under polynomial }

// combine returns "a op b". A divisor must not be zero.
func combine(op byte, a, b fraction) fraction {
	switch op {
	case '-':
		return combine('+', a, fraction{b.over.times(constant(-1)), b.under})
	case '+':
		if slices.EqualFunc(a.under, b.under, func(x, y *big.Rat) bool { return x.Cmp(y) == 0 }) {
			return fraction{a.over.plus(b.over), a.under}
		}
		return fraction{a.over.times(b.under).plus(b.over.times(a.under)), a.under.times(b.under)}
	case '/':
		scale := polynomial{new(big.Rat).Inv(b.over[len(b.over)-1])}
		b = fraction{b.under.times(scale), b.over.times(scale)}
	}
	return fraction{a.over.times(b.over), a.under.times(b.under)}
}

// A polynomial is its coefficients from the constant term up, with no zero at the
// end. They are never changed, and so may be shared.
type polynomial []*big.Rat

func constant(n int) polynomial { return polynomial{big.NewRat(int64(n), 1)}.trimmed() }

func (p polynomial) trimmed() polynomial {
	for len(p) > 0 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}

func (p polynomial) coefficient(power int) *big.Rat {
	if power < len(p) {
		return p[power]
	}
	return new(big.Rat)
}

func (p polynomial) plus(q polynomial) polynomial {
	sum := make(polynomial, max(len(p), len(q)))
	for i := range sum {
		sum[i] = new(big.Rat).Add(p.coefficient(i), q.coefficient(i))
	}
	return sum.trimmed()
}

func (p polynomial) times(q polynomial) polynomial {
	product := make(polynomial, len(p)+len(q))
	for i := range product {
		product[i] = new(big.Rat)
	}
	for i, a := range p {
		for j, b := range q {
			product[i+j].Add(product[i+j], new(big.Rat).Mul(a, b))
		}
	}
	return product.trimmed()
}

// bits returns the length of the longest numerator or denominator.
func (p polynomial) bits() (most int) {
	for _, c := range p {
		most = max(most, c.Num().BitLen(), c.Denom().BitLen())
	}
	return most
}
