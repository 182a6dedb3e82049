package day09

import "math/bits"

// A tile is a square of the plane with a bit for each cell. Only the tiles that
// a path touches exist, so memory follows the path and not its bounding box.
type tile [side]uint64

const side = 64

// countVisited returns how many cells a path covers, its start included.
func countVisited(path []step) int {
	var at point // which tile
	cell := point{side / 2, side / 2}
	tiles := map[point]*tile{at: {side / 2: 1 << (side / 2)}}
	for len(path) > 0 {
		cell, path = tiles[at].walk(cell, path)
		at = at.add(point{cell.x >> 6, cell.y >> 6})
		cell = point{cell.x & (side - 1), cell.y & (side - 1)}
		t := tiles[at]
		if t == nil {
			t = new(tile)
			tiles[at] = t
		}
		t[cell.y] |= 1 << cell.x
	}
	visited := 0
	for _, t := range tiles {
		for _, row := range t {
			visited += bits.OnesCount64(row)
		}
	}
	return visited
}

// walk marks cells until the path ends or leaves the tile. It returns the cell
// that it reached and the steps that are left.
func (t *tile) walk(cell point, path []step) (point, []step) {
	for i, s := range path {
		cell = cell.add(offsets[s])
		if uint(cell.x|cell.y) >= side {
			return cell, path[i+1:]
		}
		t[cell.y&(side-1)] |= 1 << (cell.x & (side - 1))
	}
	return cell, nil
}
