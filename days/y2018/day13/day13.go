// Package day13 solves Mine Cart Madness: carts run on a map of tracks, one after
// another in reading order, and turn left, straight on and right by turns at
// crossings. Part 1 is the place of the first crash. In part 2 crashed carts are
// taken away, and the answer is where the last one stands at the end of that tick.
//
// The carts are simulated as they are. A map of where they stand makes the test for a
// crash one look-up, and they are nearly in order after a tick, which suits an
// insertion sort.
//
// Time is O(carts × ticks). Rows may have lost their trailing spaces. A cart that
// leaves the track is refused, and so are carts that never crash.
package day13

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 13, Title: "Mine Cart Madness",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	arrows   = "^>v<" // in the order of geom.Dir
	maxMoves = 20_000_000
)

type cart struct {
	cell    int32
	heading geom.Dir
	turns   uint8 // crossings passed, modulo 3
	crashed bool
}

type mine struct {
	track   []byte // with a border of spaces
	stride  int
	carts   []cart // in reading order
	taken   []bool // by cell
	crashes []geom.Point
}

func parse(in registry.Input) (*mine, error) {
	g, err := grid.Parse(in.Text, ` -|/\+`+arrows)
	if err != nil {
		return nil, err
	}
	cells := (g.Height + 2) * (g.Width + 1)
	m := &mine{stride: g.Width + 1, track: bytes.Repeat([]byte{' '}, cells), taken: make([]bool, cells)}
	for y := range g.Height {
		copy(m.track[(y+1)*m.stride:], g.Row(y))
	}
	isCart := [256]bool{'^': true, '>': true, 'v': true, '<': true}
	for cell, piece := range m.track {
		if isCart[piece] {
			heading := strings.IndexByte(arrows, piece)
			m.carts = append(m.carts, cart{cell: int32(cell), heading: geom.Dir(heading)})
			m.track[cell], m.taken[cell] = "|-"[heading%2], true
		}
	}
	return m, nil
}

func (m *mine) point(cell int32) geom.Point {
	return geom.Pt(int(cell)%m.stride, int(cell)/m.stride-1)
}

func part1(m *mine) (string, error) {
	if len(m.carts) < 2 {
		return "", errors.New("a crash takes two carts, and the map has fewer")
	}
	if err := m.runUntil(len(m.carts)-2, maxMoves); len(m.crashes) == 0 {
		return "", err
	}
	return m.crashes[0].String(), nil
}

func part2(m *mine) (string, error) {
	if len(m.carts)%2 == 0 {
		return "", errors.New("carts crash in pairs, so an even number leaves no last one")
	}
	if err := m.runUntil(1, maxMoves); err != nil {
		return "", err
	}
	return m.point(m.carts[0].cell).String(), nil
}

// runUntil runs whole ticks until no more than some carts are left. It notices a
// standing pattern by comparing the carts with those of the last tick that was a power of two.
func (m *mine) runUntil(left, moves int) error {
	steps, earlier := [4]int32{-int32(m.stride), 1, int32(m.stride), -1}, []cart(nil)
	for tick := 1; len(m.carts) > left; tick++ {
		if moves -= len(m.carts); moves < 0 {
			return errors.New("the carts take too long to crash")
		}
		if slices.Equal(m.carts, earlier) {
			return errors.New("the carts go round for ever without a crash")
		}
		if tick&(tick-1) == 0 {
			earlier = slices.Clone(m.carts)
		}
		if err := m.tick(&steps); err != nil {
			return err
		}
	}
	return nil
}

func (m *mine) tick(steps *[4]int32) error {
	carts, crashes := m.carts, len(m.crashes)
	for i := range carts {
		c := &carts[i]
		if c.crashed {
			continue
		}
		m.taken[c.cell] = false
		c.cell += steps[c.heading%4]
		if piece := m.track[c.cell]; piece != "|-"[c.heading%2] && !c.turn(piece) {
			return fmt.Errorf("a cart leaves the track at %v", m.point(c.cell-steps[c.heading%4]))
		}
		if m.taken[c.cell] {
			m.crashes = append(m.crashes, m.point(c.cell))
			for j := range carts {
				carts[j].crashed = carts[j].crashed || carts[j].cell == c.cell
			}
		}
		m.taken[c.cell] = !c.crashed
	}
	if len(m.crashes) > crashes {
		carts = slices.DeleteFunc(carts, func(c cart) bool { return c.crashed })
		m.carts = carts
	}
	for i := 1; i < len(carts); i++ {
		for j := i; j > 0 && carts[j].cell < carts[j-1].cell; j-- {
			carts[j], carts[j-1] = carts[j-1], carts[j]
		}
	}
	return nil
}

// turn follows a curve or a crossing, and reports false for any other piece.
func (c *cart) turn(piece byte) bool {
	switch piece {
	case '/':
		c.heading ^= 1 // north and east swap, and south and west
	case '\\':
		c.heading ^= 3
	case '+':
		c.heading = (c.heading + 3 + geom.Dir(c.turns)) % 4
		c.turns = (c.turns + 1) % 3
	default:
		return false
	}
	return true
}
