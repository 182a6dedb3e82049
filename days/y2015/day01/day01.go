// Package day01 solves Not Quite Lisp: "(" goes up a floor and ")" goes down. Part 1
// is the floor at the end, and part 2 the number of the first step into the basement.
//
// The last floor does not depend on the order, so part 1 only counts. Part 2 walks.
//
// Time is O(steps). Part 2 fails if the walk stays out of the basement.
package day01

import (
	_ "embed"
	"errors"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 1, Title: "Not Quite Lisp",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

func parse(in registry.Input) (string, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	steps := strings.TrimRight(s.Rest(), " \t\n")
	if steps == "" || strings.Count(steps, "(")+strings.Count(steps, ")") < len(steps) {
		s.Run("()", `"(" or ")"`) // finds the fault
		s.End()
	}
	return steps, s.Err()
}

func part1(steps string) (int, error) {
	up, down := strings.Count(steps, "("), strings.Count(steps, ")")
	registry.Step("%d steps go up, and %d go down", up, down)
	registry.Step("the last floor is %d", up-down)
	return up - down, nil
}

func part2(steps string) (int, error) {
	for i, floor := 0, 0; i < len(steps); i++ {
		if registry.Explaining() {
			registry.Step("step %d is %c, from floor %d", i+1, steps[i], floor)
		}
		if floor += 1 - 2*int(steps[i]-'('); floor < 0 { // ")" is the byte after "("
			registry.Step("step %d leads into the basement", i+1)
			return i + 1, nil
		}
	}
	return 0, errors.New("the steps never lead into the basement")
}
