// Package grid has rectangular maps, and sparse ones without an edge.
package grid

import (
	"iter"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
)

// Each package that names a Grid compiles all its methods, and an inlined one four times over.
// So those that work on the whole grid are not inlined, and use plain loops.

// A Grid is a rectangle of cells, with 0,0 at the top left. Like a slice, a copy
// shares its cells: see [Grid.Clone].
type Grid[T comparable] struct {
	Width, Height int
	Cells         []T // row after row
}

// New returns a grid with ground in every cell.
//
//go:noinline
func New[T comparable](width, height int, ground T) Grid[T] {
	return Grid[T]{width, height, slices.Repeat([]T{ground}, width*height)}
}

// Map returns a grid of what convert makes of each cell.
func Map[T, U comparable](g Grid[T], convert func(T) U) Grid[U] {
	cells := make([]U, len(g.Cells))
	for i, cell := range g.Cells {
		cells[i] = convert(cell)
	}
	return Grid[U]{g.Width, g.Height, cells}
}

// Clone returns a grid with cells of its own.
//
//go:noinline
func (g Grid[T]) Clone() Grid[T] {
	return Grid[T]{g.Width, g.Height, append(g.Cells[:0:0], g.Cells...)}
}

// Has reports whether p is on the grid.
func (g Grid[T]) Has(p geom.Point) bool {
	return uint(p.X) < uint(g.Width) && uint(p.Y) < uint(g.Height)
}

// At returns the cell at p. Off the grid it gives the zero value, so that a walk need not test for the edge.
func (g Grid[T]) At(p geom.Point) (cell T) {
	if g.Has(p) {
		cell = g.Cells[p.Y*g.Width+p.X]
	}
	return cell
}

// Set changes the cell at p, which must be on the grid.
func (g Grid[T]) Set(p geom.Point, cell T) { g.Row(p.Y)[p.X] = cell }

// Row returns the cells of row y, without copying them.
func (g Grid[T]) Row(y int) []T { return g.Cells[y*g.Width : (y+1)*g.Width : (y+1)*g.Width] }

// Wrap returns the point of the grid that p falls on if the grid repeats for ever.
func (g Grid[T]) Wrap(p geom.Point) geom.Point {
	return geom.Pt(num.Mod(p.X, g.Width), num.Mod(p.Y, g.Height))
}

// All yields each point with its cell, in reading order.
func (g Grid[T]) All() iter.Seq2[geom.Point, T] {
	return func(yield func(geom.Point, T) bool) {
		for y := range g.Height {
			for x := range g.Width {
				if !yield(geom.Point{X: x, Y: y}, g.Cells[y*g.Width+x]) {
					return
				}
			}
		}
	}
}

var sides, sidesAndCorners = geom.Point{}.Neighbours(), geom.Point{}.Around()

// Neighbours yields those of [geom.Point.Neighbours] that are on the grid, with their cells.
func (g Grid[T]) Neighbours(p geom.Point) iter.Seq2[geom.Point, T] {
	return func(yield func(geom.Point, T) bool) {
		for _, step := range &sides {
			if q := p.Add(step); g.Has(q) && !yield(q, g.Cells[q.Y*g.Width+q.X]) {
				return
			}
		}
	}
}

// Around yields those of [geom.Point.Around] that are on the grid, with their cells.
func (g Grid[T]) Around(p geom.Point) iter.Seq2[geom.Point, T] {
	return func(yield func(geom.Point, T) bool) {
		for _, step := range &sidesAndCorners {
			if q := p.Add(step); g.Has(q) && !yield(q, g.Cells[q.Y*g.Width+q.X]) {
				return
			}
		}
	}
}

func pointOf(index, width int) geom.Point { return geom.Pt(index%width, index/width) }

// Find returns the first point, in reading order, that holds a cell.
//
//go:noinline
func (g Grid[T]) Find(cell T) (_ geom.Point, found bool) {
	for i, c := range g.Cells {
		if c == cell {
			return pointOf(i, g.Width), true
		}
	}
	return geom.Point{}, false
}

// FindAll returns all the points that hold a cell, in reading order.
//
//go:noinline
func (g Grid[T]) FindAll(cell T) (points []geom.Point) {
	for i, c := range g.Cells {
		if c == cell {
			points = append(points, pointOf(i, g.Width))
		}
	}
	return points
}

// Count returns how many points hold a cell.
//
//go:noinline
func (g Grid[T]) Count(cell T) (n int) {
	for _, c := range g.Cells {
		if c == cell {
			n++
		}
	}
	return n
}

// Rotate returns a new grid, turned clockwise by a quarter.
//
//go:noinline
func (g Grid[T]) Rotate() Grid[T] { return g.Transpose().Flip() }

// Transpose returns a new grid whose rows are the columns of g.
//
//go:noinline
func (g Grid[T]) Transpose() Grid[T] {
	t := Grid[T]{g.Height, g.Width, make([]T, len(g.Cells))}
	for i, cell := range g.Cells {
		p := pointOf(i, g.Width)
		t.Cells[p.X*t.Width+p.Y] = cell
	}
	return t
}

// Flip returns a new grid with left and right swapped.
//
//go:noinline
func (g Grid[T]) Flip() Grid[T] {
	f := Grid[T]{g.Width, g.Height, make([]T, len(g.Cells))}
	for i, cell := range g.Cells {
		p := pointOf(i, g.Width)
		f.Cells[p.Y*f.Width+f.Width-1-p.X] = cell
	}
	return f
}
