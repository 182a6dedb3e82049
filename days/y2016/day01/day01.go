// Package day01 solves No Time for a Taxicab: walk a grid of streets, turning left or
// right before each leg. Part 1 is the distance to the end of the walk, and part 2 that
// to the first corner which is passed twice, even in the middle of a leg.
//
// Part 1 takes a leg at a time, in O(legs). Part 2 takes a block at a time and keeps the
// corners in a set. It gives up after 100,000; a real walk crosses itself within a thousand.
package day01

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 1, Title: "No Time for a Taxicab",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxBlocks  = 1_000_000_000
	maxCorners = 100_000
)

type leg struct {
	heading geom.Dir
	blocks  int
}

func parse(in registry.Input) ([]leg, error) {
	s, heading, legs := scan.New(in.Text), geom.North, make([]leg, 0, len(in.Text)/4)
	unwrap.Line(s)
	for range s.Items(",") {
		s.SkipSpace()
		if s.OneOf("LR", "a turn (L or R)") == 0 {
			heading = heading.Left()
		} else {
			heading = heading.Right()
		}
		legs = append(legs, leg{heading, s.IntIn(0, maxBlocks, "a number of blocks")})
	}
	s.End()
	return legs, s.Err()
}

func part1(legs []leg) (int, error) {
	var at geom.Point
	corners := []geom.Point{at} // for the working
	for _, l := range legs {
		at = at.Add(l.heading.Step().Mul(l.blocks))
		if registry.Explaining() {
			registry.Step("%d blocks lead to %v", l.blocks, at)
			corners = append(corners, at)
			registry.Mark('+', corners...)
			registry.Mark('@', at)
		}
	}
	registry.Step("the walk ends at a distance of %d", at.Manhattan(geom.Point{}))
	return at.Manhattan(geom.Point{}), nil
}

func part2(legs []leg) (int, error) {
	at, passed := geom.Point{}, make(map[geom.Point]bool, 800)
	passed[at] = true
	for _, l := range legs {
		if registry.Explaining() {
			registry.Step("from %v, walk %d blocks", at, l.blocks)
		}
		for range l.blocks {
			if at = at.Next(l.heading); passed[at] {
				if registry.Step("%v is the first corner passed twice, at a distance of %d", at, at.Manhattan(geom.Point{})) {
					registry.Mark('#', slices.Collect(maps.Keys(passed))...)
					registry.Mark('X', at)
				}
				return at.Manhattan(geom.Point{}), nil
			}
			if passed[at] = true; len(passed) > maxCorners {
				return 0, fmt.Errorf("no corner is passed twice in the first %d blocks", maxCorners)
			}
		}
	}
	return 0, errors.New("no corner is passed twice")
}
