package grid

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

// String returns the rows, with no final newline. A byte or a rune shows as its
// character, or as "." if it is 0, and a bool as "#" or ".". Anything else is
// printed, in columns if any cell takes more than one character.
//
//go:noinline
func (g Grid[T]) String() string {
	labels := make([]string, len(g.Cells))
	for i, cell := range g.Cells {
		labels[i] = label(cell)
	}
	return join(labels, g.Width)
}

// String returns the box around the cells as [Grid.String] does, with "." where there is none.
//
//go:noinline
func (s Sparse[T]) String() string {
	lo, hi := s.Bounds()
	width := hi.X - lo.X + 1
	labels := make([]string, width*(hi.Y-lo.Y+1))
	for i := range labels {
		labels[i] = "."
	}
	for p, cell := range s {
		labels[(p.Y-lo.Y)*width+p.X-lo.X] = label(cell)
	}
	return join(labels, width)
}

// label takes any, since Go has no other way to ask what a cell's type is.
func label(cell any) string {
	switch c := cell.(type) {
	case byte:
		return label(rune(c))
	case rune:
		if c == 0 {
			return "."
		} else if c > 0 && c < utf8.RuneSelf {
			return string([]byte{byte(c)}) // which allocates nothing
		}
		return string(c)
	case bool:
		if c {
			return "#"
		}
		return "."
	}
	return fmt.Sprint(cell)
}

func join(labels []string, perRow int) string {
	width := 0
	for _, l := range labels {
		width = max(width, utf8.RuneCountInString(l))
	}
	var b strings.Builder
	b.Grow(len(labels) * (width + 1))
	for i, l := range labels {
		if i%perRow == 0 && i > 0 {
			b.WriteByte('\n')
		} else if i > 0 && width > 1 {
			b.WriteByte(' ')
		}
		for range width - utf8.RuneCountInString(l) {
			b.WriteByte(' ')
		}
		b.WriteString(l)
	}
	return b.String()
}

// Picture returns a still for a day's Draw. Each cell shows the first character that
// String gives it, and "." is faint. Add more with [Marks].
//
//go:noinline
func (g Grid[T]) Picture() registry.Picture {
	frame := make([]registry.Cell, len(g.Cells))
	for i, cell := range g.Cells {
		frame[i] = pictureCell(pointOf(i, g.Width), cell)
	}
	return registry.Picture{Frames: [][]registry.Cell{frame}}
}

// Picture is [Grid.Picture] of the cells that there are, at their own points.
//
//go:noinline
func (s Sparse[T]) Picture() registry.Picture {
	frame := make([]registry.Cell, 0, len(s))
	for p, cell := range s {
		frame = append(frame, pictureCell(p, cell))
	}
	return stillInReadingOrder(frame)
}

//go:noinline
func stillInReadingOrder(frame []registry.Cell) registry.Picture {
	slices.SortFunc(frame, func(a, b registry.Cell) int { return geom.Pt(a.X, a.Y).Compare(geom.Pt(b.X, b.Y)) })
	return registry.Picture{Frames: [][]registry.Cell{frame}}
}

func pictureCell(p geom.Point, cell any) registry.Cell {
	glyph, _ := utf8.DecodeRuneInString(label(cell) + " ")
	return registry.Cell{X: p.X, Y: p.Y, Glyph: glyph, Faint: glyph == '.'}
}

// Marks returns cells that paint some points of a picture. Append them to a frame
// for a still, or as a frame of their own for an animation.
func Marks(glyph rune, ink color.RGBA, points ...geom.Point) []registry.Cell {
	cells := make([]registry.Cell, len(points))
	for i, p := range points {
		cells[i] = registry.Cell{X: p.X, Y: p.Y, Glyph: glyph, Color: ink}
	}
	return cells
}
