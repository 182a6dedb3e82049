// Package day04 solves Secure Container: count the six-digit numbers in a range whose
// digits never fall, and in which some digit comes at least twice, or in part 2
// exactly twice.
//
// Only 3003 numbers of six digits never fall. Each is a run of 1s, a run of 2s and so
// on, where a run may be empty, and the rules ask only how long the runs are. So the
// solver builds them from their runs, and drops a beginning that leads out of the range.
package day04

import (
	_ "embed"
	"math"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 4, Title: "Secure Container",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plainSolve)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const digits = 6

type span struct{ first, last int }

func parse(in registry.Input) (span, error) {
	s := scan.New(in.Text)
	s.SkipSpace()
	first := s.Uint()
	s.Expect("-")
	last := s.IntIn(first, math.MaxInt, "the end of the range")
	s.End()
	return span{first, last}, s.Err()
}

func solve(within span) (withRun, withPair int, _ error) {
	// extend adds runs of higher digits to a number. runs has a bit for each length so far.
	var extend func(number, lastDigit, missing int, runs uint)
	extend = func(number, lastDigit, missing int, runs uint) {
		if unit := [...]int{1, 10, 100, 1e3, 1e4, 1e5, 1e6}[missing]; (number+1)*unit <= within.first || number*unit > within.last {
			return
		} else if missing == 0 {
			withRun, withPair = withRun+int(min(runs>>2, 1)), withPair+int(runs>>2&1)
		}
		for digit := lastDigit + 1; digit <= 9 && missing > 0; digit++ {
			for length, longer := 1, 10*number+digit; length <= missing; length, longer = length+1, 10*longer+digit {
				extend(longer, digit, missing-length, runs|1<<length)
			}
		}
	}
	extend(0, 0, digits, 0)
	return withRun, withPair, nil
}
