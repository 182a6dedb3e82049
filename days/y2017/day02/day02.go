// Package day02 solves Corruption Checksum: each row of a spreadsheet gives a
// number, and these are added up. In part 1 it is the row's largest value less its
// smallest. In part 2 it is the quotient of the one pair that divides evenly.
//
// In a sorted row only an earlier value can divide a later one.
//
// Time is O(rows × columns²), for up to 1,000 columns. Part 2 refuses a row that has
// no such pair, or several.
package day02

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 2, Title: "Corruption Checksum",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxValue, maxColumns = 1_000_000_000, 1000

func parse(in registry.Input) ([][]int, error) {
	s, rows := scan.New(in.Text), make([][]int, 0, 16)
	for range s.Lines() {
		start, row := s.Pos(), s.List(" ", 1, maxValue, "a value")
		if len(row) > maxColumns {
			s.WantAt(start, fmt.Sprintf("at most %d values in a row", maxColumns))
		}
		rows = append(rows, row)
	}
	return rows, s.Err()
}

func part1(rows [][]int) (sum int, _ error) {
	for y, row := range rows {
		if sum += slices.Max(row) - slices.Min(row); registry.Explaining() {
			registry.Step("row %d runs from %d to %d: the checksum is now %d", y+1, slices.Min(row), slices.Max(row), sum)
		}
	}
	return sum, nil
}

func part2(rows [][]int) (sum int, _ error) {
	for y, row := range rows {
		slices.Sort(row)
		pairs := 0
		for i, large := range row {
			for _, small := range row[:i] {
				if uint32(large)%uint32(small) == 0 {
					sum, pairs = sum+large/small, pairs+1
					registry.Step("row %d: %d / %d = %d", y+1, large, small, large/small)
				}
			}
		}
		if pairs != 1 {
			return 0, fmt.Errorf("row %d has %d pairs that divide evenly, and must have one", y+1, pairs)
		}
	}
	registry.Step("the quotients add up to %d", sum)
	return sum, nil
}
