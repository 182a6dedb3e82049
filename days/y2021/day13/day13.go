// Package day13 solves Transparent Origami: a sheet with dots is folded up and to
// the left. Count the dots after the first fold, and read what they spell after the last.
//
// A fold reflects the dots that lie beyond it, and a set merges those that meet. The
// sheet itself is built only after the last fold, when it is small.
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

const maxCoordinate, maxFolds = 1_000_000_000, 1000
const maxPicture = 2000 // cells on a side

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
	m.folds = m.folds[:1]
	dots, err := m.moved()
	return countPlaces(dots), err
}

func part2(m manual) (string, error) {
	dots, err := m.moved()
	if err != nil {
		return "", err
	}
	lo, hi := geom.Bounds(slices.Values(dots))
	if lo.Chebyshev(hi) >= maxPicture {
		return "", fmt.Errorf("the folded dots span over %d cells, too many to show", maxPicture)
	}
	sheet := grid.New(hi.X-lo.X+1, hi.Y-lo.Y+1, false)
	for _, dot := range dots {
		sheet.Set(dot.Sub(lo), true)
	}
	picture := sheet.String()
	if word, ok := letters.Read(picture); ok {
		registry.Step("the dots spell %s", word)
		return word, nil
	}
	return picture, nil
}

// countPlaces returns how many different places the dots take up.
func countPlaces(dots []geom.Point) int {
	places := make(map[int]bool, len(dots))
	for _, dot := range dots {
		places[dot.X<<32+dot.Y] = true // an int is quicker to hash than a point
	}
	return len(places)
}

// moved returns where the folds take each dot.
func (m manual) moved() ([]geom.Point, error) {
	dots := slices.Clone(m.dots)
	tell(0, dots)
	for number, f := range m.folds {
		for i := range dots {
			c := f.across(&dots[i])
			if *c == f.at {
				return nil, fmt.Errorf("fold %d runs through a dot", number+1)
			}
			*c = min(*c, 2*f.at-*c)
		}
		tell(number+1, dots)
	}
	return dots, nil
}

// tell adds the sheet to the working.
func tell(folds int, dots []geom.Point) {
	if registry.Explaining() && registry.Step("folds made: %d, dots: %d", folds, countPlaces(dots)) {
		registry.Mark('#', dots...)
	}
}
