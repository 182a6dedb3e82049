// Package day10 solves The Stars Align: points of light drift at steady speeds,
// and for one moment spell a word. Part 1 is the word, and part 2 the second at
// which it appears.
//
// That is when the lights are closest together. The width plus the height of the
// box around them is a convex function of time, as a maximum of straight lines
// is, so a binary search finds where it stops falling.
//
// Time is O(n log t). Lights that are not known capitals are given as a
// picture, and refused if they never gather within 200 by 50 cells.
package day10

import (
	"cmp"
	_ "embed"
	"fmt"
	"sort"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/letters"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 10, Title: "The Stars Align",
		Solver:   registry.Both(parse, solve),
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxPosition, maxSpeed = 100_000_000, 1_000_000
	maxWidth, maxHeight   = 200, 50
)

type light struct{ position, velocity geom.Point }

func (l light) at(second int) geom.Point { return l.position.Add(l.velocity.Mul(second)) }

func parse(in registry.Input) ([]light, error) {
	s, lights := scan.New(in.Text), make([]light, 0, len(in.Text)/40)
	pair := func(label string, most int, what string) (p geom.Point) {
		s.Expect(label)
		p.X = s.IntIn(-most, most, what)
		s.Expect(",")
		p.Y = s.IntIn(-most, most, what)
		s.Expect(">")
		return p
	}
	for range s.Lines() {
		lights = append(lights, light{pair("position=<", maxPosition, "a coordinate"), pair(" velocity=<", maxSpeed, "a speed")})
	}
	return lights, s.Err()
}

func solve(lights []light) (message string, second int, _ error) {
	second = closest(lights)
	lo, hi := box(lights, second)
	width, height := hi.X-lo.X+1, hi.Y-lo.Y+1
	if width > maxWidth || height > maxHeight {
		return "", 0, fmt.Errorf("the lights never gather within %d by %d cells", maxWidth, maxHeight)
	}
	sky := grid.New[byte](width, height, '.')
	for _, l := range lights {
		sky.Set(l.at(second).Sub(lo), '#')
	}
	for t := max(0, second-2); registry.Explaining() && t <= second+2; t++ {
		lo, hi := box(lights, t)
		registry.Step("second %d: the lights fit in %d by %d", t, hi.X-lo.X+1, hi.Y-lo.Y+1)
	}
	picture := sky.String()
	word, _ := letters.Read(picture)
	message = cmp.Or(word, readShort(sky), picture)
	if registry.Step("when they are closest together, they show %.20q", message) {
		registry.Show(sky.Picture)
	}
	if registry.Explaining(2) {
		registry.Step("they are closest together at second %d", second)
	}
	return message, second, nil
}

// closest returns the first second at which the box around the lights is smallest.
func closest(lights []light) int {
	size := func(second int) int {
		lo, hi := box(lights, second)
		return lo.Manhattan(hi)
	}
	// In the end it grows at a steady rate. At second t it is at least |t × rate - start|, which bounds the search.
	start, rate := size(0), max(1, size(2*maxPosition+1)-size(2*maxPosition))
	doubt := size(start/rate)/rate + 1
	first := max(0, start/rate-doubt)
	return first + sort.Search(2*doubt+1, func(i int) bool { return size(first+i+1) >= size(first+i) })
}

func box(lights []light, second int) (lo, hi geom.Point) {
	lo, hi = lights[0].at(second), lights[0].at(second)
	for _, l := range lights {
		p := l.at(second)
		lo, hi = geom.Pt(min(lo.X, p.X), min(lo.Y, p.Y)), geom.Pt(max(hi.X, p.X), max(hi.Y, p.Y))
	}
	return lo, hi
}
