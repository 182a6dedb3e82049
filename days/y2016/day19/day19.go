// Package day19 solves An Elephant Named Joseph: elves in a circle take turns to put
// another out of the game, and one is left. In part 1 each puts out the next elf, and in
// part 2 the one across the circle.
//
// Both have closed forms. In part 1 the first elf wins a circle whose size is a power of
// two, and each elf more moves the winner on by two. In part 2 the last elf wins when the
// size is a power of three. Each elf more then moves the winner on by one, round to the
// start, until the size has doubled, and from there by two. Time is O(log elves).
//
// The winners of small circles show both patterns:
//
//	elves    1 2 3 4 5 6 7 8 9 10
//	part 1   1 1 3 1 3 5 7 1 3  5
//	part 2   1 1 3 1 2 3 5 7 9  1
package day19

import (
	_ "embed"
	"math/bits"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 19, Title: "An Elephant Named Joseph",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

func parse(in registry.Input) (int, error) {
	s := scan.New(in.Text)
	s.SkipSpace()
	elves := s.IntIn(1, 1<<60, "a number of elves")
	s.End()
	return elves, s.Err()
}

func solve(elves int) (next, across int, _ error) {
	power := 1 // the largest of three that is at most the number of elves
	for 3*power <= elves {
		power *= 3
	}
	if across = elves - power + max(0, elves-2*power); across == 0 {
		across = elves
	}
	return 2*elves - 1<<bits.Len(uint(elves)) + 1, across, nil
}
