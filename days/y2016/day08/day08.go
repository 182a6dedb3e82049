// Package day08 solves Two-Factor Authentication: a small screen lights rectangles in its
// top left corner, and rotates rows and columns. Part 1 counts the pixels that are lit in
// the end, and part 2 reads the letters that they show.
//
// Each operation is simply done, in O(pixels) at most. A picture that is not letters is its
// own answer.
package day08

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/letters"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 8, Title: "Two-Factor Authentication",
		Solver: registry.Both(parse, solve),
		Params: []registry.Param{
			{Name: "width", Default: usualWidth, Min: 1, Max: 1000},
			{Name: "height", Default: usualHeight, Min: 1, Max: 1000},
		},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const usualWidth, usualHeight = 50, 6

type verb int

const (
	rect verb = iota
	rotateRow
	rotateColumn
)

// An operation has a width and a height, or a row or column and a distance.
type operation struct {
	verb verb
	a, b int
}

type card struct {
	screen     grid.Grid[bool]
	operations []operation
}

func parse(in registry.Input) (card, error) {
	width, height := in.Int("width"), in.Int("height")
	s, c := scan.New(in.Text), card{grid.New(width, height, false), make([]operation, 0, strings.Count(in.Text, "\n"))}
	distance := func() int { s.Expect("by"); return s.Uint() }
	for range s.Lines() {
		op := operation{verb: verb(s.Keyword("rect", "rotate row y=", "rotate column x="))}
		switch op.verb {
		case rect:
			op.a = s.IntIn(0, width, "a width")
			s.Expect("x")
			op.b = s.IntIn(0, height, "a height")
		case rotateRow:
			op.a, op.b = s.IntIn(0, height-1, "a row"), distance()
		case rotateColumn:
			op.a, op.b = s.IntIn(0, width-1, "a column"), distance()
		}
		c.operations = append(c.operations, op)
	}
	return c, s.Err()
}

func solve(c card) (lit int, code string, _ error) {
	for _, op := range c.operations {
		op.apply(c.screen)
		if registry.Explaining() {
			registry.Step([...]string{rect: "rect %dx%d", rotateRow: "rotate row y=%d by %d", rotateColumn: "rotate column x=%d by %d"}[op.verb], op.a, op.b)
			registry.Show(c.screen.Picture)
		}
	}
	lit, code = c.screen.Count(true), c.screen.String()
	if word, ok := letters.Read(code); ok {
		code = word
	}
	if registry.Explaining(1) {
		registry.Step("lit pixels: %d", lit)
	}
	if registry.Explaining(2) {
		registry.Step("the screen shows %s", strings.ReplaceAll(code, "\n", " "))
		registry.Show(c.screen.Picture)
	}
	return lit, code, nil
}

func (op operation) apply(screen grid.Grid[bool]) {
	switch op.verb {
	case rect:
		for y := range op.b {
			for x := range op.a {
				screen.Row(y)[x] = true
			}
		}
	case rotateRow:
		rotate(screen.Row(op.a), 1, screen.Width, op.b)
	case rotateColumn:
		rotate(screen.Cells[op.a:], screen.Width, screen.Height, op.b)
	}
}

// rotate moves n pixels, which lie a stride apart, forward by a distance and round the end.
func rotate(pixels []bool, stride, n, distance int) {
	before := make([]bool, 0, 2*usualWidth)
	for i := range n {
		before = append(before, pixels[i*stride])
	}
	cut := n - distance%n
	for i, lit := range append(before[cut:], before[:cut]...) {
		pixels[i*stride] = lit
	}
}
