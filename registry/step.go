package registry

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// Step records one line on what the solver does, formatted as by [fmt.Sprintf]. The
// explain command shows the steps, and run prints those of your own solver on an
// example. Everywhere else nobody listens, and nothing is formatted.
//
// [ShowRows], [Show] and [Mark] give the step a picture:
//
//	registry.Step("round %d: the guard is at %v", round, guard)
//	registry.ShowRows(rows...)
//	registry.Mark('@', guard)
//
// Step reports whether the step is kept: of a great many, those in the middle are
// dropped. Check that before you prepare something costly to show.
//
// Go evaluates the arguments of any call, and may allocate a few bytes for each.
// So in a hot loop, ask [Explaining] first. These calls are safe on any goroutine,
// but a picture joins the latest step, whichever goroutine took that.
func Step(format string, args ...any) (kept bool) {
	a := audience.Load()
	if a == nil {
		return false
	}
	if kept = a.to.Wants(); kept {
		a.to.Step(fmt.Sprintf(format, args...))
	}
	a.kept.Store(kept)
	return kept
}

// Explaining reports whether steps are being recorded. It costs one test of
// a variable. Given a part, it reports that for this part alone, which lets a solver
// made by [Both] keep the steps of its two parts apart.
func Explaining(part ...int) bool {
	a := audience.Load()
	return a != nil && (len(part) == 0 || a.part == 0 || a.part == part[0])
}

// ShowRows draws a map of text under the latest step, with 0,0 at the top left.
// One string may hold several rows.
func ShowRows[Row ~string | ~[]byte | ~[]rune](rows ...Row) {
	if a := drawing(); a != nil {
		texts := make([]string, len(rows))
		for i, row := range rows {
			texts[i] = string(row)
		}
		a.to.Paint(cellsOf(texts))
	}
}

func cellsOf(rows []string) []Cell {
	var lines []string
	width := 0
	for _, row := range rows {
		for line := range strings.SplitSeq(strings.TrimSuffix(row, "\n"), "\n") {
			lines, width = append(lines, line), max(width, utf8.RuneCountInString(line))
		}
	}
	cells := make([]Cell, 0, width*len(lines))
	for y, line := range lines {
		for x, glyph := range []rune(fmt.Sprintf("%-*s", width, line)) {
			cells = append(cells, Cell{X: x, Y: y, Glyph: glyph})
		}
	}
	return cells
}

// Show draws a picture under the latest step, as its last frame leaves it. A cell
// with a colour counts as marked. The function is called only if the step is kept,
// so a grid of the kit is shown by Show(g.Picture).
func Show(picture func() Picture) {
	if a := drawing(); a != nil {
		a.to.Paint(slices.Concat(picture().Frames...))
	}
}

// Mark makes cells of the latest step's picture stand out, and writes a glyph in
// them unless that is 0. The points are such as those of packages geom and image.
// Marks need no map beneath them, and may lie anywhere on the plane. A large picture
// is cropped around its last mark.
func Mark[Point ~struct{ X, Y int }](glyph rune, points ...Point) {
	a := drawing()
	if a == nil {
		return
	}
	cells := make([]Cell, len(points))
	for i, point := range points {
		p := struct{ X, Y int }(point)
		cells[i] = Cell{X: p.X, Y: p.Y, Glyph: glyph, Color: color.RGBA{R: 255, G: 205, B: 70, A: 255}}
	}
	a.to.Paint(cells)
}

// A Listener receives the steps, on any goroutine. It is for the runner and for tests.
type Listener interface {
	// Wants is called once for each step. If it says no, it hears no more of that one.
	Wants() bool

	// Step gives the text of a step that is wanted.
	Step(text string)

	// Paint adds to that step's picture. A cell with a colour is marked, and if
	// it has no glyph it keeps the one beneath.
	Paint(cells []Cell)
}

// Listen sends the steps of a part, or of both for 0, to a listener, until stop
// is called. A process has one listener at a time.
func Listen(part int, l Listener) (stop func()) {
	audience.Store(&listening{to: l, part: part})
	return func() { audience.Store(nil) }
}

var audience atomic.Pointer[listening]

type listening struct {
	to   Listener
	part int
	kept atomic.Bool // the latest step
}

// drawing returns the listener if it has kept the latest step, and else nil.
func drawing() *listening {
	if a := audience.Load(); a != nil && a.kept.Load() {
		return a
	}
	return nil
}
