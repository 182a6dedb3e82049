// Package day05 solves Hydrothermal Venture: count the points that two or more
// lines cover, first of the level and upright lines, and then of the diagonals too.
//
// The floor is swept a row at a time, 64 points to a word. Lines of one slope run
// in lanes that never cross, so their cover changes only where one starts or ends.
// From row to row it just slides sideways, and a row is a window onto its bits.
//
// For example, all points with x − y = 3 are one lane of slope 1. A line in it from 4,1
// to 6,3 sets the bit of that lane in row 1, and clears it after row 3.
//
// Time is O(lines + area/64), and memory O(lines + side). Lines with a coordinate below 0 or
// above 20000 go to the plain variant, which takes up to five million points. Part 2 refuses a
// line that is slanted at any angle but 45 degrees.
package day05

import (
	_ "embed"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 5, Title: "Hydrothermal Venture",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxSide       = 20_000          // of the sweep
	maxCoordinate = math.MaxInt / 2 // so that a difference fits
)

var errSlanted = errors.New("a line is neither level, upright nor at 45 degrees")

// A line has its ends in reading order.
type line struct{ from, to geom.Point }

func (l line) isOblique() bool { return l.from.X != l.to.X && l.from.Y != l.to.Y }
func (l line) isSlanted() bool { return l.isOblique() && num.Abs(l.to.X-l.from.X) != l.to.Y-l.from.Y }

func (l line) isFar() bool {
	return min(l.from.X, l.to.X, l.from.Y) < 0 || max(l.from.X, l.to.X, l.to.Y) > maxSide
}

func parse(in registry.Input) ([]line, error) {
	s, lines := scan.New(in.Text), make([]line, 0, len(in.Text)/16)
	point := func() geom.Point {
		x := s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate")
		s.Expect(",")
		return geom.Pt(x, s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate"))
	}
	for range s.Lines() {
		from := point()
		s.Expect(" -> ")
		to := point()
		if from.Compare(to) > 0 {
			from, to = to, from
		}
		lines = append(lines, line{from, to})
	}
	return lines, s.Err()
}

func part1(lines []line) (int, error) { return part2(slices.DeleteFunc(lines, line.isOblique)) }

func part2(lines []line) (int, error) {
	if slices.ContainsFunc(lines, line.isSlanted) {
		return 0, errSlanted
	}
	if slices.ContainsFunc(lines, line.isFar) {
		return plain2(lines)
	}
	return overlaps(lines), nil
}

func overlaps(lines []line) (points int) {
	width, height := 0, 0
	for _, l := range lines {
		width, height = max(width, l.from.X+1, l.to.X+1), max(height, l.to.Y+1)
	}
	// The lines that start in each row, and those that end there, are lists linked by places from 1.
	type links struct{ start, end int32 }
	first, next := make([]links, height), make([]links, len(lines)+1)
	for i, l := range lines {
		next[i+1] = links{first[l.from.Y].start, first[l.to.Y].end}
		first[l.from.Y].start, first[l.to.Y].end = int32(i+1), int32(i+1)
	}
	var bySlope [3]lanes
	for i := range bySlope {
		bySlope[i] = newLanes(i-1, width, height)
	}
	lanesOf := func(l line) *lanes { return &bySlope[1+num.Sign(l.to.X-l.from.X)] }
	row := make([]cover, width/64+1)
	for y := range height {
		clear(row)
		for i := first[y].start; i > 0; i = next[i].start {
			if l := lines[i-1]; l.to.Y == y {
				coverSpan(row, l.from.X, l.to.X)
			} else {
				lanesOf(l).change(l.from, +1)
			}
		}
		for i := range bySlope {
			bySlope[i].addTo(row, y)
		}
		for _, c := range row {
			points += bits.OnesCount64(c.twice)
		}
		for i := first[y].end; i > 0; i = next[i].end {
			if l := lines[i-1]; l.from.Y < y {
				lanesOf(l).change(l.to, -1)
			}
		}
	}
	return points
}
