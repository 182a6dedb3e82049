// Package day13 solves A Maze of Twisty Little Cubicles: a formula with a favourite number
// says which cells of an endless office are walls. From 1,1, part 1 finds the fewest steps
// to a target, and part 2 counts the cells within fifty steps.
//
// One breadth-first search serves either, and works out walls as it meets them. A cell's
// neighbours lie one step nearer or one further, so the search needs no set of all that it has seen.
// Open areas are small, a few hundred cells, but a search that passes 200,000 is given up.
package day13

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 13, Title: "A Maze of Twisty Little Cubicles",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "x", Default: usualX, Max: 1_000_000},
			{Name: "y", Default: usualY, Max: 1_000_000},
			{Name: "steps", Default: 50, Max: 400},
		},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	usualX, usualY = 31, 39
	maxFavourite   = 1 << 60
	maxCells       = 200_000
)

var start, nowhere = geom.Point{X: 1, Y: 1}, geom.Point{X: -1}

type office struct {
	favourite int
	target    geom.Point
	reach     int // the steps of part 2
}

func parse(in registry.Input) (office, error) {
	s := scan.New(in.Text)
	s.SkipSpace()
	o := office{s.IntIn(0, maxFavourite, "a favourite number"), geom.Pt(in.Int("x"), in.Int("y")), in.Int("steps")}
	s.End()
	return o, s.Err()
}

func (o office) isOpen(p geom.Point) bool {
	x, y := p.X, p.Y
	return x >= 0 && y >= 0 && bits.OnesCount(uint((x+y)*(x+y)+3*x+y+o.favourite))%2 == 0
}

// explore returns the cells at each distance from the start, as far as a reach or a goal.
func (o office) explore(reach int, goal geom.Point) ([][]geom.Point, error) {
	if !o.isOpen(start) {
		return nil, errors.New("the start is in a wall")
	}
	cells, levels := append(make([]geom.Point, 0, 384), start), make([][]geom.Point, 0, 100)
	for before, level := cells[:0], cells; len(level) > 0; {
		if levels = append(levels, level); len(levels) > reach || slices.Contains(level, goal) {
			break
		}
		next := len(cells)
		if next > maxCells {
			return nil, fmt.Errorf("%v is not among the nearest %d cells", goal, maxCells)
		}
		for _, p := range level {
			for _, q := range p.Neighbours() {
				if o.isOpen(q) && !slices.Contains(before, q) && !slices.Contains(cells[next:], q) {
					cells = append(cells, q)
				}
			}
		}
		before, level = level, cells[next:]
	}
	return levels, nil
}

// way returns a shortest way from the start to the target.
func (o office) way() ([]geom.Point, error) {
	levels, err := o.explore(math.MaxInt, o.target)
	if err != nil || !slices.Contains(levels[len(levels)-1], o.target) {
		return nil, cmp.Or(err, fmt.Errorf("there is no way to %v", o.target))
	}
	way, p := make([]geom.Point, len(levels)), o.target
	for steps, level := range slices.Backward(levels) {
		p = level[slices.IndexFunc(level, func(q geom.Point) bool { return p.Manhattan(q) <= 1 })]
		way[steps] = p
	}
	return way, nil
}

func part1(o office) (int, error) {
	way, err := o.way()
	for steps := 0; registry.Explaining() && steps < len(way); steps++ {
		registry.Step("%v is reached in %d steps", way[steps], steps)
		o.show(way[:steps+1])
	}
	return len(way) - 1, err
}

func part2(o office) (cells int, _ error) {
	levels, err := o.explore(o.reach, nowhere)
	for steps, level := range levels {
		if cells += len(level); registry.Explaining() {
			registry.Step("%d cells are at a distance of %d, which makes %d", len(level), steps, cells)
			o.show(slices.Concat(levels[:steps+1]...))
		}
	}
	registry.Step("cells within %d steps: %d", o.reach, cells)
	return cells, err
}

// show marks some cells under the latest step, with the walls beside them.
func (o office) show(cells []geom.Point) {
	registry.Show(func() registry.Picture {
		walls := grid.Sparse[bool]{}
		for _, p := range cells {
			for _, q := range p.Neighbours() {
				if !o.isOpen(q) {
					walls[q] = true
				}
			}
		}
		return walls.Picture()
	})
	registry.Mark('O', cells...)
}
