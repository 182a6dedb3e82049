// Package day10 solves Adapter Array: an adapter takes from one to three jolts less
// than it gives. The chain goes from an outlet of 0 to a device three above the highest
// adapter. Part 1 uses all, and multiplies the numbers of steps of one and of three.
// Part 2 counts the chains that may leave some out.
//
// In sorted order, the ways to reach an adapter are the sum of the ways to the three
// joltages below it, and only those three need to be kept.
//
//	jolts   0  1  2  3  6  7
//	ways    1  1  2  4  4  4
//
// Time is O(n log n). The ratings must differ, and leave no gap over three.
package day10

import (
	"cmp"
	_ "embed"
	"errors"
	"slices"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 10, Title: "Adapter Array",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

func parse(in registry.Input) ([]int, error) {
	s, ratings := scan.New(in.Text), make([]int, 0, len(in.Text)/2)
	for s.More() {
		ratings = append(ratings, s.IntIn(1, 1_000_000_000, "a rating"))
		s.EndLine()
	}
	return ratings, s.Err()
}

// steps returns the steps of the chain through all adapters, up to the device.
func steps(ratings []int) ([]int, error) {
	slices.Sort(ratings)
	all, last := make([]int, 0, len(ratings)+1), 0
	for _, rating := range ratings {
		switch {
		case rating == last:
			return nil, errors.New("two adapters have the same rating, so no chain uses all")
		case rating > last+3:
			return nil, errors.New("the ratings have a gap of more than 3 jolts, so no chain reaches the device")
		}
		all, last = append(all, rating-last), rating
	}
	return append(all, 3), nil
}

func part1(ratings []int) (int, error) {
	all, err := steps(ratings)
	var count [4]int
	for _, step := range all {
		count[step]++
		if registry.Explaining() {
			registry.Step("a difference of %d: so far %d of one jolt and %d of three", step, count[1], count[3])
		}
	}
	registry.Step("%d × %d = %d", count[1], count[3], count[1]*count[3])
	return count[1] * count[3], err
}

func part2(ratings []int) (int, error) {
	all, err := steps(ratings)
	var c num.Checked
	ways := [3]int{1, 0, 0} // to this joltage, and to the two below
	for i, step := range all {
		for range step - 1 {
			ways = [3]int{0, ways[0], ways[1]}
		}
		ways = [3]int{c.Add(c.Add(ways[0], ways[1]), ways[2]), ways[0], ways[1]}
		if registry.Explaining() && i < len(ratings) {
			registry.Step("ways to reach %d jolts: %d", ratings[i], ways[0])
		}
	}
	return ways[0], cmp.Or(err, c.Err())
}
