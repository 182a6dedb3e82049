// Package day01 solves Chronal Calibration: a frequency starts at 0 and follows a
// list of changes. Part 1 is where it ends, and part 2 the first frequency that
// comes twice when the list is played again and again.
//
// Each pass gives the frequencies of the first, shifted by the list's sum: the
// drift. So one frequency can only run into another that is equal to it modulo the
// drift, and it meets the nearest such one first. Sorting puts those side by side,
// and a division says when they meet, however many passes that takes.
//
// For +7, -6 the first pass gives 0 and 7, and the drift is 1. So 0 reaches 7 after
// seven passes.
//
// Time is O(n log n). Changes stand on lines of their own or between commas.
package day01

import (
	"cmp"
	_ "embed"
	"errors"
	"math"
	"slices"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 1, Title: "Chronal Calibration",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxChange = 1_000_000_000

var errNoRepeat = errors.New("no frequency ever comes twice")

func parse(in registry.Input) ([]int, error) {
	s, changes := scan.New(in.Text), make([]int, 0, len(in.Text)/3)
	for more := true; more; more = s.More() {
		least := -maxChange
		if s.More() && s.AcceptByte('+') {
			least = 0
		}
		changes = append(changes, s.IntIn(least, maxChange, "a change"))
		if !s.AcceptByte('\n') && !s.Accept(",") {
			s.EndLine()
		}
	}
	return changes, s.Err()
}

func part1(changes []int) (int, error) { return num.Sum(changes), nil }

// A reading is a frequency of the first pass, mirrored if need be so that the drift is upward.
type reading struct{ class, frequency, step int }

func part2(changes []int) (int, error) {
	drift, sign := num.Sum(changes), 1
	if drift < 0 {
		drift, sign = -drift, -1
	}
	readings, frequency := make([]reading, len(changes)), 0
	for step, change := range changes {
		readings[step] = reading{num.Mod(frequency, max(drift, 1)), frequency, step}
		frequency += sign * change
	}
	slices.SortFunc(readings, func(a, b reading) int {
		if a.class != b.class {
			return a.class - b.class
		}
		return cmp.Or(a.frequency-b.frequency, a.step-b.step)
	})

	first, firstPass, firstStep := 0, math.MaxInt, 0
	meet := func(frequency, pass, step int) {
		if pass < firstPass || pass == firstPass && step < firstStep {
			first, firstPass, firstStep = frequency, pass, step
		}
	}
	if drift == 0 {
		meet(0, 1, 0)
	}
	for i, high := range readings[1:] {
		switch low := readings[i]; {
		case low.frequency == high.frequency:
			meet(high.frequency, 0, high.step)
		case drift > 0 && low.class == high.class:
			meet(high.frequency, (high.frequency-low.frequency)/drift, low.step)
		}
	}
	if firstPass == math.MaxInt {
		return 0, errNoRepeat
	}
	return sign * first, nil
}
