// Package day02 solves Red-Nosed Reports: a report is safe if its levels only
// rise or only fall, by one to three at each step. The dampener may drop one level.
//
// A report is tried as rising and as falling. Either way, only the two levels of its
// first bad step are worth dropping, since any other leaves that step as it is. In
// 4 6 5 7 the step from 6 to 5 does not rise, so 6 or 5 has to go.
//
// Time and memory are O(levels). A level is from 0 to 4294967295.
package day02

import (
	_ "embed"
	"math"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 2, Title: "Red-Nosed Reports",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type report []int

func parse(in registry.Input) ([]report, error) {
	levels := make([]int, 0, len(in.Text)/2) // one array for all the reports
	reports, s := make([]report, 0, len(in.Text)/16), scan.New(in.Text)
	for range s.Lines() {
		start := len(levels)
		for end := -1; end < 0 || s.MoreInLine(); end = s.Pos() {
			if s.Pos() == end {
				s.Want("a space")
			}
			levels = append(levels, s.IntIn(0, math.MaxUint32, "a level"))
		}
		reports = append(reports, levels[start:])
	}
	return reports, s.Err()
}

func solve(reports []report) (safe, dampened int, _ error) {
	for _, levels := range reports {
		if dropped := min(levels.drops(1), levels.drops(-1)); dropped <= 1 {
			safe, dampened = safe+1-dropped, dampened+1
		}
	}
	return safe, dampened, nil
}

// drops returns how many levels must go for the rest to rise (1) or fall (-1) safely, but at most 2.
func (r report) drops(sign int) int {
	isSafe := func(from, to int) bool { return from < 0 || to >= len(r) || uint(sign*(r[to]-r[from])-1) < 3 }
	firstBad := func(i int) int {
		for i < len(r) && isSafe(i-1, i) {
			i++
		}
		return i
	}
	bad := firstBad(1)
	if bad == len(r) {
		return 0
	}
	if (isSafe(bad-1, bad+1) || isSafe(bad-2, bad) && isSafe(bad, bad+1)) && firstBad(bad+2) >= len(r) {
		return 1
	}
	return 2
}
