// Package day07 solves Bridge Repair: an equation can be true if putting + or ×
// between its numbers, and working from left to right, gives its test value. Part
// 2 adds concatenation. The answers add up the test values of those that can.
//
// The search runs backwards, where few operators apply: the last one was × only if its
// number divides the value, and concatenation only if the value ends in its digits.
// For 486: 4 12 6, the numbers before the 6 must give 480, 81 or 48; and 48 is 4 × 12.
//
// Real equations take a few dozen steps. One that takes very many sends the input to
// the plain solver, which merges repeats, and refuses it if long equations still take
// more than 5 million steps in all. Each number fits in 63 bits.
package day07

import (
	"cmp"
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/internal/wide"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 7, Title: "Bridge Repair",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type equation struct {
	value   int
	numbers []int
}

type calibration struct {
	equations []equation
	text      string // the source, for errors
}

func parse(in registry.Input) (calibration, error) {
	c := calibration{make([]equation, 0, strings.Count(in.Text, ":")), in.Text}
	numbers := make([]int, 0, strings.Count(in.Text, " ")) // one array for all the equations
	s := scan.New(in.Text)
	for range s.Lines() {
		value, start := s.Uint(), len(numbers)
		s.Expect(":")
		for s.MoreInLine() || len(numbers) == start {
			numbers = append(numbers, s.Uint())
		}
		c.equations = append(c.equations, equation{value, numbers[start:]})
	}
	return c, s.Err()
}

func solve(c calibration) (string, string, error) {
	var without, with wide.Sum // concatenation
	for _, e := range c.equations {
		s := search{steps: 50_000, concatenates: true}
		if s.gives(e.value, e.numbers) {
			with = with.Plus(e.value)
			if s.concatenates = false; !s.concatenated || s.gives(e.value, e.numbers) {
				without = without.Plus(e.value)
			}
		}
		if s.steps < 0 {
			first, err1 := plain1(c)
			second, err2 := plain2(c)
			return first, second, cmp.Or(err1, err2)
		}
	}
	return without.String(), with.String(), nil
}

type search struct {
	steps                      int  // how many more it may take
	concatenates, concatenated bool // whether it may, and whether its solution does
}

// gives reports whether some operators between the numbers give value.
func (s *search) gives(value int, numbers []int) bool {
	for last := len(numbers) - 1; last > 0; last-- {
		n := numbers[last]
		s.steps--
		if s.steps < 0 || value < 0 {
			return false
		}
		if value == 0 && n == 0 || n != 0 && value%n == 0 && s.gives(value/n, numbers[:last]) {
			return true
		}
		if s.concatenates {
			if front, ok := cutDigits(value, n); ok && s.gives(front, numbers[:last]) {
				s.concatenated = true
				return true
			}
		}
		value -= n // only + is left
	}
	return value == numbers[0]
}

// cutDigits takes the digits of n off the end of value, and reports whether they were there.
func cutDigits(value, n int) (front int, ok bool) {
	for ; value%10 == n%10; value, n = value/10, n/10 {
		if n < 10 {
			return value / 10, true
		}
	}
	return 0, false
}
