package day09

import (
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/interval"
)

// A loop is red tiles, each of which shares a row or a column with the next, and the last with the first.
type loop []geom.Point

func newLoop(red []geom.Point) (loop, error) {
	for i := range red {
		if e := loop(red).edge(i); e.a.X != e.b.X && e.a.Y != e.b.Y {
			return nil, fmt.Errorf("red tiles %d and %d share neither a row nor a column, so there is no loop", i+1, (i+1)%len(red)+1)
		}
	}
	return red, nil
}

// edge returns the tiles from one red tile to the next.
func (l loop) edge(i int) rectangle { return rectangle{l[i], l[(i+1)%len(l)]} }

// A band is a row with red tiles, or all the rows between two such, which look alike.
type band struct {
	rows     interval.Interval
	red      []geom.Point
	coloured interval.Set // the columns that are on or inside the loop; never empty
	narrows  bool         // it may lack some of those of the band above
}

// runAt returns the run of coloured tiles that holds column x, if there is one, and else some other.
func (b *band) runAt(x int) interval.Interval {
	runs := b.coloured
	for len(runs) > 1 {
		if half := len(runs) / 2; x < runs[half].Lo {
			runs = runs[:half]
		} else {
			runs = runs[half:]
		}
	}
	return runs[0]
}

// A wall is an edge that runs down, with a winding of 1, or up, with -1.
type wall struct{ x, bottom, winding int }

// bands yields the bands from the top. Each is valid until the next.
func (l loop) bands(yield func(*band) bool) {
	order := make([]int, len(l)) // of the tiles, each as its row above its place
	for i := range order {
		order[i] = l[i].Y<<32 | i
	}
	slices.Sort(order)
	var walls []wall // that go on below the row, from left to right
	var row, below band
	for len(order) > 0 {
		y := order[0] >> 32
		walls = slices.DeleteFunc(walls, func(w wall) bool { return w.bottom == y })
		addWall := func(to geom.Point, winding int) {
			if to.Y > y {
				at, _ := slices.BinarySearchFunc(walls, to.X, func(w wall, x int) int { return w.x - x })
				walls = slices.Insert(walls, at, wall{to.X, to.Y, winding})
			}
		}
		// A row has what is coloured just above it, its own edges, and what is coloured just below.
		row = band{interval.Sized(y, 1), row.red[:0], append(row.coloured[:0], below.coloured...), below.narrows && below.rows.Empty()}
		for ; len(order) > 0 && order[0]>>32 == y; order = order[1:] {
			i := int(uint32(order[0]))
			out := l.edge(i)
			row.red, row.coloured = append(row.red, out.a), append(row.coloured, out.columns())
			addWall(out.b, 1)
			addWall(l[(i+len(l)-1)%len(l)], -1)
		}
		below.coloured = between(walls, below.coloured[:0])
		row.coloured = interval.Union(append(row.coloured, below.coloured...)...)
		below.narrows = !slices.Equal(below.coloured, row.coloured)
		if !yield(&row) || len(order) == 0 {
			return
		}
		if below.rows = interval.Closed(y+1, order[0]>>32-1); !below.rows.Empty() && !yield(&below) {
			return
		}
	}
}

// between appends the runs of tiles that are walls, or that the loop winds round.
func between(walls []wall, runs interval.Set) interval.Set {
	winding := 0
	for i, w := range walls {
		if i == 0 || winding == 0 && w.x > walls[i-1].x+1 {
			runs = append(runs, interval.Interval{Lo: w.x})
		}
		runs[len(runs)-1].Hi = w.x + 1
		winding += w.winding
	}
	return runs
}
