package day22

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// The plain solver knows nothing of space: it zips the board's outline shut.

type point struct{ x, y int }

func (p point) next(way int) point {
	return point{p.x + []int{1, 0, -1, 0}[way], p.y + []int{0, 1, 0, -1}[way]}
}

// An edge is one side of a tile.
type edge struct {
	point
	way int
}

func tilesOf(board string) map[point]rune {
	tiles := map[point]rune{}
	for y, row := range strings.Split(board, "\n") {
		for x, c := range row {
			if c != ' ' {
				tiles[point{x, y}] = c
			}
		}
	}
	return tiles
}

// flatSeams leads each edge of the outline to the one across the board.
func flatSeams(tiles map[point]rune) map[edge]edge {
	seams := map[edge]edge{}
	for p := range tiles {
		for way := range 4 {
			if tiles[p.next(way)] == 0 {
				far := edge{p, (way + 2) % 4}
				for tiles[far.next(far.way)] != 0 {
					far.point = far.next(far.way)
				}
				seams[edge{p, way}] = far
			}
		}
	}
	return seams
}

// cubeSeams zips up a board of six squares. Three squares meet at each corner of a
// cube, so where three meet on the outline, the sides next to them belong together.
// It returns nil if the outline does not close up in that way.
func cubeSeams(tiles map[point]rune, size int) map[edge]edge {
	type side struct {
		edges   []edge
		squares int // at the corner where it ends
	}
	start := edge{way: 3}
	for tiles[start.point] == 0 {
		start.x++
	}
	var outline []side
	for e := start; len(outline) == 0 || e != start; {
		var s side
		for range size {
			s.edges = append(s.edges, e)
			along := (e.way + 1) % 4
			switch ahead := e.next(along); {
			case tiles[ahead] == 0:
				e.way, s.squares = along, 1
			case tiles[ahead.next(e.way)] == 0:
				e.point, s.squares = ahead, 2
			default:
				e, s.squares = edge{ahead.next(e.way), (e.way + 3) % 4}, 3
			}
		}
		outline = append(outline, s)
	}
	if len(outline) != 14 {
		return nil
	}
	seams := map[edge]edge{}
	for len(outline) > 0 {
		i := slices.IndexFunc(outline, func(s side) bool { return s.squares == 3 })
		if i < 0 {
			return nil
		}
		outline = slices.Concat(outline[i:], outline[:i])
		for k, e := range outline[0].edges {
			other := outline[1].edges[size-1-k]
			seams[e], seams[other] = other, e
		}
		outline[len(outline)-1].squares += outline[1].squares
		outline = outline[2:]
	}
	return seams
}

// plainPassword walks tile by tile. Each turn in the path comes after its steps.
func plainPassword(tiles map[point]rune, seams map[edge]edge, steps []int, turns string) int {
	var e edge
	for tiles[e.point] != '.' {
		e.x++
	}
	for i, n := range steps {
		for range n {
			next := edge{e.next(e.way), e.way}
			if other, ok := seams[e]; ok {
				next = edge{other.point, (other.way + 2) % 4}
			}
			if tiles[next.point] == '#' {
				break
			}
			e = next
		}
		if i < len(turns) {
			e.way = (e.way + strings.IndexByte(" R L", turns[i])) % 4
		}
	}
	return 1000*(e.y+1) + 4*(e.x+1) + e.way
}

// hexominoes draws every shape of six joined squares, in every orientation.
func hexominoes() []string {
	shapes := []string{"."}
	for range 5 {
		grown := map[string]bool{}
		for _, shape := range shapes {
			squares := slices.Collect(maps.Keys(tilesOf(shape)))
			for _, p := range squares {
				for way := range 4 {
					if !slices.Contains(squares, p.next(way)) {
						grown[draw(append(slices.Clip(squares), p.next(way)))] = true
					}
				}
			}
		}
		shapes = slices.Sorted(maps.Keys(grown))
	}
	return shapes
}

func draw(squares []point) string {
	var corner point
	for _, p := range squares {
		corner = point{min(corner.x, p.x), min(corner.y, p.y)}
	}
	var rows [6][]byte
	for _, p := range squares {
		row := &rows[p.y-corner.y]
		for len(*row) <= p.x-corner.x {
			*row = append(*row, ' ')
		}
		(*row)[p.x-corner.x] = '.'
	}
	return strings.TrimRight(string(bytes.Join(rows[:], []byte("\n"))), "\n")
}
