package day20

import (
	"errors"
	"math/bits"
	"slices"
)

// A pose is one of the eight ways to lay a square down. The steps that it has are taken in this order.
type pose uint8

const (
	transposed pose = 1 << iota
	mirrored        // left and right swap
	upended         // top and bottom swap
	poses
)

// move returns where a pixel of a square ends up.
func (p pose) move(x, y, side int) (_, _ int) {
	if p&transposed != 0 {
		x, y = y, x
	}
	if p&mirrored != 0 {
		x = side - 1 - x
	}
	if p&upended != 0 {
		y = side - 1 - y
	}
	return x, y
}

// A piece is a tile in a pose. Its edges are read rightward and downward.
type piece struct {
	tile                     int32
	pose                     pose
	top, bottom, left, right uint16
}

func (j jigsaw) pieces() []piece {
	pieces := make([]piece, int(poses)*len(j.tiles))
	reverse := func(edge uint16) uint16 { return bits.Reverse16(edge) >> (16 - j.side) }
	for i, t := range j.tiles {
		var west, east uint16
		for y, row := range t.rows[:j.side] {
			west |= row & 1 << y
			east |= row >> (j.side - 1) << y
		}
		for p := range poses {
			top, bottom, left, right := t.rows[0], t.rows[j.side-1], west, east
			if p&transposed != 0 {
				top, bottom, left, right = left, right, top, bottom
			}
			if p&mirrored != 0 {
				top, bottom, left, right = reverse(top), reverse(bottom), right, left
			}
			if p&upended != 0 {
				top, bottom, left, right = bottom, top, reverse(left), reverse(right)
			}
			pieces[i*int(poses)+int(p)] = piece{int32(i), p, top, bottom, left, right}
		}
	}
	return pieces
}

// An index lists the pieces by one of their edges. A list is linked by places, and ends in -1.
type index struct{ first, next []int32 }

func newIndex(pieces []piece, side int, edge func(*piece) uint16) index {
	ix := index{slices.Repeat([]int32{-1}, 1<<side), make([]int32, len(pieces))}
	for i := range pieces {
		e := edge(&pieces[i])
		ix.next[i], ix.first[e] = ix.first[e], int32(i)
	}
	return ix
}

var (
	errNoFit   = errors.New("the tiles do not fit together as a square")
	errUnclear = errors.New("the tiles fit together in more than one way")
	errTooHard = errors.New("too many edges are alike to search all ways of laying the tiles")
)

type assembly struct {
	across         int
	pieces         []piece
	byLeft, byTop  index
	used           []bool  // by tile
	laid, solution []piece // in reading order
	solutions      int
	once           int // how often one solution is found
	steps          int // that are left
}

// assemble returns the pieces of the one solution, in reading order.
func (j jigsaw) assemble() ([]piece, error) {
	pieces := j.pieces()
	a := assembly{
		across: j.across, pieces: pieces, used: make([]bool, len(j.tiles)), once: int(poses),
		byLeft: newIndex(pieces, j.side, func(p *piece) uint16 { return p.left }),
		byTop:  newIndex(pieces, j.side, func(p *piece) uint16 { return p.top }),
		steps:  5_000_000 + 4*j.across*len(pieces),
	}
	// Each solution is found in all its poses, unless a piece can only be a corner.
	starts := pieces
	if i := slices.IndexFunc(pieces, a.isCorner); i >= 0 {
		starts, a.once = pieces[i:i+1], 1
	}
	for _, p := range starts {
		a.lay(p)
	}
	switch {
	case a.solutions > a.once:
		return nil, errUnclear
	case a.steps < 0:
		return nil, errTooHard
	case a.solutions == 0:
		return nil, errNoFit
	}
	return a.solution, nil
}

// isCorner reports whether no other tile has a piece's top edge, nor its left edge.
func (a *assembly) isCorner(p piece) bool {
	for _, edge := range [...]uint16{p.top, p.left} {
		for i := a.byTop.first[edge]; i >= 0; i = a.byTop.next[i] {
			if a.pieces[i].tile != p.tile {
				return false
			}
		}
	}
	return true
}

// lay puts a piece in the next place, counts the ways to go on, and takes it back.
func (a *assembly) lay(p piece) {
	a.laid, a.used[p.tile] = append(a.laid, p), true
	if n := len(a.laid); n == len(a.used) {
		if a.solutions++; a.solutions == 1 {
			a.solution = slices.Clone(a.laid)
		}
	} else {
		i, next := a.byLeft.first[p.right], a.byLeft.next
		if n%a.across == 0 {
			i, next = a.byTop.first[a.laid[n-a.across].bottom], a.byTop.next
		}
		for ; i >= 0 && a.steps >= 0 && a.solutions <= a.once; i = next[i] {
			a.steps--
			if q := a.pieces[i]; !a.used[q.tile] && (n < a.across || q.top == a.laid[n-a.across].bottom) {
				a.lay(q)
			}
		}
	}
	a.laid, a.used[p.tile] = a.laid[:len(a.laid)-1], false
}
