// Package day08 solves Treetop Tree House: on a map of tree heights we count the
// trees that can be seen from outside, then find the best product of a tree's
// four viewing distances.
//
// Part 1 looks in from each end of each row and column, and keeps the tallest tree
// so far. Part 2 is branch and bound: a tree's view along its row, times the most
// that its column could add, seldom beats the best so far, and one view often rules
// out all the trees in it. Trees of one height never look past each other, so time
// is O(10 × trees).
package day08

import (
	"bytes"
	_ "embed"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 8, Title: "Treetop Tree House",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var format = flat.Format{Cells: "0123456789", Want: "a height (0 to 9)"}

type forest struct{ flat.Grid }

func parse(in registry.Input) (*forest, error) {
	g, err := format.Parse(in.Text)
	return &forest{g}, err
}

func part1(f *forest) (int, error) {
	cells, seen := f.Cells, make([]byte, len(f.Cells))
	lookIn := func(tree, step, trees int) {
		for tallest := 0; trees > 0 && tallest < '9'; tree, trees = tree+step, trees-1 {
			height := int(cells[tree])
			seen[tree] |= byte(tallest-height) >> 7 // 1 if it is taller, with no branch to guess wrong
			tallest = max(tallest, height)
		}
	}
	for y := range f.Height {
		lookIn(f.Index(0, y), 1, f.Width)
		lookIn(f.Index(f.Width-1, y), -1, f.Width)
	}
	for x := range f.Width {
		lookIn(f.Index(x, 0), f.Stride, f.Height)
		lookIn(f.Index(x, f.Height-1), -f.Stride, f.Height)
	}
	return bytes.Count(seen, []byte{1}), nil
}

func part2(f *forest) (int, error) {
	// The middle rows promise most, and a good score early prunes the others.
	best := 0
	for y := f.Height / 2; y > 0; y-- {
		best = f.bestInRow(y, best)
	}
	for y := f.Height/2 + 1; y < f.Height; y++ {
		best = f.bestInRow(y, best)
	}
	return best, nil
}

// bestInRow returns the best scenic score in row y, if it beats best.
func (f *forest) bestInRow(y, best int) int {
	above, below := y, f.Height-1-y
	row, last, upright := f.Index(0, y), f.Width-1, above*below
	for x := 1; x < last; x++ {
		tree := row + x
		right := f.view(tree, 1, last-x)
		if x*right*upright > best {
			if across := right * f.view(tree, -1, x); across*upright > best {
				best = max(best, across*f.view(tree, -f.Stride, above)*f.view(tree, f.Stride, below))
			}
		}
		// A shorter tree in this view has two views that add up to at most its length.
		if right*right/4*upright <= best {
			x += right - 1
		}
	}
	return best
}

// view returns how many trees one sees in a direction that has at least one.
func (f *forest) view(tree, step, toEdge int) int {
	distance := 1
	for distance < toEdge && f.Cells[tree+distance*step] < f.Cells[tree] {
		distance++
	}
	return distance
}
