// Package day05 solves If You Give A Seed A Fertilizer: a seed's number passes
// through a chain of maps, each of which shifts some ranges and leaves the rest. The
// answer is the lowest number that comes out. In part 2 the seeds are ranges too.
//
// Whole ranges go through a map at once, and are cut only where a rule begins or
// ends. A single seed of part 1 finds its rule by a binary search.
//
// For example, a rule that shifts 10..19 by 40 turns 5..14 into 5..9 and 50..54.
//
// A map of m rules turns n ranges into at most n+2m, in O((n+m) log(n+m)) time. The
// maps must lead from "seed" to "location" in order, and no two rules of one may overlap.
package day05

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 5, Title: "If You Give A Seed A Fertilizer",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	largest  = math.MaxInt
	mostMaps = 100
)

var (
	errOddSeeds = errors.New("the seeds are not pairs of a start and a length")
	errNoSeed   = errors.New("every range of seeds is empty")
)

type almanac struct {
	seeds []int
	maps  [][]rule // each in the order of its sources
}

type rule struct {
	source interval.Interval
	shift  int
	pos    int // in the text, for errors
}

func parse(in registry.Input) (a almanac, _ error) {
	s := scan.New(in.Text)
	unwrap.Numbers(s, func(_, line string) bool { return line[0]-'0' < 10 })
	s.Expect("seeds:")
	a.seeds = s.List(" ", 0, largest, "a seed")
	s.EndLine()
	for kind := "seed"; kind != "location" && s.Err() == nil; {
		s.SkipSpace()
		if len(a.maps) == mostMaps {
			s.Want(fmt.Sprintf("at most %d maps", mostMaps))
		}
		if !s.Accept(kind + "-to-") {
			s.Want(`the next map of a chain from "seed" to "location"`)
		}
		kind = s.Word("what the map leads to")
		s.Expect(" map:")
		s.EndLine()
		a.maps = append(a.maps, parseRules(s))
	}
	s.End()
	return a, s.Err()
}

func parseRules(s *scan.Scanner) []rule {
	rules := make([]rule, 0, 48)
	for s.More() && s.Peek()-'0' < 10 {
		pos := s.Pos()
		to, from, n := s.IntIn(0, largest, "a destination"), s.IntIn(0, largest, "a source"), s.IntIn(0, largest, "a length")
		if n > largest-max(to, from) {
			s.WantAt(pos, "ranges whose ends fit in 64 bits")
		}
		if s.EndLine(); n > 0 {
			rules = append(rules, rule{interval.Sized(from, n), to - from, pos})
		}
	}
	slices.SortFunc(rules, func(a, b rule) int { return cmp.Compare(a.source.Lo, b.source.Lo) })
	for i := 1; i < len(rules); i++ {
		if rules[i].source.Lo < rules[i-1].source.Hi {
			s.WantAt(max(rules[i].pos, rules[i-1].pos), "a source range that overlaps no other")
		}
	}
	return rules
}

func part1(a almanac) (int, error) {
	numbers := slices.Clone(a.seeds)
	for _, rules := range a.maps {
		for i, n := range numbers {
			if at := sort.Search(len(rules), func(r int) bool { return rules[r].source.Hi > n }); at < len(rules) && rules[at].source.Lo <= n {
				numbers[i] += rules[at].shift
			}
		}
	}
	return slices.Min(numbers), nil
}

func part2(a almanac) (int, error) {
	if err := a.checkRanges(); err != nil {
		return 0, err
	}
	numbers := interval.Union(a.seedRanges()...)
	if len(numbers) == 0 {
		return 0, errNoSeed
	}
	for _, rules := range a.maps {
		numbers = convert(numbers, rules)
	}
	return numbers[0].Lo, nil
}

func (a almanac) checkRanges() error {
	if len(a.seeds)%2 != 0 {
		return errOddSeeds
	}
	for pair := range slices.Chunk(a.seeds, 2) {
		if pair[1] > largest-pair[0] {
			return errors.New("the end of a range of seeds does not fit in 64 bits")
		}
	}
	return nil
}

func (a almanac) seedRanges() (ranges []interval.Interval) {
	for i := 1; i < len(a.seeds); i += 2 {
		ranges = append(ranges, interval.Sized(a.seeds[i-1], a.seeds[i]))
	}
	return ranges
}

// convert takes numbers through one map. Ranges and rules are both in order, so
// they are walked side by side.
func convert(numbers interval.Set, rules []rule) interval.Set {
	pieces := make([]interval.Interval, 0, 2*(len(numbers)+len(rules)))
	for _, rest := range numbers {
		for len(rules) > 0 && !rest.Empty() {
			var before, within interval.Interval
			before, rest = rest.Cut(rules[0].source.Lo)
			within, rest = rest.Cut(rules[0].source.Hi)
			if pieces = append(pieces, before); !within.Empty() { // the ends of an empty one could overflow
				pieces = append(pieces, within.Shift(rules[0].shift))
			}
			if !rest.Empty() {
				rules = rules[1:]
			}
		}
		pieces = append(pieces, rest)
	}
	return interval.Union(pieces...)
}
