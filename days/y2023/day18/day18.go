// Package day18 solves Lavaduct Lagoon: a plan digs a loop of trench, and the lagoon
// is the trench with all that it encloses. Part 2 reads far longer moves out of the
// plan's colours.
//
// The shoelace formula gives the area within the trench's centre line. Outside that
// line lie half of each square of trench, and four quarters more at the corners.
// This holds if the trench nowhere meets or brushes itself, which a sweep from left
// to right checks. If it does, the plain variant's flood answers instead.
//
// For example, R 3, D 2, L 3, U 2 has an area of 6 and a trench of 10: 6 + 10/2 + 1 = 12.
//
// The sum takes O(moves), and the check a sort and a look at the moves that share
// columns. A plan that does not return to its start is refused.
package day18

import (
	"cmp"
	_ "embed"
	"errors"
	"strings"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 18, Title: "Lavaduct Lagoon",
		Solver:   solver(lagoon),
		Variants: []registry.Variant{{Name: "plain", Solver: solver(flood)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// solver measures both readings of a plan in one way.
func solver(measure func([]move) (int, error)) registry.Solver {
	return registry.Parts(parse,
		func(p plan) (int, error) { return measure(p.written) },
		func(p plan) (int, error) {
			if p.colourErr != nil {
				return 0, p.colourErr
			}
			return measure(p.coloured)
		})
}

const (
	letters   = "RDLU" // in the order of a colour's last digit
	maxLength = 1_000_000_000
	maxLooks  = 500_000_000
)

var errOpen = errors.New("the trench does not return to its start")

type move struct {
	dir    geom.Dir
	length int
}

func heading(letter int) geom.Dir { return geom.Dir((letter + 1) % 4) }

type plan struct {
	written, coloured []move
	colourErr         error // for the first line whose colour is no move, which only part 2 minds
}

func parse(in registry.Input) (p plan, _ error) {
	s, lines := scan.New(in.Text), strings.Count(in.Text, "\n")
	p.written, p.coloured = make([]move, 0, lines), make([]move, 0, lines)
	for s.More() {
		dir := heading(s.OneOf(letters, "a direction (U, D, L or R)"))
		p.written = append(p.written, move{dir, s.IntIn(0, maxLength, "a length")})
		pos, code := s.Pos(), 4
		if s.MoreInLine() {
			code = readColour(s)
		}
		if code%16 > 3 && p.colourErr == nil {
			p.colourErr = scan.ErrorAt(in.Text, pos, "a colour whose last digit is 0 to 3")
		}
		p.coloured = append(p.coloured, move{heading(code % 4), code / 16})
		s.EndLine()
	}
	if len(p.written) == 0 {
		s.Want("a move")
	}
	return p, s.Err()
}

func readColour(s *scan.Scanner) int {
	const want = "six hexadecimal digits"
	s.Expect("(#")
	pos, digits := s.Pos(), s.Word(want)
	code, highest := 0, byte(0)
	for _, c := range []byte(digits) {
		code, highest = 16*code+int(c&15+c>>6*9), max(highest, c|0x20) // only letters have bit 6
	}
	if highest > 'f' || len(digits) != 6 {
		s.WantAt(pos, want)
	}
	s.Expect(")")
	return code & 0xffffff
}

func lagoon(moves []move) (int, error) {
	stretches, closed := dig(moves)
	if !closed {
		return 0, errOpen
	}
	if !apart(stretches, maxLooks) {
		return flood(moves)
	}
	trench, err := geom.MeasurePolygon(cornersOf(moves))
	var c num.Checked
	return c.Add(trench.Edge, trench.Inside), cmp.Or(err, c.Err())
}

// cornersOf returns the start, and where each move ends.
func cornersOf(moves []move) []geom.Point {
	corners := make([]geom.Point, len(moves)+1)
	for i, m := range moves {
		corners[i+1] = corners[i].Add(m.dir.Step().Mul(m.length))
	}
	return corners
}

// A stretch is the squares that a move digs, which leave out the one that it starts on.
type stretch struct {
	lo, hi geom.Point
	place  int // along the trench
}

func dig(moves []move) (_ []stretch, closed bool) {
	stretches, at := make([]stretch, 0, len(moves)), geom.Point{}
	for _, m := range moves {
		if m.length > 0 {
			first := at.Next(m.dir)
			at = at.Add(m.dir.Step().Mul(m.length))
			lo, hi := geom.Pt(min(first.X, at.X), min(first.Y, at.Y)), geom.Pt(max(first.X, at.X), max(first.Y, at.Y))
			stretches = append(stretches, stretch{lo, hi, len(stretches)})
		}
	}
	return stretches, at == geom.Point{}
}

// fromTheLeft sorts stretches by their left ends, one byte of those after another.
func fromTheLeft(stretches []stretch) []stretch {
	least, most, sorted := 0, 0, make([]stretch, len(stretches))
	for i := range stretches {
		least, most = min(least, stretches[i].lo.X), max(most, stretches[i].lo.X)
	}
	for shift := 0; (most-least)>>shift > 0; shift += 8 {
		var starts [256]int
		for i := range stretches {
			starts[byte((stretches[i].lo.X-least)>>shift)]++
		}
		for digit, sum := 0, 0; digit < len(starts); digit++ {
			starts[digit], sum = sum, sum+starts[digit]
		}
		for i := range stretches {
			next := &starts[byte((stretches[i].lo.X-least)>>shift)]
			sorted[*next], *next = stretches[i], *next+1
		}
		stretches, sorted = sorted, stretches
	}
	return stretches
}

// apart sorts the stretches, and reports whether a number of looks prove that no two share a square,
// and that only those of one bend touch. Others could close off a bay.
func apart(stretches []stretch, looks int) bool {
	stretches = fromTheLeft(stretches)
	for i := range stretches {
		for j := i + 1; j < len(stretches) && stretches[j].lo.X <= stretches[i].hi.X+1; j++ {
			a, b := &stretches[i], &stretches[j]
			gap, between := max(a.lo.Y-b.hi.Y, b.lo.Y-a.hi.Y, b.lo.X-a.hi.X), max(a.place-b.place, b.place-a.place)
			if min(between, len(stretches)-between) > 2 {
				gap-- // these may not even touch
			}
			if looks--; looks < 0 || gap <= 0 {
				return false
			}
		}
	}
	return true
}
