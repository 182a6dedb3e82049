// Package day04 solves Printing Department: a roll of paper can be taken away if
// fewer than four of the eight cells around it hold rolls. Part 1 counts the rolls
// that are free at the start, and part 2 all that become free as others go.
//
// Taking a roll away only ever helps, so the order does not matter, and no round
// has to look at the whole floor again. Each roll counts its neighbours once. A
// roll that goes lowers their counts, and frees those that drop to three.
//
// Time and memory are O(cells). The floor may be any rectangle.
package day04

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 4, Title: "Printing Department",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	roll, bare = '@', '.'
	crowded    = 4 // neighbours that keep a roll in place
)

var format = flat.Format{Cells: "@.", Want: `"@" or "."`, Border: bare}

func parse(in registry.Input) (flat.Grid, error) { return format.Parse(in.Text) }

func solve(floor flat.Grid) (atOnce, inAll int, _ error) {
	cells, s := floor.Cells, floor.Stride
	isRoll := func(i int) int8 { return int8(cells[i] >> 6) } // of the two, only "@" has that bit
	counts, queue, end := make([]int8, len(cells)), make([]int32, len(cells)), 0
	// Each cell is written to the queue, and kept by counting it, which needs no branch.
	var left, middle int8 // the rolls in two columns of three cells
	for i := floor.Index(0, 0) - 1; i < len(cells)-s-1; i++ {
		right := isRoll(i+1-s) + isRoll(i+1) + isRoll(i+1+s)
		count := left + middle + right + 16 - 17*isRoll(i) // a bare cell's never comes down to three
		if counts[i], queue[end], left, middle = count, int32(i), middle, right; count < crowded {
			end++
		}
	}
	around := [8]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}
	for atOnce = end; inAll < end; inAll++ {
		from := int(queue[inAll])
		for _, step := range &around {
			counts[from+step]--
			if queue[end] = int32(from + step); counts[from+step] == crowded-1 {
				end++
			}
		}
	}
	return atOnce, inAll, nil
}
