// Package day22 solves Monkey Map: follow a path of steps and turns over a board
// with walls. In part 1 an edge of the board leads to the opposite one, and in
// part 2 the board is folded into a cube.
//
// Both parts take the same walk, and differ only in where an edge leads. To fold
// the board, a cube is rolled over it, which tells which way each face points in
// space; an edge then leads to the face that points the way we were walking.
// That works for all eleven nets, however they lie and whatever their size.
//
// Time is O(tiles + steps), and a move that meets no wall costs at most two laps
// however long it is. Part 1 also takes a board that does not fold, and wraps
// within an unbroken run of tiles. Arrows and the letters A to D, which the puzzle
// draws on open tiles, count as such.
//
// Refused are a board of over 64 million cells, and one whose indentation looks
// damaged: all its rows are indented, two do not touch, or it would fold if they
// were indented otherwise and is not a plain rectangle.
package day22

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 22, Title: "Monkey Map",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A pose is a tile and the way that one faces there.
type pose struct {
	at     geom.Point
	facing geom.Dir
}

func part1(n notes) (int, error) { return n.password(n.wrapFlat), nil }

func part2(n notes) (int, error) {
	if n.noCube != nil {
		return 0, n.noCube
	}
	return n.password(n.cube.wrap), nil
}

// password follows the path. wrap gives the pose after a step off the board.
func (n notes) password(wrap func(pose) pose) int {
	p := pose{n.start, geom.East}
	for _, m := range n.path {
		p = n.walk(p, m.steps, wrap)
		p.facing = (p.facing + m.turn) % 4
	}
	return 1000*(p.at.Y+1) + 4*(p.at.X+1) + int(p.facing.Left()) // east counts 0
}

// walk goes straight ahead until the steps run out or a wall is in the way.
func (b *board) walk(p pose, steps int, wrap func(pose) pose) pose {
	var lapStart pose // just past the first edge
	var stepsThen int // that were left there, or 0 before it
	for step := p.facing.Step(); steps > 0; steps-- {
		ahead := pose{p.at.Add(step), p.facing}
		if !b.isTile(ahead.at) {
			ahead = wrap(p)
			if step = ahead.facing.Step(); stepsThen == 0 {
				lapStart, stepsThen = ahead, steps
			} else if ahead == lapStart {
				steps = 1 + (steps-1)%(stepsThen-steps)
			}
		}
		if b.cell(ahead.at) == wall {
			break
		}
		p = ahead
	}
	return p
}

// wrapFlat looks back to the far side of the board.
func (b *board) wrapFlat(p pose) pose {
	for step := p.facing.Step(); b.isTile(p.at.Sub(step)); {
		p.at = p.at.Sub(step)
	}
	return p
}
