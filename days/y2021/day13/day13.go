// Package day13 solves Transparent Origami: a sheet with dots is folded up and to
// the left. Count the dots after the first fold, and read what they spell after the last.
//
// The sheet itself is never built. A fold reflects the dots that lie beyond it, and
// a set merges those that meet.
//
// Time is O(dots × folds). A fold need not halve the sheet, but may not run through
// a dot. If the dots spell no capitals, the answer is their picture.
package day13

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/letters"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 13, Title: "Transparent Origami",
		Solver:   registry.Parts(parse, part1, part2),
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxCoordinate = 1_000_000_000
	maxFolds      = 1000
	maxPicture    = 2000 // cells on a side
)

type fold struct {
	axis byte // 'x' or 'y'
	at   int
}

// across returns the coordinate of a dot that the fold changes.
func (f fold) across(dot *geom.Point) *int {
	if f.axis == 'x' {
		return &dot.X
	}
	return &dot.Y
}

type manual struct {
	dots  []geom.Point
	folds []fold
}

func parse(in registry.Input) (m manual, _ error) {
	s := scan.New(in.Text)
	for m.dots = make([]geom.Point, 0, len(in.Text)/7); s.More() && s.Peek() != 'f' || len(m.dots) == 0; {
		x := s.IntIn(0, maxCoordinate, "a dot's coordinate")
		s.Expect(",")
		m.dots = append(m.dots, geom.Pt(x, s.IntIn(0, maxCoordinate, "a dot's coordinate")))
		s.EndLine()
	}
	for range s.Lines() {
		if len(m.folds) == maxFolds {
			s.Want(fmt.Sprint("at most ", maxFolds, " folds"))
		}
		s.Expect("fold along ")
		axis := "xy"[s.OneOf("xy", `"x" or "y"`)]
		s.Expect("=")
		m.folds = append(m.folds, fold{axis, s.IntIn(0, maxCoordinate, "a fold's coordinate")})
	}
	return m, s.Err()
}

func part1(m manual) (int, error) {
	m.tell(1)
	sheet, err := m.folded(1)
	return len(sheet), err
}

func part2(m manual) (string, error) {
	m.tell(len(m.folds))
	sheet, err := m.folded(len(m.folds))
	if err != nil {
		return "", err
	}
	if lo, hi := sheet.Bounds(); lo.Chebyshev(hi) >= maxPicture {
		return "", fmt.Errorf("the folded dots span over %d cells, too many to show", maxPicture)
	}
	picture := sheet.String()
	if word, ok := letters.Read(picture); ok {
		registry.Step("the dots spell %s", word)
		return word, nil
	}
	return picture, nil
}

// folded returns the sheet after its first n folds.
func (m manual) folded(n int) (grid.Sparse[bool], error) {
	dots, err := m.moved(n)
	sheet := make(grid.Sparse[bool], len(dots)/max(n, 1))
	for _, dot := range dots {
		sheet[dot] = true
	}
	return sheet, err
}

// moved returns where the first n folds take each dot.
func (m manual) moved(n int) ([]geom.Point, error) {
	dots := slices.Clone(m.dots)
	for number, f := range m.folds[:n] {
		for i := range dots {
			c := f.across(&dots[i])
			if *c == f.at {
				return nil, fmt.Errorf("fold %d runs through a dot", number+1)
			}
			*c = min(*c, 2*f.at-*c)
		}
	}
	return dots, nil
}

// tell gives the working: the sheet before and after each of its first n folds.
func (m manual) tell(n int) {
	for i := 0; i <= n && registry.Explaining(); i++ {
		if sheet, err := m.folded(i); err == nil && registry.Step("folds made: %d, dots: %d", i, len(sheet)) {
			registry.Show(sheet.Picture)
		}
	}
}
