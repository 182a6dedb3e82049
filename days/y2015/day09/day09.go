// Package day09 solves All in a Single Night: given the distances between towns, find the
// shortest route (part 1) and the longest (part 2) that visits each of them once.
//
// This is the travelling salesman without a way home. Package tour finds the highest score
// by dynamic programming over sets of towns, and the shortest route scores highest when
// distances count against it.
//
// Time is O(2ⁿ·n²) for up to 16 towns. Two towns without a distance have no road.
package day09

import (
	_ "embed"
	"errors"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/days/y2015/internal/tour"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 9, Title: "All in a Single Night",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plain)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var errNoRoute = errors.New("no route visits every town once")

func parse(in registry.Input) (*tour.Table, error) {
	roads := new(tour.Table)
	s := scan.New(in.Text)
	town := func() int { return roads.Place(s, "the name of a town", "towns") }
	for range s.Lines() {
		start, from := s.Pos(), town()
		s.Keyword("to")
		to := town()
		s.Expect("=")
		distance := s.IntIn(0, tour.Largest, "a distance")
		if !roads.Set(from, to, distance) || !roads.Set(to, from, distance) {
			s.WantAt(start, "two different towns that have no other distance")
		}
	}
	return roads, s.Err()
}

func part1(roads *tour.Table) (int, error) { return extreme(roads, -1) }

func part2(roads *tour.Table) (int, error) { return extreme(roads, +1) }

func extreme(roads *tour.Table, sign int) (int, error) {
	score, ok := roads.Best(false, func(distance, _ int) int { return sign * distance })
	if !ok {
		return 0, errNoRoute
	}
	return sign * score, nil
}
