package day17

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A rock is four rows of the chamber, the lowest in the low byte. Bit 6 of a row
// is its left cell and bit 0 its right one. Bit 7 stands for both walls: a
// rotation past either edge of a row lands on such a bit.
type rock uint32

const (
	walls    = 0x80808080
	rockRows = 4
	headroom = 3 // between the tower and a new rock
)

var shapes = [5]struct {
	rock   rock
	height int
}{{0x1e, 1}, {0x081c08, 3}, {0x04041c, 3}, {0x10101010, 4}, {0x1818, 2}}

// pushed returns the rock after a jet has tried to move it among the given rows.
func (r rock) pushed(jet byte, rows uint32) rock {
	moved := bits.RotateLeft32(uint32(r), '='-int(jet)) // "=" lies between "<" and ">"
	if moved&(rows|walls) == 0 {
		r = rock(moved)
	}
	return r
}

// A tower is the chamber's rows from the bottom up. Row 0 is the floor.
type tower []byte

func (t tower) window(y int) uint32 { return binary.LittleEndian.Uint32(t[y : y+rockRows]) }

// toggle puts a rock into the tower or takes it out again.
func (t tower) toggle(r rock, y int) { binary.LittleEndian.PutUint32(t[y:], t.window(y)^uint32(r)) }

// A drop records a rock as it came to rest, with the state that it left behind.
type drop struct {
	rock   rock
	y      int32
	jet    int32 // the next to blow
	height int32
}

type chamber struct {
	jets  string
	tower tower
	drops []drop // drops[n] is the nth rock; drops[0] is the empty chamber
	steps int    // the work done so far
}

func newChamber(jets string) *chamber {
	return &chamber{jets: jets, tower: tower{0x7f}, drops: []drop{{}}}
}

// dropRounds drops each of the five shapes n times, or until maxSteps are spent.
func (c *chamber) dropRounds(n int) {
	last := c.drops[len(c.drops)-1]
	jet, height := int(last.jet), int(last.height)
	// A round adds at most 13 rows.
	c.tower = append(c.tower, make(tower, max(0, height+13*n+1+headroom+rockRows-len(c.tower)))...)
	c.drops = slices.Grow(c.drops, n*len(shapes))
	for ; n > 0 && c.steps < maxSteps; n-- {
		for _, shape := range &shapes {
			var r rock
			var y int
			r, y, jet = c.fall(shape.rock, height+1+headroom, jet, 0)
			c.tower.toggle(r, y)
			c.steps += height + 1 + headroom - y
			height = max(height, y+shape.height-1)
			c.drops = append(c.drops, drop{r, int32(y), int32(jet), int32(height)})
		}
	}
}

// fall lets a rock fall from row y until it rests or reaches row stop. It returns
// the rock, its row and the next jet.
func (c *chamber) fall(r rock, y, jet, stop int) (rock, int, int) {
	jets, t := c.jets, c.tower
	for rows := t.window(y); y > stop; y-- {
		r = r.pushed(jets[jet], rows)
		if jet++; jet == len(jets) {
			jet = 0
		}
		if rows = rows<<8 | uint32(t[y-1]); uint32(r)&rows != 0 {
			break
		}
	}
	return r, y, jet
}
