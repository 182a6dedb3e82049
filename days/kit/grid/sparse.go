package grid

import (
	"maps"

	"github.com/sleigh/sleigh/days/kit/geom"
)

// A Sparse grid has cells at some points of an endless plane. It is a plain map.
type Sparse[T comparable] map[geom.Point]T

// Sparse returns the cells that are not ground.
//
//go:noinline
func (g Grid[T]) Sparse(ground T) Sparse[T] {
	s := Sparse[T]{}
	for i, cell := range g.Cells {
		if cell != ground {
			s[pointOf(i, g.Width)] = cell
		}
	}
	return s
}

// Bounds returns the corners of the box around the cells, as [geom.Bounds] does.
//
//go:noinline
func (s Sparse[T]) Bounds() (first, last geom.Point) { return geom.Bounds(maps.Keys(s)) }

// Dense returns that box as a grid, with ground where there is no cell.
//
//go:noinline
func (s Sparse[T]) Dense(ground T) Grid[T] {
	lo, hi := s.Bounds()
	g := New(hi.X-lo.X+1, hi.Y-lo.Y+1, ground)
	for p, cell := range s {
		g.Set(p.Sub(lo), cell)
	}
	return g
}
