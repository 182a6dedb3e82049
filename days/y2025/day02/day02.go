// Package day02 solves Gift Shop: add up the IDs in some ranges that are one block
// of digits written twice, or for part 2 any number of times from twice up.
//
// No ID is looked at. Writing a block again is a multiplication: 373737 is 37 times
// 10101. So the IDs of one length and one size of block are an arithmetic series,
// whose sum has a formula. Part 2 must not count 222222 for each of 2, 22 and 222,
// so from each size's sum it takes those of the smaller sizes that divide it.
//
// Time is O(ranges). An ID has at most 18 digits, and a sum beyond 64 bits is an
// error. An ID counts once for each range that holds it.
package day02

import (
	_ "embed"
	"sort"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 2, Title: "Gift Shop",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const mostDigits, highestID = 18, 1e18 - 1

var tens = [...]int{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18}

func parse(in registry.Input) ([]interval.Interval, error) {
	s, ranges := scan.New(in.Text), make([]interval.Interval, 0, len(in.Text)/8)
	unwrap.Line(s)
	for range s.Items(",") {
		s.SkipSpace()
		first := s.IntIn(0, highestID, "an ID")
		s.Expect("-")
		last := s.IntIn(first, highestID, "a last ID")
		ranges = append(ranges, interval.Closed(first, last))
	}
	s.End()
	return ranges, s.Err()
}

func part1(ranges []interval.Interval) (int, error) { return sumInvalid(ranges, true) }
func part2(ranges []interval.Interval) (int, error) { return sumInvalid(ranges, false) }

func sumInvalid(ranges []interval.Interval, onlyTwice bool) (sum int, _ error) {
	var c num.Checked
	for _, ids := range ranges {
		for length := digits(ids.Lo); tens[length-1] < ids.Hi; length++ {
			var byShortest [mostDigits/2 + 1]int // sums, by the size of an ID's shortest block
			for size := 1; size <= length/2; size++ {
				if onlyTwice && length != 2*size || length%size != 0 {
					continue
				}
				byShortest[size] += sumRepeats(&c, ids, length, size)
				sum = c.Add(sum, byShortest[size])
				for multiple := 2 * size; multiple <= length/2; multiple += size {
					byShortest[multiple] -= byShortest[size]
				}
			}
		}
	}
	return sum, c.Err()
}

// sumRepeats adds up those IDs that have length digits, and repeat a block of size digits.
func sumRepeats(c *num.Checked, ids interval.Interval, length, size int) int {
	limit := tens[size]
	stamp := (tens[length] - 1) / (limit - 1) // such as 999999/99, which is 10101
	blocks := interval.Closed(num.CeilDiv(ids.Lo, stamp), (ids.Hi-1)/stamp).Intersect(interval.Closed(limit/10, limit-1))
	return c.Mul(stamp, blocks.Len()*(blocks.Lo+blocks.Hi-1)/2)
}

func digits(id int) int { return max(1, sort.SearchInts(tens[:], id+1)) }
