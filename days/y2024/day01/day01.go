// Package day01 solves Historian Hysteria: two lists of location IDs stand side
// by side. Their distance pairs the IDs by rank and adds up the gaps; their
// similarity adds up each left ID once for every equal right one.
//
// Both lists are put in order by a radix sort. The right IDs that equal a left one
// then stand together, and further on for each next left ID.
//
// Time and memory are O(lines). An ID is at most 4294967295.
package day01

import (
	_ "embed"
	"math"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/wide"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 1, Title: "Historian Hysteria",
		Solver:   registry.Both(parse, solve),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type lists struct{ left, right []int }

func parse(in registry.Input) (lists, error) {
	lines := strings.Count(in.Text, "\n")
	l, s := lists{make([]int, 0, lines), make([]int, 0, lines)}, scan.New(in.Text)
	for range s.Lines() {
		l.left = append(l.left, s.IntIn(0, math.MaxUint32, "a location ID"))
		l.right = append(l.right, s.IntIn(0, math.MaxUint32, "a second location ID"))
	}
	return l, s.Err()
}

func solve(l lists) (distance int, score string, _ error) {
	left, right := sorted(l.left), sorted(l.right)
	var similarity wide.Sum
	from, to := 0, 0 // the right IDs that equal the left one
	for i, id := range left {
		for from < len(right) && right[from] < id {
			from++
		}
		for to = max(from, to); to < len(right) && right[to] == id; {
			to++
		}
		distance, similarity = distance+num.Abs(id-right[i]), similarity.Plus(id*(to-from))
		if registry.Explaining(1) {
			registry.Step("%d is paired with %d, which brings the distance to %d", id, right[i], distance)
		} else if registry.Explaining(2) {
			registry.Step("%d has a count of %d on the right, which brings the score to %v", id, to-from, similarity)
		}
	}
	return distance, similarity.String(), nil
}

// sorted orders IDs by nine bits at a time, from the lowest. It overwrites ids.
func sorted(ids []int) []int {
	const width, digits = 9, 1 << 9
	spare := make([]int, len(ids))
	for shift, most := uint(0), slices.Max(ids); most>>shift > 0; shift += width {
		var starts [digits + 1]int
		for _, id := range ids {
			starts[id>>shift&(digits-1)+1]++
		}
		for digit := range digits {
			starts[digit+1] += starts[digit]
		}
		for _, id := range ids {
			digit := id >> shift & (digits - 1)
			spare[starts[digit]] = id
			starts[digit]++
		}
		ids, spare = spare, ids
	}
	return ids
}
