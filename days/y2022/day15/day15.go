// Package day15 solves Beacon Exclusion Zone: each sensor rules out a diamond of
// cells. We count the cells ruled out in one row, and find the only cell of a
// square area that no sensor covers.
//
// Part 1 merges the sensors' spans of the row. Part 2 turns the plane by 45
// degrees, which makes each diamond a square, and cuts the squares out of the
// area one by one. What is left is exactly the free cells, so it does not matter
// whether the beacon lies between four sensors, on an edge or in a corner, and
// an area with no free cell or with several is an error.
//
//	. # .                      # . #
//	# # #   with u = x+y and   . # .
//	. # .   v = x-y becomes    # . #
//
// For n sensors, part 1 takes O(n log n) time. Part 2 takes n passes over the
// pieces that are left, about a dozen on real inputs and O(n²) at worst.
// Coordinates may reach ±10¹².
package day15

import (
	_ "embed"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 15, Title: "Beacon Exclusion Zone",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "row", Default: 2_000_000, Min: -maxCoordinate, Max: maxCoordinate},
			{Name: "bound", Default: 4_000_000, Max: maxCoordinate},
		},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// maxCoordinate keeps a tuning frequency within 63 bits.
const maxCoordinate = 1_000_000_000_000

type sensor struct{ at, beacon geom.Point }

func (s sensor) radius() int              { return s.at.Manhattan(s.beacon) }
func (s sensor) covers(p geom.Point) bool { return s.at.Manhattan(p) <= s.radius() }

// reach returns how far a sensor covers a row to either side. It is negative if it misses it.
func (s sensor) reach(row int) int { return s.radius() - num.Abs(s.at.Y-row) }

type report struct {
	sensors    []sensor
	row, bound int
}

func part1(r report) (int, error) {
	return r.coveredInRow().Len() - len(beaconsIn(r.row, r.sensors)), nil
}

func (r report) coveredInRow() interval.Set {
	spans := make([]interval.Interval, 0, 64)
	for _, s := range r.sensors {
		spans = append(spans, interval.Closed(s.at.X-s.reach(r.row), s.at.X+s.reach(r.row)))
	}
	return interval.Union(spans...)
}

// beaconsIn returns the x of each beacon in a row.
func beaconsIn(row int, sensors []sensor) (xs []int) {
	for _, s := range sensors {
		if s.beacon.Y == row {
			xs = append(xs, s.beacon.X)
		}
	}
	slices.Sort(xs)
	return slices.Compact(xs)
}

func part2(r report) (int, error) {
	free := append(make([]box, 0, 32), around(r.bound))
	for _, s := range r.sensors {
		free = cutOut(free, s.box(), r.bound)
	}
	if len(free) == 0 {
		return 0, notOneCell("none")
	}
	xs := free[0].columns(r.bound)
	ys := free[0].rows(xs.Lo, r.bound)
	if len(free) > 1 || xs.Len() > 1 || ys.Len() > 1 {
		return 0, notOneCell("several")
	}
	return xs.Lo*4_000_000 + ys.Lo, nil
}

func notOneCell(got string) error {
	return &registry.InputError{Want: "one cell with x and y from 0 to the param bound that no sensor covers", Got: got}
}
