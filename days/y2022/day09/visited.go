package day09

import "math/bits"

// A tile is a square of the plane with a bit for each cell. Only the tiles that
// a path touches exist, so memory follows the path and not its bounding box.
type tile [side]uint64

const side = 64

// A place is x + y×row, so that a step is one addition. In a tile, x and y are
// from 0 to 63: any other bit shows that a path has left it.
type place int64

const (
	row    place = 1 << 32
	inTile       = (side - 1) * (1 + row)
)

var strides = [256]place{-1 - row, -row, 1 - row, -1, 0, 1, row - 1, row, row + 1}

// countVisited returns how many cells a path covers, its start included.
func countVisited(path []step) int {
	tiles := make(map[place]*tile, 32) // by their top left cell
	// The start is the middle of a tile, and so far out that x and y stay positive.
	at := (1<<30 + side/2) * (1 + row)
	for more := true; more; {
		corner := at &^ inTile
		t := tiles[corner]
		if t == nil {
			t = new(tile)
			tiles[corner] = t
		}
		at, path, more = t.walk(at-corner, path)
		at += corner
	}
	visited := 0
	for _, t := range tiles {
		for _, cells := range t {
			visited += bits.OnesCount64(cells)
		}
	}
	return visited
}

// walk marks cells from at on, until the path ends or leaves the tile. Then it
// returns where it has got to, and the steps that are left.
func (t *tile) walk(at place, path []step) (_ place, rest []step, left bool) {
	for i, s := range path {
		t.mark(at)
		if at += strides[s]; at&^inTile != 0 {
			return at, path[i+1:], true
		}
	}
	t.mark(at)
	return at, nil, false
}

func (t *tile) mark(at place) { t[at>>32&(side-1)] |= 1 << (at & (side - 1)) }
