// Package day06 solves Lanternfish: a fish spawns every seventh day, and a newborn
// takes two days more. Count the fish after 80 days, and after 256.
//
// Fish with the same timer are alike, so nine counts describe the school. They form
// a ring whose start moves on each day: the parents' count stays where it is, and
// becomes that of their young.
//
// Time is O(fish + days). A count beyond 64 bits is refused.
package day06

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 6, Title: "Lanternfish",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "days1", Default: 80, Max: 1000},
			{Name: "days2", Default: 256, Max: 1000},
		},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const cycle, firstCycle = 7, 9 // days between births, and before the first

type school struct {
	byTimer      [firstCycle]int
	days1, days2 int
}

func parse(in registry.Input) (school, error) {
	fish := school{days1: in.Int("days1"), days2: in.Int("days2")}
	s := scan.New(in.Text)
	unwrap.Line(s)
	for range s.Items(",") {
		fish.byTimer[s.IntIn(0, firstCycle-1, "a timer")]++
	}
	s.End()
	return fish, s.Err()
}

func part1(s school) (int, error) { return s.after(s.days1) }
func part2(s school) (int, error) { return s.after(s.days2) }

func (s school) after(days int) (int, error) {
	var c num.Checked
	ring := s.byTimer
	total := num.Sum(ring[:])
	for day := range uint(days) {
		parents := ring[day%firstCycle]
		ring[(day+cycle)%firstCycle] += parents
		total = c.Add(total, parents)
		if registry.Explaining() {
			registry.Step("day %d: %d born, which makes %d fish", day+1, parents, total)
		}
	}
	return total, c.Err()
}
