// Package day01 solves Secret Entrance: a dial of 100 marks starts at 50 and is
// turned left and right. Part 1 counts the turns that end on 0, and part 2 all the
// clicks that reach it.
//
// A turn to the right passes 0 once for each full hundred in the position plus its
// clicks. A turn to the left is the same in a mirror, which leaves 0 where it is. So
// there is no special case for a turn that starts or ends there.
//
// From 30, R280 has 30 + 280 = 310, and so three passes. L280 starts from the mirror
// image, 70, and has 70 + 280 = 350: three again.
//
// Time and memory are O(turns). A turn has at most a billion clicks.
package day01

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 1, Title: "Secret Entrance",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plain)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	marks, start = 100, 50
	mostClicks   = 1_000_000_000
)

// parse returns each turn's clicks, which are negative to the left.
func parse(in registry.Input) ([]int, error) {
	turns := make([]int, 0, strings.Count(in.Text, "\n"))
	s := scan.New(in.Text)
	for range s.Lines() {
		sign := 2*s.OneOf("LR", "a direction (L or R)") - 1
		turns = append(turns, sign*s.IntIn(0, mostClicks, "a number of clicks"))
	}
	return turns, s.Err()
}

func solve(turns []int) (stops, passes int, _ error) {
	dial := start // which is not taken modulo the marks, so that no turn waits for a division
	for _, turn := range turns {
		behind := num.Mod(num.Sign(turn)*dial, marks) // how far back the last 0 lies, as this turn goes
		passes += (behind + num.Abs(turn)) / marks
		if dial += turn; dial%marks == 0 {
			stops++
		}
	}
	return stops, passes, nil
}
