// Package day11 solves Hex Ed: a child walks over a grid of hexagons. Part 1 asks how
// many steps from the start the walk ends, and part 2 how far away it ever gets.
//
// Give a hexagon three coordinates that add up to 0, so that a step raises one and
// lowers another. The distance from the start is then the largest of them, without
// its sign. Two are enough to keep.
//
//	       n 0,-1
//	nw -1,0      ne 1,-1     The steps as x,y. The third coordinate is -x-y,
//	sw -1,1      se 1,0      so se and then s lead to 1,1,-2: two steps away.
//	       s 0,1
//
// Time is O(steps).
package day11

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 11, Title: "Hex Ed",
		Solver:   registry.Both(parse, solve),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A step goes along x to the south-east, and along y to the south.
type step struct{ x, y int8 }

func parse(in registry.Input) ([]step, error) {
	s := scan.New(in.Text)
	steps := make([]step, 0, len(in.Text)/2)
	unwrap.Line(s)
	for more := true; more; more = s.AcceptByte(',') {
		s.SkipSpace()
		south := int8(s.OneOf("ns", "a direction (n, ne, se, s, sw or nw)"))
		switch {
		case s.AcceptByte('e'):
			steps = append(steps, step{1, south - 1})
		case s.AcceptByte('w'):
			steps = append(steps, step{-1, south})
		default:
			steps = append(steps, step{0, 2*south - 1})
		}
	}
	s.End()
	return steps, s.Err()
}

func solve(steps []step) (distance, furthest int, _ error) {
	var x, y int
	for i, s := range steps {
		x, y = x+int(s.x), y+int(s.y)
		distance = max(num.Abs(x), num.Abs(y), num.Abs(x+y))
		furthest = max(furthest, distance)
		if registry.Explaining() && registry.Step("after step %d the distance from the start is %d", i+1, distance) {
			registry.Mark('S', geom.Point{})
			registry.Mark('@', geom.Pt(2*x, 2*y+x))
		}
	}
	if registry.Explaining(2) {
		registry.Step("the greatest distance was %d", furthest)
	}
	return distance, furthest, nil
}
