// Package day01 solves Report Repair: find the two entries of a list that add up
// to 2020, then the three that do, and multiply them.
//
// A table says how often each value occurs, so the last entry of a choice is looked
// up, not searched for. The others are tried in rising order, and only while they
// leave room for larger ones. Few real entries are that small.
//
// Time is O(entries + d²) for d different values up to 2020. No entry may be
// negative, and choices with different products are refused.
package day01

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 1, Title: "Report Repair",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const total = 2020

func parse(in registry.Input) ([]int, error) {
	s, entries := scan.New(in.Text), make([]int, 0, len(in.Text)/4)
	for s.More() {
		entries = append(entries, s.Uint())
		s.EndLine()
	}
	return entries, s.Err()
}

func part1(entries []int) (int, error) { return only(newReport(entries).products(2), 2) }
func part2(entries []int) (int, error) { return only(newReport(entries).products(3), 3) }

type report struct {
	stock  [total + 1]uint8 // how often each value occurs, up to the three that can matter
	values []int            // those that occur and leave room for a larger one, in order
}

func newReport(entries []int) *report {
	r := new(report)
	for _, entry := range entries {
		if entry <= total {
			r.stock[entry] = min(r.stock[entry]+1, 3)
		}
		if entry <= total/2 && r.stock[entry] == 1 {
			r.values = append(r.values, entry)
		}
	}
	slices.Sort(r.values)
	return r
}

// products returns the product of each choice of n values that add up to the total.
func (r *report) products(n int) (found []int) {
	var choose func(values []int, n, sum, product int)
	choose = func(values []int, n, sum, product int) {
		if n == 1 {
			if r.stock[sum] > 0 {
				found = append(found, product*sum)
			}
			return
		}
		for i, value := range values {
			if n*value > sum {
				break
			}
			if r.stock[value] > 0 {
				r.stock[value]--
				choose(values[i:], n-1, sum-value, product*value)
				r.stock[value]++
			}
		}
	}
	choose(r.values, n, total, 1)
	return found
}

// only returns the product on which all choices of n entries agree.
func only(products []int, n int) (int, error) {
	switch {
	case len(products) == 0:
		return 0, fmt.Errorf("no %d entries add up to %d", n, total)
	case slices.Min(products) != slices.Max(products):
		return 0, fmt.Errorf("several choices of %d entries add up to %d, and their products differ", n, total)
	}
	return products[0], nil
}
