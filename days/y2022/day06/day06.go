// Package day06 solves Tuning Trouble: in a stream of lower-case letters we find
// the end of the first run of 4, then of 14, that are all different.
//
// A window is checked from its end, and the first repeat rules out every window
// that holds both copies. So the search leaps, and in part 2 most letters are never
// looked at. Time is O(letters) and memory O(1).
package day06

import (
	_ "embed"
	"fmt"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 6, Title: "Tuning Trouble",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type stream struct {
	letters string
	line    int
}

func parse(in registry.Input) (stream, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	start, letters := s.Pos(), s.Line()
	if n := swar.Span(letters, 'a', 'z'); n == 0 || n < len(letters) {
		s.WantAt(start+n, "a letter from a to z")
	}
	s.End()
	return stream{letters, s.LineAt(start)}, s.Err()
}

func part1(s stream) (int, error) { return s.marker(4) }
func part2(s stream) (int, error) { return s.marker(14) }

// marker returns where the first size different letters end.
func (s stream) marker(size int) (int, error) {
	for start := 0; start+size <= len(s.letters); {
		skip := lastRepeat(s.letters[start:start+size]) + 1
		if skip == 0 {
			return start + size, nil
		}
		start += skip
	}
	return 0, &registry.InputError{Line: s.line, Want: fmt.Sprintf("a marker of %d different letters", size), Got: "none"}
}

// lastRepeat returns the last index whose letter comes again later, or -1.
func lastRepeat(window string) int {
	var seen uint32
	for i := len(window) - 1; i >= 0; i-- {
		letter := uint32(1) << (window[i] % 32)
		if seen&letter != 0 {
			return i
		}
		seen |= letter
	}
	return -1
}
