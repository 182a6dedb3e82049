// Package day12 solves Digital Plumber: pipes join programs into groups. Part 1 is the
// size of the group of program 0, and part 2 the number of groups.
//
// This is union-find, which the kit has: join the two ends of every pipe.
//
// Time is all but O(pipes). The lines must number the programs in order from 0. A pipe
// works both ways, even if only one end lists it, and may be listed again.
package day12

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/kit/groups"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 12, Title: "Digital Plumber",
		Solver:   registry.Both(parse, solve),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type pipe struct{ from, to int }

type village struct {
	programs int
	pipes    []pipe
}

func parse(in registry.Input) (v village, _ error) {
	s := scan.New(in.Text)
	v.pipes = make([]pipe, 0, strings.Count(in.Text, "\n")+strings.Count(in.Text, ","))
	highest, highestAt := 0, 0
	for range s.Lines() {
		start, from := s.Pos(), s.Uint()
		if from > v.programs {
			s.WantAt(start, fmt.Sprintf("the line of program %d", v.programs))
		}
		v.programs = max(v.programs, from+1)
		s.Expect(" <->")
		for range s.Items(",") {
			at, to := s.Pos(), s.Uint()
			if v.pipes = append(v.pipes, pipe{from, to}); to > highest {
				highest, highestAt = to, at
			}
		}
	}
	if highest >= v.programs {
		s.WantAt(highestAt, "a program that has a line")
	}
	return v, s.Err()
}

func solve(v village) (withZero, count int, _ error) {
	joined := groups.New(v.programs)
	for _, p := range v.pipes {
		if joined.Join(p.from, p.to) && registry.Explaining() {
			registry.Step("the pipe from %d to %d makes a group of %d", p.from, p.to, joined.Size(p.from))
		}
	}
	registry.Step("programs in the group of 0: %d", joined.Size(0))
	if registry.Explaining(2) {
		registry.Step("groups, with programs that are alone: %d", joined.Len())
	}
	return joined.Size(0), joined.Len(), nil
}
