// Package day21 solves Monkey Math: each monkey yells a number or combines the
// numbers of two others. We want root's number, and then what humn must yell
// for root to hear the same number from both sides.
//
// Part 1 works through the monkeys in an order in which none has to wait. Part 2
// does so for all who do not depend on humn, and then undoes the operations on
// the way from root down to humn. Both take O(n) time.
//
//	(humn - 3) * 2 = 10   gives   humn - 3 = 5   and   humn = 8
//
// Arithmetic is exact. At a remainder, an overflow, or a humn that is heard twice
// or divided by, the plain solver takes over. An answer must be a whole number, and
// in part 2 the only one. An equation that is not linear once its fractions are
// cleared is refused, and so are numbers of more than 4096 bits.
package day21

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 21, Title: "Monkey Math",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// Monkeys are numbered from 1 in the order of their lines.
type monkey uint32

const nobody monkey = 0

type job struct {
	left, right monkey
	op          byte // an operator, or yell
	placed      bool // whether it is in the troop's order
}

type troop struct {
	jobs       []job
	lines      []line
	names      *names.Table
	numbers    []int    // at first only of those who just yell
	order      []monkey // those with an operation, each after the two it waits for
	root, humn monkey
	text       string
}

func part1(t *troop) (string, error) {
	if number, ok := t.rootNumber(); ok {
		return strconv.Itoa(number), nil
	}
	return plain1(t)
}

func part2(t *troop) (string, error) {
	if t.checkRoles() == nil {
		if number, ok := t.humnNumber(); ok {
			return strconv.Itoa(number), nil
		}
	}
	return plain2(t)
}

func (t *troop) rootNumber() (number int, ok bool) {
	for _, m := range t.order {
		j := &t.jobs[m]
		if t.numbers[m], ok = apply(j.op, t.numbers[j.left], t.numbers[j.right]); !ok {
			return 0, false
		}
	}
	return t.numbers[t.root], true
}

func (t *troop) humnNumber() (number int, ok bool) {
	unknown := make([]bool, len(t.jobs))
	unknown[t.humn] = true
	for _, m := range t.order {
		j := &t.jobs[m]
		if unknown[j.left] || unknown[j.right] {
			unknown[m] = true
		} else if t.numbers[m], ok = apply(j.op, t.numbers[j.left], t.numbers[j.right]); !ok {
			return 0, false
		}
	}
	// Root's two numbers are equal if their difference is 0.
	for m, op := t.root, byte('-'); m != t.humn; op = t.jobs[m].op {
		j := t.jobs[m]
		if unknown[j.left] == unknown[j.right] || op == '/' && (unknown[j.right] || t.numbers[j.right] == 0) {
			return 0, false
		}
		next, known := j.left, t.numbers[j.right]
		if unknown[j.right] {
			next, known = j.right, t.numbers[j.left]
		}
		if m = next; op == '-' && unknown[j.right] {
			number, ok = apply('-', known, number)
		} else {
			number, ok = apply("-+/*"[strings.IndexByte(operators, op)], number, known) // the opposite operation
		}
		if !ok {
			return 0, false
		}
	}
	return number, true
}

// apply returns "a op b", and whether that is a whole number that fits in an int.
func apply(op byte, a, b int) (result int, ok bool) {
	var c num.Checked
	switch op {
	case '+':
		result = c.Add(a, b)
	case '-':
		result = c.Sub(a, b)
	case '*':
		result = c.Mul(a, b)
	default:
		if b == 0 || c.Mul(a/b, b) != a {
			return 0, false
		}
		result = a / b
	}
	return result, c.Err() == nil
}
