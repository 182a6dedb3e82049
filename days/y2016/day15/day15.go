// Package day15 solves Timing is Everything: a capsule falls past one turning disc each
// second, and gets through only if each is then at position 0. Find the first time to drop
// it. Part 2 adds a disc of 11 positions at the bottom.
//
// Each disc fixes the time's remainder by its number of positions, and the Chinese
// remainder theorem joins those in O(discs). The numbers need not be primes.
package day15

import (
	_ "embed"
	"errors"
	"fmt"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 15, Title: "Timing is Everything",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxPositions = 1_000_000_000

var errNever = errors.New("the discs never line up")

type disc struct{ positions, start int }

var extra = disc{positions: 11}

func parse(in registry.Input) ([]disc, error) {
	s, discs := scan.New(in.Text), make([]disc, 0, 8)
	for range s.Lines() {
		s.Expect("Disc #")
		if at := s.Pos(); s.Uint() != len(discs)+1 {
			s.WantAt(at, fmt.Sprint("disc number ", len(discs)+1))
		}
		s.Expect("has")
		positions := s.IntIn(1, maxPositions, "a number of positions")
		s.Expect("positions; at time=0, it is at position")
		discs = append(discs, disc{positions, s.IntIn(0, positions-1, "a position")})
		s.Expect(".")
	}
	return discs, s.Err()
}

func part1(discs []disc) (int, error) {
	times := make([]num.Congruence, len(discs))
	for i, d := range discs {
		times[i] = num.Congruence{Rest: num.Mod(-d.start-(i+1), d.positions), Mod: d.positions}
	}
	time, err := num.CRT(times...)
	if errors.Is(err, num.ErrNoSolution) {
		return 0, errNever
	}
	return time.Rest, err
}

func part2(discs []disc) (int, error) { return part1(append(discs, extra)) }
