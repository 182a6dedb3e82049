package day13

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/letters"
	"github.com/sleigh/sleigh/registry"
)

const (
	alphabet      = "ABCEFGHJKLPRUZ" // the capitals that real inputs spell
	letterHeight  = 6
	letterSpacing = 5
)

// generate writes a word and unfolds it. The word and the folds stop growing at size 100, and the dots at 1000.
func generate(r *rand.Rand, size int) string {
	scaled := func(usual int) int { return invent.Side(min(size, 100), 1, usual) }
	word := invent.Word(r, alphabet, scaled(8))
	folds := halvings(len(word)*letterSpacing, scaled(5), scaled(7))
	var dots []geom.Point
	for _, ink := range dotsOf(word) {
		for range invent.Between(r, 1, 1+min(size, 1000)/7) {
			dot := ink
			for _, f := range slices.Backward(folds) {
				c := f.across(&dot)
				*c = invent.Pick(r, *c, 2*f.at-*c)
			}
			if dots = append(dots, dot); r.IntN(5) == 0 { // one that the first fold lays on it
				dots = append(dots, geom.Pt(2*folds[0].at-dot.X, dot.Y))
			}
		}
	}
	slices.SortFunc(dots, geom.Point.Compare)
	dots = slices.Compact(dots)
	invent.Shuffle(r, dots)

	var b strings.Builder
	for _, dot := range dots {
		fmt.Fprintln(&b, dot)
	}
	b.WriteByte('\n')
	for _, f := range folds {
		fmt.Fprintf(&b, "fold along %c=%d\n", f.axis, f.at)
	}
	return b.String()
}

// halvings returns folds along x and y by turns, which leave a line of letters of that width.
func halvings(width, alongX, alongY int) (folds []fold) {
	for i := range max(alongX, alongY) {
		if i < alongX {
			folds = append(folds, fold{'x', (width+1)<<(alongX-1-i) - 1})
		}
		if i < alongY {
			folds = append(folds, fold{'y', (letterHeight+1)<<(alongY-1-i) - 1})
		}
	}
	return folds
}

// dotsOf returns the dots of a word, or none if it is not one.
func dotsOf(word string) []geom.Point {
	picture, _ := letters.Draw(word, letterHeight)
	drawn, _ := grid.Parse(picture, "#.")
	return drawn.FindAll('#')
}

func isFair(in registry.Input, part int) error {
	const number = `(?:0|[1-9]\d{0,3})`
	m, err := parse(in)
	if err := cmp.Or(err,
		fair.Text(in.Text, `(?:`+number+`,`+number+`\n)+\nfold along x=`+number+`\n(?:fold along [xy]=`+number+`\n)*`),
		fair.Want(fair.Distinct(m.dots), "no dot twice")); err != nil {
		return err
	}
	moved, err := m.moved()
	lo, _ := geom.Bounds(slices.Values(moved))
	halved, last := lo.X >= 0 && lo.Y >= 0, map[byte]int{}
	for _, f := range m.folds {
		halved = halved && (last[f.axis] == 0 || last[f.axis] == 2*f.at+1) && f.at > 0
		last[f.axis] = f.at
	}
	if err := cmp.Or(fair.Want(err == nil, "no dot on a fold"), fair.Want(halved, "folds that halve the sheet")); err != nil || part == 1 {
		return err
	}
	word, _ := part2(m)
	dots := dotsOf(word)
	inPlace := len(dots) > 0 && !slices.ContainsFunc(dots, func(dot geom.Point) bool { return !slices.Contains(moved, dot) })
	return fair.Want(inPlace && last['y'] == letterHeight && last['x'] == len(word)*letterSpacing, "capitals that fill the folded sheet")
}
