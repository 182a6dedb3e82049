// Package day04 solves Repose Record: a shuffled log says when guards come on duty,
// fall asleep and wake up in the midnight hour. Part 1 picks the guard who sleeps
// most in all, and part 2 the one who sleeps most often on the same minute. Each
// answer is that guard's ID times the minute on which they are most often asleep.
//
// Once the log is in order of time, one pass tallies each guard's sixty minutes.
//
// Time is O(n log n). The log must make sense: every nap has a guard, and ends in
// the hour in which it began. A tie goes to the guard who first came on duty and
// to the earliest minute; real logs have none.
package day04

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 4, Title: "Repose Record",
		Solver:   registry.Both(parse, solve),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// The events, in the order that parse tries them.
const (
	begins = iota
	sleeps
	wakes
)

type record struct{ hour, minute, event, id, offset int } // the hour counts on from day to day

const indexBits = 27 // of a key for sorting, below the time and the event

type guard struct {
	id     int
	asleep [60]int // on how many nights, by minute
}

func parse(in registry.Input) ([]*guard, error) {
	count := strings.Count(in.Text, "[")
	log, keys := make([]record, 0, count), make([]int, 0, count)
	s := scan.New(in.Text)
	field := func(before string, lo, hi int, what string) int {
		s.Expect(before)
		return s.IntIn(lo, hi, what)
	}
	for range s.Lines() {
		r := record{offset: s.Pos()}
		day := (field("[", 0, 9999, "a year")*16+field("-", 1, 12, "a month"))*32 + field("-", 1, 31, "a day")
		r.hour, r.minute = day*24+s.IntIn(0, 23, "an hour"), field(":", 0, 59, "a minute")
		s.Expect("]")
		if r.event = s.Keyword("Guard", "falls asleep", "wakes up"); r.event == begins {
			r.id = field("#", 0, 1e9, "a guard's ID")
			s.Expect("begins shift")
		}
		log, keys = append(log, r), append(keys, ((r.hour*60+r.minute)*4+r.event)<<indexBits|len(log))
	}
	if err := s.Err(); err != nil {
		return nil, err
	}
	slices.Sort(keys)
	return tally(len(log), func(i int) *record { return &log[keys[i]%(1<<indexBits)] }, in.Text)
}

// tally follows n records in order of time. It needs the text only to point at one that makes no sense.
func tally(n int, nth func(int) *record, text string) (guards []*guard, _ error) {
	byID := map[int]*guard{}
	var onDuty *guard
	for i := 0; i < n; i++ {
		switch r := nth(i); {
		case r.event == begins:
			if onDuty = byID[r.id]; onDuty == nil {
				onDuty = &guard{id: r.id}
				byID[r.id], guards = onDuty, append(guards, onDuty)
			}
		case r.event == wakes:
			return nil, scan.ErrorAt(text, r.offset, "a guard who is asleep before waking up")
		case onDuty == nil:
			return nil, scan.ErrorAt(text, r.offset, "a guard on duty before anyone falls asleep")
		case r.hour%24 != 0 || i+1 == n || nth(i+1).event != wakes || nth(i+1).hour != r.hour:
			return nil, scan.ErrorAt(text, r.offset, "a nap that begins and ends between 00:00 and 00:59")
		default:
			i++
			for minute, end := r.minute, nth(i).minute; minute < end; minute++ {
				onDuty.asleep[minute]++
			}
		}
	}
	return guards, nil
}

func solve(guards []*guard) (int, int, error) {
	longest, steadiest := best(guards, (*guard).total), best(guards, (*guard).peak)
	if longest.total() == 0 {
		return 0, 0, errors.New("no guard ever sleeps")
	}
	for i := 0; registry.Explaining() && i < len(guards); i++ {
		g := guards[i]
		registry.Step("guard %d: minutes asleep %d; most often on minute %d, with a count of %d", g.id, g.total(), g.sleepiestMinute(), g.peak())
	}
	for i, g := range []*guard{longest, steadiest} {
		if registry.Explaining(i + 1) {
			registry.Step("guard %d times minute %d is %d", g.id, g.sleepiestMinute(), g.id*g.sleepiestMinute())
		}
	}
	return longest.id * longest.sleepiestMinute(), steadiest.id * steadiest.sleepiestMinute(), nil
}

func best(guards []*guard, score func(*guard) int) *guard {
	return slices.MaxFunc(guards, func(a, b *guard) int { return score(a) - score(b) })
}

func (g *guard) total() int           { return num.Sum(g.asleep[:]) }
func (g *guard) peak() int            { return slices.Max(g.asleep[:]) }
func (g *guard) sleepiestMinute() int { return slices.Index(g.asleep[:], g.peak()) }
