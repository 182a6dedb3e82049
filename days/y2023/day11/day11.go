// Package day11 solves Cosmic Expansion: it adds up the distances, along the axes,
// between all pairs of galaxies. Each row and column without a galaxy counts twice
// in part 1, and a million times in part 2.
//
// No pair is looked at. With k of the n galaxies behind it, the step from a row to the
// next is taken by k×(n−k) pairs, and the same holds for columns.
//
// Time is O(cells), and the map may be any rectangle.
package day11

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 11, Title: "Cosmic Expansion",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "expansion", Default: 1_000_000, Min: 1, Max: 1_000_000_000_000}},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var format = flat.Format{Cells: "#.", Want: `"#" or "."`}

type sky struct {
	rows, columns []int // how many galaxies each has
	expansion     int   // what an empty one counts as in part 2
}

func parse(in registry.Input) (sky, error) {
	rows, err := format.Rows(in.Text)
	if err != nil {
		return sky{}, err
	}
	s := sky{make([]int, len(rows)), make([]int, len(rows[0])), in.Int("expansion")}
	for y, row := range rows {
		s.rows[y] = strings.Count(row, "#")
		for i, x := 0, -1; i < s.rows[y]; i++ {
			x += 1 + strings.IndexByte(row[x+1:], '#')
			s.columns[x]++
		}
	}
	return s, nil
}

func part1(s sky) (int, error) { return s.distances(2) }
func part2(s sky) (int, error) { return s.distances(s.expansion) }

func (s sky) distances(expansion int) (sum int, _ error) {
	var checked num.Checked
	all := num.Sum(s.rows)
	for _, lines := range [][]int{s.rows, s.columns} {
		behind := 0
		for _, galaxies := range lines {
			width := 1
			if galaxies == 0 {
				width = expansion
			}
			behind += galaxies
			sum = checked.Add(sum, checked.Mul(width, behind*(all-behind)))
		}
	}
	return sum, checked.Err()
}
