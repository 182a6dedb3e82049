// Package day15 solves Rambunctious Recitation: after some starting numbers, each
// turn speaks the age of the last number, which is the gap since it was spoken
// before, or 0 if it is new. The parts want the numbers of turns 2020 and 30 million.
//
// The series has no known shortcut, and each lookup gives the address of the next,
// so the time goes in waiting for memory. Every doubling of a number's size halves
// how often it is spoken, and the layout follows from that:
//
//   - Small numbers make four turns in five. Their part of the table fits in a cache.
//   - Over half of the others are new. A bit for each says so, and the game goes on
//     with 0 while the write to the table is still on its way.
//   - An age is less than the turn, so the table is needed a page at a time.
//     A second goroutine makes the pages, and takes their page faults.
//
// Time is O(turns), and memory is four bytes a turn. Starting numbers may repeat.
// A short game goes to the plain variant, as does one that starts with a large number,
// or that ends with a thousand turns in which no number is new.
package day15

import (
	_ "embed"
	"math"
	"slices"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 15, Title: "Rambunctious Recitation",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "turns1", Default: 2020, Min: 1, Max: mostTurns},
			{Name: "turns2", Default: 30_000_000, Min: 1, Max: mostTurns},
		},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const mostTurns = 100_000_000

type game struct {
	start          []int
	turns1, turns2 int
}

func parse(in registry.Input) (game, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	start := s.List(",", 0, math.MaxInt, "a starting number")
	s.End()
	return game{start, in.Int("turns1"), in.Int("turns2")}, s.Err()
}

func part1(g game) (int, error) { return spoken(g.start, g.turns1), nil }
func part2(g game) (int, error) { return spoken(g.start, g.turns2), nil }

// spoken returns the number of a turn. Turns count from 1.
func spoken(start []int, turn int) int {
	if turn <= max(len(start), small) || slices.Max(start) >= small {
		return recite(start, turn)
	}
	pages := makePages(turn)
	m := newMemory(<-pages, turn)
	for i, n := range start[:len(start)-1] {
		m.pages[0][n] = uint32(turn - 1 - i)
	}
	number, left := start[len(start)-1], turn-len(start)
	for left > ending {
		stop := max(left-stretch, ending)
		for len(m.pages)*pageSize < turn-stop {
			m.pages = append(m.pages, <-pages)
		}
		m.warm(turn - left)
		number, left = m.play(number, left, stop)
	}
	for p := range pages {
		m.pages = append(m.pages, p)
	}
	if left < 0 { // a run of numbers that are not new has gone past the last turn
		return recite(start, turn)
	}
	for ; left > 0; left-- {
		number = max(0, speak(m.pages, number, left))
	}
	return number
}
