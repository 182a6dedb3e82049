// Package day03 solves Toboggan Trajectory: slide in a straight line down a wood that
// repeats to the right, and count the trees on the way. Part 1 takes one slope, and
// part 2 multiplies the counts of five.
//
// A run looks at one cell in each row that it stops in, the last row included, so it
// is O(rows) once the map is read. The map may be any rectangle.
package day03

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 3, Title: "Toboggan Trajectory",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var format = flat.Format{Cells: ".#", Want: `"." or "#"`}

func parse(in registry.Input) ([]string, error) { return format.Rows(in.Text) }

func part1(wood []string) (int, error) { return trees(wood, 3, 1), nil }

func part2(wood []string) (int, error) {
	var c num.Checked
	product := trees(wood, 1, 2)
	for _, right := range [...]int{1, 3, 5, 7} {
		product = c.Mul(product, trees(wood, right, 1))
	}
	registry.Step("the five counts multiply to %d", product)
	return product, c.Err()
}

func trees(wood []string, right, down int) (n int) {
	for x, y := 0, 0; y < len(wood); x, y = x+right, y+down {
		n += int(wood[y][x%len(wood[y])] & 1) // of the two, only "#" is odd
		if registry.Explaining() && registry.Step("right %d, down %d: at %d,%d, and the trees so far are %d", right, down, x%len(wood[y]), y, n) {
			registry.ShowRows(wood...)
			registry.Mark(0, geom.Pt(x%len(wood[y]), y))
		}
	}
	return n
}
