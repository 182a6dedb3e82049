// Package day05 solves Print Queue: rules say which page must come before which.
// Part 1 adds up the middle pages of the updates that obey them, and part 2 those
// of the other updates, once they are put in order.
//
// Real rules relate every two pages of an update, so nothing needs sorting: a page's
// place is the number of the update's pages that must come before it. With 4|7, 4|9
// and 9|7, the pages 7,4,9 have the places 2, 0 and 1, so 9 is in the middle.
//
// Time is O(rules + pages). Other rules, and pages above 127, go to the plain solver,
// whose part 2 refuses an update if its rules form a cycle or leave a choice of middle
// page. An update has an odd number of pages, all different.
package day05

import (
	_ "embed"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/counter"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 5, Title: "Print Queue",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type manual struct {
	rules   []rule
	updates []update
	text    string // for errors
}

type rule struct{ first, second int }

type update struct {
	pages []int
	low   pageSet // those of them that it can hold
	at    int     // its offset in the text
}

func parse(in registry.Input) (manual, error) {
	m, s := manual{make([]rule, 0, strings.Count(in.Text, "|")), make([]update, 0, 256), in.Text}, scan.New(in.Text)
	for s.SkipSpace(); s.MoreInLine() || len(m.rules) == 0; {
		at, first := s.Pos(), s.IntIn(0, math.MaxUint32, "a page number")
		s.Expect("|")
		second := s.IntIn(0, math.MaxUint32, "a page number")
		if s.EndLine(); first == second {
			s.WantAt(at, "a rule for two different pages")
		}
		m.rules = append(m.rules, rule{first, second})
	}
	if !s.More() {
		s.Want("an empty line and then the updates")
	}
	for room := make([]int, 0, len(s.Rest())/3); s.More(); { // one array for all the updates
		u := update{pages: room, at: s.Pos()}
		for range s.Items(",") {
			page := s.IntIn(0, math.MaxUint32, "a page number")
			u.pages, u.low = append(u.pages, page), u.low.with(page)
		}
		if s.MoreInLine() {
			s.Expect(",")
		}
		if len(u.pages)%2 == 0 {
			s.WantAt(u.at, "an odd number of pages, so that one is in the middle")
		} else if u.low.size() < len(u.pages) && len(counter.Of(u.pages)) < len(u.pages) {
			s.WantAt(u.at, "an update that has no page twice")
		}
		m.updates, room = append(m.updates, u), u.pages[len(u.pages):]
	}
	return m, s.Err()
}

func part1(m manual) (int, error) {
	if right, _, ok := m.middles(); ok {
		return right, nil
	}
	return plain1(m)
}

func part2(m manual) (int, error) {
	if _, wrong, ok := m.middles(); ok {
		return wrong, nil
	}
	return plain2(m)
}

// middles adds up the middle pages of the updates in right and in wrong order, if
// all pages are low and the rules put every two pages of an update in order.
func (m manual) middles() (right, wrong int, ok bool) {
	earlier, room := [lowPages]pageSet{}, [lowPages]int{}
	for _, r := range m.rules {
		if max(r.first, r.second) >= lowPages {
			return 0, 0, false
		}
		earlier[r.second] = earlier[r.second].with(r.first)
	}
	for _, u := range m.updates {
		if u.low.size() < len(u.pages) { // it has a high page
			return 0, 0, false
		}
		all, printed, order := u.low, pageSet{}, room[:len(u.pages)] // old pages in it fail the check below
		for _, page := range u.pages {
			order[earlier[page].and(all).size()] = page
		}
		for _, page := range order {
			if earlier[page].and(all) != printed || all.with(page) != all {
				return 0, 0, false
			}
			printed = printed.with(page)
		}
		if middle := order[len(order)/2]; slices.Equal(order, u.pages) {
			right += middle
		} else {
			wrong += middle
		}
	}
	return right, wrong, true
}

// A pageSet holds pages below lowPages, and ignores any other.
type pageSet struct{ lo, hi uint64 }

const lowPages = 128

func (s pageSet) with(page int) pageSet { return pageSet{s.lo | 1<<page, s.hi | 1<<uint(page-64)} }
func (s pageSet) and(t pageSet) pageSet { return pageSet{s.lo & t.lo, s.hi & t.hi} }
func (s pageSet) size() int             { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }
