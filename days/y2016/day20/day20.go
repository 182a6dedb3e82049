// Package day20 solves Firewall Rules: ranges of addresses are blocked, and may overlap.
// Part 1 finds the lowest address that is allowed, and part 2 counts them all.
//
// The kit sorts and merges the ranges, in O(n log n), and takes them from the whole.
package day20

import (
	_ "embed"
	"errors"
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 20, Title: "Firewall Rules",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "highest", Default: math.MaxUint32, Max: 1 << 62}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type firewall struct {
	all     interval.Interval
	blocked interval.Set
}

func parse(in registry.Input) (firewall, error) {
	highest := in.Int("highest")
	s, ranges := scan.New(in.Text), make([]interval.Interval, 0, strings.Count(in.Text, "\n"))
	for range s.Lines() {
		first := s.IntIn(0, highest, "a first address")
		s.Expect("-")
		ranges = append(ranges, interval.Closed(first, s.IntIn(first, highest, "a last address")))
	}
	return firewall{interval.Closed(0, highest), interval.Union(ranges...)}, s.Err()
}

func (f firewall) allowed() interval.Set {
	if registry.Explaining() {
		for _, merged := range f.blocked {
			registry.Step("the ranges together block %d-%d", merged.Lo, merged.Hi-1)
		}
	}
	return interval.Union(f.all).Minus(f.blocked)
}

func part1(f firewall) (int, error) {
	allowed := f.allowed()
	if len(allowed) == 0 {
		return 0, errors.New("every address is blocked")
	}
	registry.Step("the lowest address that is allowed is %d", allowed[0].Lo)
	return allowed[0].Lo, nil
}

func part2(f firewall) (int, error) {
	count := f.allowed().Len()
	registry.Step("addresses that are allowed: %d", count)
	return count, nil
}
