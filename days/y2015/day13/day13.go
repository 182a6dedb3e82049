// Package day13 solves Knights of the Dinner Table: each guest gains or loses happiness by
// each neighbour. Part 1 is the happiest seating at a round table. Part 2 adds a guest who
// neither cares nor is cared about.
//
// A seating is a closed route through the guests, whose legs score what both ends feel.
// The extra guest only cuts that ring open. Package tour finds the best of either kind.
//
// Time is O(2ⁿ·n²) for up to 16 guests. Each must have a feeling about every other.
package day13

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/days/y2015/internal/tour"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 13, Title: "Knights of the Dinner Table",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

func parse(in registry.Input) (*tour.Table, error) {
	feelings := new(tour.Table)
	s := scan.New(in.Text)
	readGuest := func() int { return feelings.Place(s, "the name of a guest", "guests") }
	for range s.Lines() {
		start, guest := s.Pos(), readGuest()
		sign := 1 - 2*s.Keyword("would gain", "would lose")
		units := s.IntIn(0, tour.Largest/2, "a number of units")
		s.Expect("happiness units by sitting next to")
		if !feelings.Set(guest, readGuest(), sign*units) {
			s.WantAt(start, "a feeling about another guest that contradicts no earlier line")
		}
		s.Expect(".")
	}
	if !feelings.Complete() {
		s.Want("a line for each guest about every other")
	}
	return feelings, s.Err()
}

func part1(feelings *tour.Table) (int, error) { return happiest(feelings, true), nil }

func part2(feelings *tour.Table) (int, error) { return happiest(feelings, false), nil }

func happiest(feelings *tour.Table, closed bool) int {
	happiness, _ := feelings.Best(closed, func(there, back int) int { return there + back }) // any order is a seating
	return happiness
}
