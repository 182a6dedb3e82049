// Package day17 solves Reservoir Research: water falls from a spring at 500,0
// through sand with veins of clay, and comes to rest wherever it is held on both
// sides. Part 1 counts the cells that it reaches, in the rows that the clay spans,
// and part 2 those where it rests.
//
// What water does in a row depends only on the row below. So pouring is a recursion:
// pour into the cell below, and if that then bears weight, spread left and right in
// the same way. A row that meets clay at both ends is at rest, and bears weight too.
//
// Time and memory are O(cells) of the box around the clay, which may reach to x=2,000
// and y=10,000.
package day17

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/bitset"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 17, Title: "Reservoir Research",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plainSolve), ExamplesOnly: true}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const springX, maxX, maxY = 500, 2000, 10000

// What a cell holds. The last two bear weight.
const (
	sand = iota
	flowing
	resting
	clay
)

// A vein runs from lo to hi, both included.
type vein struct{ lo, hi geom.Point }

func parse(in registry.Input) ([]vein, error) {
	veins := make([]vein, 0, strings.Count(in.Text, "\n"))
	s, most := scan.New(in.Text), [2]int{maxX, maxY}
	for s.More() || len(veins) == 0 {
		var lo, hi [2]int
		fixed := s.OneOf("xy", `"x" or "y"`)
		along := 1 - fixed
		s.Expect("=")
		lo[fixed] = s.IntIn(fixed, most[fixed], "a coordinate") // y is below the spring
		s.Expect([2]string{", x=", ", y="}[along])
		lo[along] = s.IntIn(along, most[along], "a coordinate")
		s.Expect("..")
		hi[fixed], hi[along] = lo[fixed], s.IntIn(lo[along], most[along], "the end of a range")
		s.EndLine()
		veins = append(veins, vein{geom.Pt(lo[0], lo[1]), geom.Pt(hi[0], hi[1])})
	}
	return veins, s.Err()
}

// ground is the box around the clay and the spring's column, with a row above it and a column on each side.
// Water at rest is in both its sets of cells.
type ground struct {
	corner     geom.Point
	width, end int
	wet, bears bitset.Set
}

func survey(veins []vein) *ground {
	lo, hi := geom.Pt(springX, maxY), geom.Pt(springX, 0)
	for _, v := range veins {
		lo, hi = geom.Pt(min(lo.X, v.lo.X), min(lo.Y, v.lo.Y)), geom.Pt(max(hi.X, v.hi.X), max(hi.Y, v.hi.Y))
	}
	width, height := hi.X-lo.X+3, hi.Y-lo.Y+2
	g := &ground{lo.Sub(geom.Pt(1, 1)), width, width * height, bitset.New(width * height), bitset.New(width * height)}
	for _, v := range veins {
		step := 1
		if v.lo.X == v.hi.X {
			step = width
		}
		for i, last := g.index(v.lo), g.index(v.hi); i <= last; i += step {
			g.bears.Add(i)
		}
	}
	return g
}

func (g *ground) index(p geom.Point) int { return (p.Y-g.corner.Y)*g.width + p.X - g.corner.X }

func solve(veins []vein) (reached, atRest int, _ error) {
	g := survey(veins)
	g.pour(springX - g.corner.X)
	for i := range g.width { // the row above the clay does not count
		g.wet.Remove(i)
	}
	return g.wet.Len(), g.wet.CountCommon(g.bears), nil
}

// pour lets water into a cell, and reports whether the cell then bears weight.
func (g *ground) pour(i int) bool {
	if i >= g.end {
		return false
	}
	if g.wet.Has(i) || g.bears.Has(i) {
		return g.bears.Has(i)
	}
	if g.wet.Add(i); !g.pour(i + g.width) {
		return false
	}
	left, heldLeft := g.spread(i, -1)
	right, heldRight := g.spread(i, 1)
	if !heldLeft || !heldRight {
		return false
	}
	for cell := left; cell <= right; cell++ {
		g.bears.Add(cell)
	}
	return true
}

// spread lets water run along a row. It returns the last cell, and whether clay stopped it there.
func (g *ground) spread(i, step int) (last int, held bool) {
	wet, bears, width := g.wet, g.bears, g.width
	for !bears.Has(i + step) {
		i += step
		if wet.Add(i); !bears.Has(i+width) && !g.pour(i+width) {
			return i, false
		}
	}
	return i, true
}
