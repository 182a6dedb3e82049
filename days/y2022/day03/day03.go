// Package day03 solves Rucksack Reorganization: we add up the priorities of the
// item that both halves of a rucksack hold, then of the badge that each three
// rucksacks share.
//
// There are 52 items, so a set of them is one word with an item's priority as
// its bit, and sharing is an AND. Time is O(items). Each part checks that exactly
// one item is shared.
package day03

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/bitset"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 3, Title: "Rucksack Reorganization",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// byPriority lists the items, from priority 1 up.
const byPriority = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

type luggage struct {
	rucksacks []string
	halves    [][2]bitset.Small // the priorities in each one's compartments
	text      string            // the source, for errors
}

func parse(in registry.Input) (luggage, error) {
	sets := (*[256]bitset.Small)(slices.Repeat([]bitset.Small{1}, 256)) // of each byte's priority, which is 0 if it is no item
	for i, item := range []byte(byPriority) {
		sets[item] = 2 << i
	}
	lines := strings.Count(in.Text, "\n")
	l, s := luggage{make([]string, 0, lines), make([][2]bitset.Small, 0, lines), in.Text}, scan.New(in.Text)
	for range s.Lines() {
		start, line := s.Pos(), s.Line()
		var first, second bitset.Small
		for i, half := 0, len(line)/2; i < half; i++ {
			first, second = first|sets[line[i]], second|sets[line[half+i]]
		}
		if (first | second).Has(0) || line == "" || len(line)%2 != 0 {
			if stray := strings.TrimLeft(line, byPriority); stray != "" || line == "" {
				s.WantAt(start+len(line)-len(stray), "an item (a to z or A to Z)")
			}
			s.WantAt(start, "a rucksack with an even number of items")
		}
		l.rucksacks, l.halves = append(l.rucksacks, line), append(l.halves, [2]bitset.Small{first, second})
	}
	return l, s.Err()
}

func part1(l luggage) (int, error) {
	total := 0
	for i, halves := range l.halves {
		shared := halves[0] & halves[1]
		if shared.Len() != 1 {
			return 0, scan.RowError(l.text, i, "one item type in both compartments", fmt.Sprint(shared.Len()))
		}
		total += shared.First()
	}
	return total, nil
}

func part2(l luggage) (int, error) {
	if n := len(l.rucksacks); n%3 != 0 {
		return 0, scan.RowError(l.text, n-1, "three rucksacks in the last group", fmt.Sprint(n%3))
	}
	total := 0
	for i := 0; i < len(l.rucksacks); i += 3 {
		a, b, c := l.halves[i], l.halves[i+1], l.halves[i+2]
		badge := (a[0] | a[1]) & (b[0] | b[1]) & (c[0] | c[1])
		if badge.Len() != 1 {
			return 0, scan.RowError(l.text, i, "one badge in this rucksack and the next two", fmt.Sprint(badge.Len()))
		}
		total += badge.First()
	}
	return total, nil
}
