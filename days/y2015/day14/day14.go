// Package day14 solves Reindeer Olympics: each reindeer flies for a while and rests for a
// while, in turn. Part 1 is how far the leader has come when the race ends. In part 2 every
// leader gets a point after each second, and the answer is the highest score.
//
// Whole cycles and a remainder give any reindeer's distance at once. Part 2 looks only at
// the seconds of flight: a resting reindeer sets no record, and leads until it is passed.
//
// Time is O(reindeer × seconds), and memory O(seconds).
package day14

import (
	_ "embed"
	"iter"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 14, Title: "Reindeer Olympics",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "seconds", Default: 2503, Min: 1, Max: largest}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const largest = 1_000_000

type reindeer struct {
	name                string
	speed, flies, rests int
}

type race struct {
	herd    []reindeer
	seconds int
}

func parse(in registry.Input) (race, error) {
	r := race{seconds: in.Int("seconds")}
	s := scan.New(in.Text)
	for range s.Lines() {
		deer := reindeer{name: s.Word("a reindeer's name")}
		s.Expect("can fly")
		deer.speed = s.IntIn(0, largest, "a speed")
		s.Expect("km/s for")
		deer.flies = s.IntIn(1, largest, "a time of flight")
		s.Expect("seconds, but then must rest for")
		deer.rests = s.IntIn(0, largest, "a time of rest")
		s.Expect("seconds.")
		r.herd = append(r.herd, deer)
	}
	return r, s.Err()
}

func (deer reindeer) distance(seconds int) int {
	cycle := deer.flies + deer.rests
	return deer.speed * (seconds/cycle*deer.flies + min(seconds%cycle, deer.flies))
}

// track yields the distance after each second of flight. It counts all seconds, from 0.
func (deer reindeer) track(seconds int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start, distance := 0, 0; start < seconds; start += deer.flies + deer.rests {
			for second := start; second < min(start+deer.flies, seconds); second++ {
				if distance += deer.speed; !yield(second, distance) {
					return
				}
			}
		}
	}
}

func part1(r race) (farthest int, _ error) {
	for _, deer := range r.herd {
		farthest = max(farthest, deer.distance(r.seconds))
		registry.Step("%s has come %d km after %d seconds", deer.name, deer.distance(r.seconds), r.seconds)
	}
	registry.Step("the farthest is %d km", farthest)
	return farthest, nil
}

func part2(r race) (best int, _ error) {
	lead := make([]int, r.seconds)
	for _, deer := range r.herd {
		for second, distance := range deer.track(r.seconds) {
			lead[second] = max(lead[second], distance)
		}
	}
	for second := 1; second < len(lead); second++ {
		lead[second] = max(lead[second], lead[second-1])
	}
	for _, deer := range r.herd {
		points, next := 0, 0 // next is the first second that may still score
		for second, distance := range deer.track(r.seconds) {
			for next = max(next, second); next < len(lead) && lead[next] == distance; next++ {
				points++
			}
		}
		registry.Step("%s leads, alone or not, after %d of the seconds", deer.name, points)
		best = max(best, points)
	}
	registry.Step("the highest score is %d", best)
	return best, nil
}
