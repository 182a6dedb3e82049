package day21

import (
	"fmt"
	"math/big"
	"slices"
)

const (
	maxBits   = 4096
	maxDegree = 8
)

func (t *troop) exactRootNumber() (string, error) {
	values, err := t.evaluate(constant(t.numbers[t.humn]), t.root)
	if err != nil {
		return "", err
	}
	number := values[t.root].over.coefficient(0)
	if !number.IsInt() {
		return "", t.errorAt(t.root, "a whole number for root", "a fraction")
	}
	return number.RatString(), nil
}

func (t *troop) exactHumnNumber() (string, error) {
	const want = "one whole number for humn that makes root's two numbers equal"
	root := t.jobs[t.root]
	values, err := t.evaluate(polynomial{new(big.Rat), big.NewRat(1, 1)}, root.left, root.right)
	if err != nil {
		return "", err
	}
	difference := combine('-', values[root.left], values[root.right]).over
	switch len(difference) {
	case 0:
		return "", t.errorAt(t.root, want, "many")
	case 1:
		return "", t.errorAt(t.root, want, "none")
	case 2:
	default:
		return "", t.errorAt(t.root, "an equation that is linear in humn", "a higher power")
	}
	number := new(big.Rat).Quo(difference[0], difference[1])
	if !number.Neg(number).IsInt() {
		return "", t.errorAt(t.root, want, "a fraction")
	}
	// Clearing the fractions may have hidden a division by zero at just this number.
	if _, err := t.evaluate(polynomial{number}.trimmed(), root.left, root.right); err != nil {
		return "", err
	}
	return number.RatString(), nil
}

// evaluate works out the values of the wanted monkeys and of all they wait for.
// If humn just yells, it yells the given polynomial.
func (t *troop) evaluate(humn polynomial, wanted ...monkey) ([]fraction, error) {
	needed := make([]bool, len(t.jobs))
	for _, m := range wanted {
		needed[m] = true
	}
	for _, m := range slices.Backward(t.order) {
		if j := t.jobs[m]; needed[m] {
			needed[j.left], needed[j.right] = true, true
		}
	}
	values, one := make([]fraction, len(t.jobs)), constant(1)
	for m, number := range t.numbers {
		values[m] = fraction{constant(number), one}
	}
	values[t.humn].over = humn
	for _, m := range t.order {
		if !needed[m] {
			continue
		}
		j := t.jobs[m]
		if j.op == '/' && len(values[j.right].over) == 0 {
			return nil, t.errorAt(m, "a divisor other than zero", "zero")
		}
		v := combine(j.op, values[j.left], values[j.right])
		if max(len(v.over), len(v.under)) > maxDegree+1 {
			return nil, t.errorAt(m, "an equation that is linear in humn", "a higher power")
		}
		if max(v.over.bits(), v.under.bits()) > maxBits {
			return nil, t.errorAt(m, fmt.Sprintf("a number of at most %d bits", maxBits), "a larger one")
		}
		values[m] = v
	}
	return values, nil
}
