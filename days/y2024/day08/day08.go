// Package day08 solves Resonant Collinearity: two antennas of one frequency make
// an antinode beyond each, as far off as they are apart. In part 2 they make one
// on every cell that is exactly in line with them. Both parts count the cells.
//
// Each pair marks its antinodes on the map. A line is walked in its least
// whole step, so that it also finds the cells between antennas that are, say, two
// across and four down. A long line is walked once, however many antennas it has.
//
// Time is O(cells + pairs), and memory O(cells). A "#" is an empty cell on which
// an antinode is drawn, and is refused where neither part has one.
package day08

import (
	_ "embed"
	"fmt"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/kit/combo"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 8, Title: "Resonant Collinearity",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var format = flat.Format{
	Cells: ".#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
	Want:  `an antenna (a letter or digit) or "."`,
}

const empty, drawn = '.', '#'

type city struct {
	width, height int
	antennas      [128][]geom.Point // by frequency, in reading order
}

func parse(in registry.Input) (*city, error) {
	rows, err := format.Rows(in.Text)
	if err != nil {
		return nil, err
	}
	c, marks := &city{width: len(rows[0]), height: len(rows)}, []geom.Point{}
	for y, row := range rows {
		for x, cell := range []byte(row) {
			if cell == drawn {
				marks = append(marks, geom.Pt(x, y))
			} else if cell != empty {
				c.antennas[cell] = append(c.antennas[cell], geom.Pt(x, y))
			}
		}
	}
	if len(marks) > 0 {
		antinodes := c.antinodes(true) // which include those of part 1
		for _, p := range marks {
			if !antinodes.At(p) {
				got := fmt.Sprintf(`"#" in column %d, which is in line with no two antennas`, p.X+1)
				return nil, scan.RowError(in.Text, p.Y, "the map without its marks", got)
			}
		}
	}
	return c, nil
}

func part1(c *city) (int, error) { return c.antinodes(false).Count(true), nil }
func part2(c *city) (int, error) { return c.antinodes(true).Count(true), nil }

// antinodes stops once every cell is one, which on a crowded map is soon.
func (c *city) antinodes(inLine bool) grid.Grid[bool] {
	found, left := grid.New(c.width, c.height, false), c.width*c.height
	mark := func(p geom.Point) (onMap bool) {
		if onMap = uint(p.X) < uint(c.width) && uint(p.Y) < uint(c.height); onMap && !found.Cells[p.Y*c.width+p.X] {
			found.Cells[p.Y*c.width+p.X], left = true, left-1
		}
		return onMap
	}
	walked := map[[3]int]bool{} // a line's least step, and the cross product that its points have with that
	for _, antennas := range &c.antennas {
		for a, b := range combo.Pairs(antennas) {
			if left == 0 {
				return found
			} else if !inLine {
				mark(a.Mul(2).Sub(b))
				mark(b.Mul(2).Sub(a))
				continue
			}
			n := steps(a, b)
			step := geom.Pt((b.X-a.X)/n, (b.Y-a.Y)/n)
			if line := [3]int{step.X, step.Y, a.X*step.Y - a.Y*step.X}; !walked[line] {
				if num.Abs(step.X)*64 < c.width && step.Y*64 < c.height { // it is long enough to be worth remembering
					walked[line] = true
				}
				for _, step := range [...]geom.Point{step, step.Mul(-1)} {
					for p := a; mark(p); {
						p = p.Add(step)
					}
				}
			}
		}
	}
	return found
}

// steps returns the greatest number of equal, whole steps that lead from p to q.
func steps(p, q geom.Point) int { return num.GCD(p.X-q.X, p.Y-q.Y) }
