// Package day25 solves Clock Signal: find the lowest positive value of register a for which
// an assembunny program sends 0, 1, 0, 1 and so on for ever.
//
// Each value is tried until it sends a wrong digit, as most do at once. "For ever" is proved:
// the machine comes back to a state that it was in an even number of digits before. One saved
// state is enough to notice that, if it is renewed at doubling intervals (Brent's method).
//
// A real program halves a number by counting, which package assembunny does in one step. Its
// limit on steps covers the whole search, which so ends even if no value will do.
package day25

import (
	_ "embed"
	"fmt"

	"github.com/sleigh/sleigh/days/y2016/internal/assembunny"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 25, Title: "Clock Signal",
		Solver:   registry.Part1(parse, part1),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Part1(parse, plain)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxValue = 100_000

var errNoClock = fmt.Errorf("no value up to %d makes a clock signal", maxValue)

func parse(in registry.Input) (assembunny.Program, error) {
	return assembunny.Parse(in.Text, assembunny.WithOut)
}

func part1(p assembunny.Program) (int, error) {
	return lowest(assembunny.New(p, assembunny.Registers{}))
}

func lowest(m *assembunny.Machine) (int, error) {
	for a := 1; a <= maxValue; a++ {
		m.Restart(assembunny.Registers{a})
		if ok, err := isClock(m); err != nil {
			return 0, fmt.Errorf("with %d in register a: %w", a, err)
		} else if ok {
			return a, nil
		}
	}
	return 0, errNoClock
}

func isClock(m *assembunny.Machine) (bool, error) {
	var saved assembunny.State
	for ticks := 1; ; ticks++ {
		for want := range 2 {
			if digit, sent, err := m.Output(); !sent || digit != want {
				return false, err
			}
		}
		if m.IsIn(saved) {
			return true, nil
		}
		if ticks >= 8 && ticks&(ticks-1) == 0 { // saving costs a copy, and few values get this far
			saved = m.State()
		}
	}
}
