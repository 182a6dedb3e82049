// Package day22 solves Grid Computing: storage nodes form a grid, and a node's data can move
// whole to a neighbour with room for it. Part 1 counts the pairs of nodes, neighbours or not,
// in which the first's data would fit in the second. Part 2 finds the fewest moves that bring
// the data of the top right node to the top left.
//
// Part 1 sorts the free spaces that any data fits in, and searches them for each node. Part 2 is
// a sliding puzzle, since one node is empty (the hole), some hold too much ever to move (walls),
// and the others are all alike. The solver checks that, and refuses any other grid.
//
// If the top two rows have no wall, as in real inputs, the hole goes to the left of the goal
// and swaps with it. Each further step takes five moves, four to get round and one to swap.
// Time is then O(nodes log nodes). Otherwise it searches all places of the goal and the hole.
//
// The first swap, and the five moves after it, with G for the goal and _ for the hole:
//
//	. _ G    . G _    . G .    . G .    . G .    _ G .    G _ .
//	. . .    . . .    . . _    . _ .    _ . .    . . .    . . .
package day22

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 22, Title: "Grid Computing",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var errStuck = errors.New("the data cannot reach the top left node")

type node struct{ size, used int }

func (n node) free() int { return n.size - n.used }

func part1(nodes grid.Grid[node]) (pairs int, _ error) {
	loads, spaces := make([]int, 0, len(nodes.Cells)), make([]int, len(nodes.Cells))
	for i, n := range nodes.Cells {
		if spaces[i] = n.free(); n.used > 0 {
			loads = append(loads, n.used)
		}
		if n.used > 0 && n.used <= n.free() {
			pairs-- // itself
		}
	}
	lightest := slices.Min(append(loads, math.MaxInt))
	spaces = slices.DeleteFunc(spaces, func(space int) bool { return space < lightest })
	slices.Sort(spaces)
	for _, load := range loads {
		tooSmall, _ := slices.BinarySearch(spaces, load)
		pairs += len(spaces) - tooSmall
	}
	return pairs, nil
}

// A board is the grid as a sliding puzzle.
type board struct {
	movable    grid.Grid[bool]
	goal, hole geom.Point
}

func newBoard(nodes grid.Grid[node]) (board, error) {
	b := board{goal: geom.Pt(nodes.Width-1, 0)}
	holes := grid.Map(nodes, func(n node) bool { return n.used == 0 }).FindAll(true)
	if len(holes) != 1 {
		return b, fmt.Errorf("want one empty node, got %d", len(holes))
	}
	b.hole = holes[0]
	holeSize := nodes.At(b.hole).size
	b.movable = grid.Map(nodes, func(n node) bool { return n.used <= holeSize })

	smallest, largest, lightest, heaviest := holeSize, holeSize, holeSize, 0 // among the movable
	lightestWall, wallSpace := math.MaxInt, 0
	for _, n := range nodes.Cells {
		if n.used > holeSize {
			lightestWall, wallSpace = min(lightestWall, n.used), max(wallSpace, n.free())
		} else if n.used > 0 {
			smallest, largest = min(smallest, n.size), max(largest, n.size)
			lightest, heaviest = min(lightest, n.used), max(heaviest, n.used)
		}
	}
	switch {
	case heaviest > smallest || lightestWall <= largest:
		return b, errors.New("not a sliding puzzle: some data fits in one small node, but not in another")
	case 2*lightest <= largest || lightest <= wallSpace:
		return b, errors.New("not a sliding puzzle: the data of two nodes may fit in one")
	case b.hole == b.goal:
		return b, errors.New("the top right node has no data")
	}
	return b, nil
}

func part2(nodes grid.Grid[node]) (int, error) {
	b, err := newBoard(nodes)
	if err != nil {
		return 0, err
	}
	if !b.hasClearTop() {
		return b.slide()
	}
	front := b.goal.Next(geom.West)                 // a way there through the goal is no shorter than one round it
	moves := grid.New(nodes.Width, nodes.Height, 0) // one more than the hole takes to each node
	moves.Set(b.hole, 1)
	for queue := append(make([]geom.Point, 0, len(nodes.Cells)), b.hole); len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if p == front {
			return moves.At(p) + 5*front.X, nil
		}
		for _, q := range p.Neighbours() {
			if b.movable.At(q) && moves.At(q) == 0 {
				moves.Set(q, moves.At(p)+1)
				queue = append(queue, q)
			}
		}
	}
	return 0, errStuck
}

func (b board) hasClearTop() bool {
	m := b.movable
	return m.Width > 1 && m.Height > 1 && !slices.Contains(m.Cells[:2*m.Width], false)
}
