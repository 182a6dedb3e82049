// Package day09 solves Movie Theater: find the largest rectangle with red tiles at two
// opposite corners. In part 2 the red tiles are the corners of a loop, and every tile
// of the rectangle must be on or inside it.
//
// In part 1 a corner only gains by moving outward, so just the red tiles that no other
// outdoes toward a corner of the floor are paired.
//
// Part 2 sweeps down the floor. Each red tile that it has passed keeps the span of
// columns around it that has been coloured in every row since, and drops out when its
// own column is not. A later red tile makes a rectangle with it if it is in that span.
// The sweep works with runs of tiles, not with the outline, so two edges that lie side
// by side leave no gap, and a bay outside the loop is never taken for its inside.
//
// Time is O(n² log n) at worst for n red tiles, of which there may be 10000. A tile is
// inside if the loop winds round it, also where the loop touches or crosses itself. So a
// bay is outside even if its mouth is too narrow for a tile.
package day09

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 9, Title: "Movie Theater",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	mostTiles = 10_000
	farthest  = 1_000_000_000 // keeps an area within 63 bits
)

func parse(in registry.Input) ([]geom.Point, error) {
	s, red := scan.New(in.Text), make([]geom.Point, 0, min(mostTiles, len(in.Text)/10))
	for s.More() {
		if len(red) == mostTiles {
			s.Want(fmt.Sprint("at most ", mostTiles, " red tiles"))
		}
		x := s.IntIn(-farthest, farthest, "a coordinate")
		s.Expect(",")
		red = append(red, geom.Pt(x, s.IntIn(-farthest, farthest, "a coordinate")))
		s.EndLine()
	}
	if len(red) < 2 {
		s.Want("two red tiles or more")
	}
	return red, s.Err()
}

// A rectangle is given by two opposite corner tiles.
type rectangle struct{ a, b geom.Point }

func (r rectangle) area() int { return (num.Abs(r.a.X-r.b.X) + 1) * (num.Abs(r.a.Y-r.b.Y) + 1) }

func (r rectangle) columns() interval.Interval {
	return interval.Closed(min(r.a.X, r.b.X), max(r.a.X, r.b.X))
}

func (r rectangle) rows() interval.Interval {
	return interval.Closed(min(r.a.Y, r.b.Y), max(r.a.Y, r.b.Y))
}

func part1(red []geom.Point) (int, error) { return largest(red).area(), nil }

func part2(red []geom.Point) (int, error) {
	l, err := newLoop(red)
	if err != nil {
		return 0, err
	}
	return largestWithin(l).area(), nil
}

func largest(red []geom.Point) rectangle {
	red = slices.SortedFunc(slices.Values(red), func(p, q geom.Point) int { return p.Y - q.Y })
	topLeft, topRight := outermost(red)
	slices.Reverse(red)
	bottomLeft, bottomRight := outermost(red)
	best, most := rectangle{}, 0
	for _, diagonal := range [2][2][]geom.Point{{topLeft, bottomRight}, {topRight, bottomLeft}} {
		for _, a := range diagonal[0] {
			for _, b := range diagonal[1] {
				if r := (rectangle{a, b}); r.area() > most {
					best, most = r, r.area()
				}
			}
		}
	}
	return best
}

// outermost returns the tiles that are further left than all before them, and those that are further right.
func outermost(red []geom.Point) (left, right []geom.Point) {
	for i, p := range red {
		if i == 0 || p.X < left[len(left)-1].X {
			left = append(left, p)
		}
		if i == 0 || p.X > right[len(right)-1].X {
			right = append(right, p)
		}
	}
	return left, right
}

// A corner is a red tile, with the columns around it that have been coloured in every row since.
type corner struct {
	tile geom.Point
	span interval.Interval
}

func largestWithin(l loop) (best rectangle) {
	open, most := make([]corner, 0, len(l)), 0
	for b := range l.bands {
		if b.narrows {
			open = narrow(open, b)
		}
		for _, tile := range b.red {
			open = append(open, corner{tile, b.runAt(tile.X)})
		}
		for _, tile := range b.red {
			for _, c := range open {
				if r := (rectangle{c.tile, tile}); c.span.Has(tile.X) && r.area() > most {
					best, most = r, r.area()
				}
			}
		}
	}
	return best
}

// narrow takes the corners through a band, and keeps those whose own column goes on.
func narrow(open []corner, b *band) []corner {
	kept := open[:0]
	for _, c := range open {
		if run := b.runAt(c.tile.X); run.Has(c.tile.X) {
			kept = append(kept, corner{c.tile, c.span.Intersect(run)})
		}
	}
	return kept
}
