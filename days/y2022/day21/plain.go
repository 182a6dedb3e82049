package day21

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/registry"
)

// The plain variant asks each monkey in turn, from root down, and works in exact fractions.
// In part 2 humn yells an unknown x, so that every other monkey yells a formula in x.

const maxBits, maxDegree = 4096, 8

func plain1(t *troop) (string, error) {
	l := listener{troop: t, spelled: t.names.Names(), heard: map[monkey]fraction{}}
	number := l.hear(t.root).over.coefficient(0)
	if l.err == nil && !number.IsInt() {
		return "", t.errorAt(t.root, "a whole number for root", "a fraction")
	}
	registry.Step("root yells %s", number.RatString())
	return number.RatString(), l.err
}

func plain2(t *troop) (string, error) {
	const want = "one whole number for humn that makes root's two numbers equal"
	if err := t.checkRoles(); err != nil {
		return "", err
	}
	l := listener{troop: t, spelled: t.names.Names()}
	difference := func(humn ...*big.Rat) polynomial {
		l.heard = map[monkey]fraction{t.humn: {polynomial(humn).trimmed(), constant(1)}}
		return combine('-', l.hear(t.jobs[t.root].left), l.hear(t.jobs[t.root].right)).over
	}
	gap := difference(new(big.Rat), big.NewRat(1, 1))
	switch {
	case l.err != nil:
		return "", l.err
	case len(gap) < 2:
		return "", t.errorAt(t.root, want, [2]string{"many", "none"}[len(gap)])
	case len(gap) > 2:
		return "", t.errorAt(t.root, "an equation that is linear in humn", "a higher power")
	}
	x := new(big.Rat).Quo(gap[0], gap[1])
	if !x.Neg(x).IsInt() {
		return "", t.errorAt(t.root, want, "a fraction")
	}
	registry.Step("root's two numbers are equal if %v = 0; to check that:", gap)
	difference(x) // clearing the fractions may have hidden a division by zero at just this number
	registry.Step("humn yells %s", x.RatString())
	return x.RatString(), l.err
}

// A listener remembers what it has heard, and its first error.
type listener struct {
	*troop
	spelled []string // the names, by their numbers
	heard   map[monkey]fraction
	err     error
}

func (l *listener) hear(m monkey) fraction {
	if v, known := l.heard[m]; known {
		return v
	}
	j, v := l.jobs[m], fraction{constant(l.numbers[m]), constant(1)}
	if j.op == yell {
		return v
	}
	a, b := l.hear(j.left), l.hear(j.right)
	if l.err == nil && j.op == '/' && len(b.over) == 0 {
		l.err = l.errorAt(m, "a divisor other than zero", "zero")
	}
	if l.err == nil {
		v = combine(j.op, a, b)
		registry.Step("%s yells %s %c %s = %v", l.spelled[l.lines[m].own], l.spelled[l.lines[m].left], j.op, l.spelled[l.lines[m].right], v)
	}
	if max(len(v.over), len(v.under)) > maxDegree+1 {
		l.err = l.errorAt(m, "an equation that is linear in humn", "a higher power")
	} else if max(v.over.bits(), v.under.bits()) > maxBits {
		l.err = l.errorAt(m, fmt.Sprintf("a number of at most %d bits", maxBits), "a larger one")
	}
	l.heard[m] = v
	return v
}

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

func (f fraction) String() string {
	if len(f.under) > 1 {
		return fmt.Sprintf("(%v) / (%v)", f.over, f.under)
	}
	return f.over.String()
}

func (p polynomial) String() string {
	terms := []string{p.coefficient(0).RatString()}
	for power := 1; power < len(p); power++ {
		terms = append(terms, p[power].RatString()+strings.Repeat(" × humn", power))
	}
	return strings.Join(terms, " + ")
}
