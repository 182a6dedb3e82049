// Package day07 solves The Sum of Its Parts: lettered steps wait for one another,
// and of those that are ready the first in the alphabet is begun first. Part 1 is
// the order for one worker. Part 2 is the time that a team takes, when a step lasts
// the param "base" plus its place in the alphabet.
//
// One simulation serves both parts. Sets of steps are bit masks, and the clock
// jumps from the end of one step to the end of the next.
//
// Time is O(lines + 26²). Steps that wait for each other in a circle are refused.
package day07

import (
	_ "embed"
	"errors"
	"slices"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 7, Title: "The Sum of Its Parts",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "workers", Default: 5, Min: 1},
			{Name: "base", Default: 60, Max: 1_000_000},
		},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

type plan struct {
	steps         uint32
	needs         [len(alphabet)]uint32
	workers, base int
}

func parse(in registry.Input) (plan, error) {
	p, s := plan{workers: in.Int("workers"), base: in.Int("base")}, scan.New(in.Text)
	for range s.Lines() {
		s.Expect("Step")
		first := s.OneOf(alphabet, "a capital letter")
		s.Expect("must be finished before step")
		then := s.OneOf(alphabet, "a capital letter")
		s.Expect("can begin.")
		p.steps |= 1<<first | 1<<then
		p.needs[then] |= 1 << first
	}
	return p, s.Err()
}

func part1(p plan) (string, error) {
	order, _, err := p.work(1)
	registry.Step("the order is %s", order)
	return string(order), err
}

func part2(p plan) (int, error) {
	_, seconds, err := p.work(p.workers)
	registry.Step("the seconds until all is done: %d", seconds)
	return seconds, err
}

type job struct{ step, end int }

// work returns the order in which some workers begin the steps, and when they finish.
func (p plan) work(workers int) (order []byte, now int, _ error) {
	var jobs []job
	for waiting, done := p.steps, uint32(0); done != p.steps; {
		for step, needs := range p.needs {
			if len(jobs) < workers && waiting>>step&1 != 0 && needs&^done == 0 {
				waiting &^= 1 << step
				jobs, order = append(jobs, job{step, now + p.base + step + 1}), append(order, alphabet[step])
				if workers == 1 && registry.Explaining() {
					registry.Step("%c is the first of the steps that are ready", alphabet[step])
				} else if registry.Explaining() {
					registry.Step("second %d: %c begins, and will end at %d; workers busy: %d", now, alphabet[step], now+p.base+step+1, len(jobs))
				}
			}
		}
		if len(jobs) == 0 {
			return nil, 0, errors.New("some steps wait for each other in a circle")
		}
		slices.SortFunc(jobs, func(a, b job) int { return a.end - b.end })
		for now = jobs[0].end; len(jobs) > 0 && jobs[0].end == now; jobs = jobs[1:] {
			done |= 1 << jobs[0].step
		}
	}
	return order, now, nil
}
