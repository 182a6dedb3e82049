// Package day03 solves Spiral Memory: squares are numbered in a spiral from 1 in the
// middle. Part 1 asks how many steps a given square is from the middle. In part 2
// each square gets the sum of the earlier ones that touch it, and the answer is the
// first sum above the input.
//
// Ring k of the spiral ends at (2k+1)² and has four sides of 2k squares. A square is k
// steps out, plus its distance from the middle of its side. The sums grow so fast
// that part 2 can simply write them down.
//
//	17 16 15 14 13
//	18  5  4  3 12     Square 14 is in ring 2, and 1 from the middle of
//	19  6  1  2 11     its side, which is 15. So it is 3 steps away.
//	20  7  8  9 10
//	21 22 23 24 25
//
// Part 1 takes constant time, and part 2 a few hundred squares for up to 10¹⁵.
package day03

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 3, Title: "Spiral Memory",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, part2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxSquare = 1_000_000_000_000_000

func parse(in registry.Input) (int, error) {
	s := scan.New(in.Text)
	s.SkipSpace()
	square := s.IntIn(1, maxSquare, "a square")
	s.End()
	return square, s.Err()
}

func part1(square int) (int, error) {
	ring := (num.Sqrt(square-1) + 1) / 2
	if ring == 0 {
		return 0, nil
	}
	fromCorner := (square - 1) % (2 * ring)
	return ring + num.Abs(fromCorner-ring), nil
}

func part2(limit int) (sum int, _ error) {
	const middle = 12 // the sums pass maxSquare in a ring before this
	sums, written := [2 * middle][2 * middle]int{middle: {middle: 1}}, []geom.Point{{}}
	for p := range spiral {
		x, above, row, below := middle+p.X, &sums[middle+p.Y-1], &sums[middle+p.Y], &sums[middle+p.Y+1]
		sum = above[x-1] + above[x] + above[x+1] + row[x-1] + row[x+1] + below[x-1] + below[x] + below[x+1]
		if registry.Explaining() {
			registry.Step("the square at %v gets %d from the squares around it", p, sum)
			written = append(written, p)
			registry.Mark('#', written...)
			registry.Mark('@', p)
		}
		if row[x] = sum; sum > limit {
			break
		}
	}
	registry.Step("the first sum above %d is %d", limit, sum)
	return sum, nil
}

// spiral yields the places of squares 2, 3 and so on, without end. Its straight
// stretches have the lengths 1, 1, 2, 2, 3, 3…
func spiral(yield func(geom.Point) bool) {
	var p geom.Point
	for stretch, dir := 2, geom.East; ; stretch, dir = stretch+1, dir.Left() {
		for range stretch / 2 {
			if p = p.Next(dir); !yield(p) {
				return
			}
		}
	}
}
