// Package day07 solves Laboratories: a beam runs down from S, and each splitter that
// it meets sends it on to both sides. Part 1 counts the splitters that are hit, and
// part 2 the different ways to the bottom.
//
// There are too many ways to follow, but those that meet go on alike. So one sweep
// keeps, for each column, how many ways lead there, as in Pascal's triangle with holes.
//
//	. . S . .       1
//	. . ^ . .     1   1
//	. ^ . ^ .   1   2   1
//
// Time is O(cells). A beam that starts beside a splitter goes straight down from
// there, also beyond the edge or on top of another splitter. More ways than fit in
// 64 bits are an error of part 2 alone.
package day07

import (
	"bytes"
	_ "embed"
	"math"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 7, Title: "Laboratories",
		Solver:   registry.Parts(parse, part1, part2),
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	source, splitter, empty = 'S', '^', '.'
	countless               = math.MaxInt // stands for any number of ways that is too large for an answer
)

var format = flat.Format{Cells: "S^.", Want: `"S", "^" or "."`, Border: empty}

type manifold struct {
	flat.Grid
	start geom.Point
	text  string
}

func parse(in registry.Input) (manifold, error) {
	g, err := format.Parse(in.Text)
	if err != nil {
		return manifold{}, err
	}
	start, err := g.FindOne(source, "start (S)")
	return manifold{g, geom.Pt(g.XY(start)), in.Text}, err
}

func part1(m manifold) (hit int, _ error) {
	m.shine(func(p geom.Point) {
		if hit++; registry.Explaining() {
			registry.Step("the splitter at %v is hit; splits so far: %d", p, hit)
			registry.ShowRows(m.text)
			registry.Mark(0, p)
		}
	})
	return hit, nil
}

func part2(m manifold) (timelines int, _ error) {
	for i, ways := range m.shine(func(geom.Point) {}) {
		if timelines = add(timelines, ways); ways > 0 && registry.Explaining() {
			registry.Step("timelines that end in column %d: %d; so far: %d", i-1, ways, timelines)
			registry.ShowRows(m.text)
			registry.Mark('|', geom.Pt(i-1, m.Height-1))
		}
	}
	if timelines == countless {
		return 0, num.ErrOverflow
	}
	return timelines, nil
}

// shine reports each splitter that is hit, in reading order. It returns how many ways
// end in each column, beginning with the one left of the map.
func (m manifold) shine(onHit func(geom.Point)) []int {
	ways := make([]int, m.Width+2)
	ways[m.start.X+1] = 1
	for y, lit := m.start.Y+1, m.start.X+1; y < m.Height; y++ { // no beam is further right than lit
		row, fromLeft := m.Cells[m.Index(0, y)-1:][:len(ways)], 0 // that joins a column after it has met its own cell
		for i := bytes.IndexByte(row, splitter); 0 <= i && i <= lit; i++ {
			if here := ways[i]; row[i] == splitter && here > 0 {
				onHit(geom.Pt(i-1, y))
				ways[i-1], ways[i], fromLeft, lit = add(ways[i-1], here), fromLeft, here, max(lit, i+1)
			} else if fromLeft > 0 {
				ways[i], fromLeft = add(here, fromLeft), 0
			}
		}
	}
	return ways
}

func add(a, b int) int { return a + min(b, countless-a) }
