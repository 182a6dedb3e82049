// Package day09 solves Mirage Maintenance: a series of readings is continued by taking
// the differences between neighbours, again and again until all are zero. Part 1 adds
// up the next value of each series, and part 2 the value before its first.
//
// The next value is the sum of the last entries of all those rows. Each row overwrites
// the one above it. Part 2 is part 1 read backward.
//
//	2   3   6  11
//	  1   3   5       next: 11 + 5 + 2 = 18
//	    2   2
//
// A series of n readings takes O(n²) time, and may have 1000. One whose differences run
// out before they are zero is continued as the polynomial of degree n−1 through it.
package day09

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 9, Title: "Mirage Maintenance",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const mostReadings = 1000

func parse(in registry.Input) ([][]int, error) {
	s, report := scan.New(in.Text), make([][]int, 0, strings.Count(in.Text, "\n"))
	for i := range s.Lines() {
		if report = append(report, s.List(" ", -math.MaxInt, math.MaxInt, "a reading")); len(report[i]) > mostReadings {
			s.Want(fmt.Sprintf("at most %d readings in a line", mostReadings))
		}
	}
	return report, s.Err()
}

func part1(report [][]int) (sum int, _ error) {
	var checked num.Checked
	for _, row := range report {
		before := sum
		for ; !allZero(row); row = differences(row, &checked) {
			if sum = checked.Add(sum, row[len(row)-1]); registry.Explaining() {
				registry.Step("  %v", row)
			}
		}
		if registry.Explaining() {
			registry.Step("the ends of those rows add up to the new value, %d", sum-before)
		}
	}
	registry.Step("the new values add up to %d", sum)
	return sum, checked.Err()
}

func part2(report [][]int) (int, error) {
	registry.Step("each series is read backward")
	for _, row := range report {
		slices.Reverse(row)
	}
	return part1(report)
}

func allZero(row []int) bool { return !slices.ContainsFunc(row, func(n int) bool { return n != 0 }) }

// differences overwrites a row with its differences, and returns them.
func differences(row []int, checked *num.Checked) []int {
	for i, next := range row[1:] {
		row[i] = checked.Sub(next, row[i])
	}
	return row[:len(row)-1]
}
