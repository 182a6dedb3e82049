package registry

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
)

// A Day is one puzzle and the ways to solve it. Write it with field names:
// later releases may add fields.
type Day struct {
	Year  int    // 2015 or later
	Day   int    // 1 to 25
	Title string // optional

	// Solver is the day's main solver, shown as the variant "default".
	Solver Solver

	Params   []Param
	Variants []Variant

	// Draw, if set, makes the picture of an input that the show command presents.
	Draw func(Input) (Picture, error)

	// Generate, if set, invents an input that is valid under the default params,
	// for the commands generate, bench and diagnose. Size 1 is the smallest input,
	// 100 is like a real one, and 1000 is ten times that, where the puzzle scales.
	// The text must depend on nothing but r and size.
	Generate func(r *rand.Rand, size int) string

	// Fair, if set, says whether the puzzle could have given this input for a part.
	// It returns an error if the input breaks a promise of the puzzle, or lacks
	// something that every real input has. It is called only after a solver has
	// answered that part of the input.
	//
	// The diagnose command blames a solver only on a fair input. The run and record
	// commands ask about the user's own input, and call one that is not fair damaged.
	// So Fair must accept every real input.
	Fair func(in Input, part int) error

	// Help, if set, is the text of the day's help.toml, embedded with go:embed: its
	// hints, for the hint command, and its traps, for diagnose. The file is described
	// in docs/writing-a-day.md. It is parsed only when a command needs it.
	Help string
}

// A Param is a number that differs between an example and a real input, such
// as a grid's size. A solver reads it with [Input.Int].
type Param struct {
	Name    string // matches [a-z][a-z0-9_-]*
	Default int    // the real puzzle's value

	// Min and Max bound the value, and the runner checks that before it solves.
	// A zero Max means no upper bound. If Min is zero too, there is no lower bound either.
	Min, Max int
}

// Check returns an error if value lies outside the param's bounds.
func (p Param) Check(value int) error {
	switch {
	case p.Min == 0 && p.Max == 0:
		return nil
	case value < p.Min:
		return fmt.Errorf("%s must be at least %d, got %d", p.Name, p.Min, value)
	case p.Max != 0 && value > p.Max:
		return fmt.Errorf("%s must be at most %d, got %d", p.Name, p.Max, value)
	}
	return nil
}

// A Variant is another solver of the same day, held to the same known answers.
type Variant struct {
	Name   string // matches [a-z][a-z0-9_-]* and is not "default"
	Solver Solver

	// ExamplesOnly marks a solver that is too slow for real inputs. It runs on
	// them only when it is asked for by name.
	ExamplesOnly bool
}

func (d Day) validate() error {
	switch {
	case d.Year < 2015 || d.Year > 9999:
		return errors.New("want a four-digit Year from 2015 on")
	case d.Day < 1 || d.Day > 25:
		return errors.New("want a Day from 1 to 25")
	case d.Solver.parse == nil:
		return errors.New("no Solver; build one with registry.Parts")
	}
	params := map[string]bool{}
	for _, p := range d.Params {
		if err := claim(params, p.Name); err != nil {
			return fmt.Errorf("param %w", err)
		}
		if err := p.Check(p.Default); err != nil {
			return fmt.Errorf("the default of param %w", err)
		}
	}
	variants := map[string]bool{"default": true}
	for _, v := range d.Variants {
		if err := claim(variants, v.Name); err != nil {
			return fmt.Errorf("variant %w", err)
		}
		if v.Solver.parse == nil {
			return fmt.Errorf("variant %q has no Solver", v.Name)
		}
	}
	return nil
}

// claim adds a well-formed, unused name to taken.
func claim(taken map[string]bool, name string) error {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	if strings.IndexAny(name, letters) != 0 || strings.Trim(name, letters+"0123456789_-") != "" {
		return fmt.Errorf("name %q does not match [a-z][a-z0-9_-]*", name)
	}
	if taken[name] {
		return fmt.Errorf("name %q is taken", name)
	}
	taken[name] = true
	return nil
}
