// Package day07 solves The Treachery of Whales: line crabs up at the position that
// takes the least fuel. In part 1 each step costs one, and in part 2 each step
// costs one more than the last.
//
// The sum of distances is least at the median. In part 2 a distance d costs
// (d² + d)/2: the squares are least at the mean, and the other term pulls the best
// position away by at most a half, so it is the mean rounded down or up.
//
// Time is O(n log n) for n crabs. Positions go up to a billion, and fuel beyond
// 64 bits is refused.
package day07

import (
	_ "embed"
	"slices"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 7, Title: "The Treachery of Whales",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxPosition = 1_000_000_000

func parse(in registry.Input) ([]int, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	crabs := make([]int, 0, len(in.Text)/3)
	for range s.Items(",") {
		crabs = append(crabs, s.IntIn(0, maxPosition, "a position"))
	}
	s.End()
	return crabs, s.Err()
}

func part1(crabs []int) (fuel int, _ error) {
	slices.Sort(crabs)
	median := crabs[len(crabs)/2]
	for _, crab := range crabs {
		fuel += num.Abs(crab - median)
	}
	return fuel, nil
}

func part2(crabs []int) (int, error) {
	var c num.Checked
	mean, down, up := num.Sum(crabs)/len(crabs), 0, 0
	for _, crab := range crabs {
		d, e := num.Abs(crab-mean), num.Abs(crab-mean-1)
		down, up = c.Add(down, d*(d+1)>>1), c.Add(up, e*(e+1)>>1)
	}
	return min(down, up), c.Err()
}
