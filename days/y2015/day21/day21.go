// Package day21 solves RPG Simulator 20XX: buy a weapon, at most one armour and at most two
// rings, and trade blows with a boss. Part 1 is the least gold that wins, and part 2 the most
// that still loses.
//
// There are only 660 outfits, and a fight needs no rounds: the player strikes first, and so
// wins by needing no more blows than the boss does.
//
// Time is constant. A part fails if no outfit wins, or none loses.
package day21

import (
	_ "embed"
	"errors"

	"github.com/sleigh/sleigh/days/kit/combo"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 21, Title: "RPG Simulator 20XX",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "health", Default: usualHealth, Min: 1, Max: largest}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const usualHealth, largest = 100, 1_000_000

type item struct{ cost, damage, armour int }

// An item that costs nothing stands for going without.
var (
	weapons = []item{{8, 4, 0}, {10, 5, 0}, {25, 6, 0}, {40, 7, 0}, {74, 8, 0}}
	armours = []item{{}, {13, 0, 1}, {31, 0, 2}, {53, 0, 3}, {75, 0, 4}, {102, 0, 5}}
	rings   = []item{{}, {}, {25, 1, 0}, {50, 2, 0}, {100, 3, 0}, {20, 0, 1}, {40, 0, 2}, {80, 0, 3}}
)

type fight struct{ health, bossHealth, bossDamage, bossArmour int }

func parse(in registry.Input) (fight, error) {
	s := scan.New(in.Text)
	stat := func(label string, least int) int {
		s.SkipSpace()
		s.Expect(label)
		n := s.IntIn(least, largest, "a number")
		s.EndLine()
		return n
	}
	f := fight{in.Int("health"), stat("Hit Points:", 1), stat("Damage:", 0), stat("Armor:", 0)}
	s.End()
	return f, s.Err()
}

func part1(f fight) (int, error) {
	if costs := f.costs(true); costs.dearest > 0 {
		registry.Step("the cheapest outfit that wins costs %d", costs.cheapest)
		return costs.cheapest, nil
	}
	return 0, errors.New("no outfit wins")
}

func part2(f fight) (int, error) {
	if costs := f.costs(false); costs.dearest > 0 {
		registry.Step("the dearest outfit that loses costs %d", costs.dearest)
		return costs.dearest, nil
	}
	return 0, errors.New("no outfit loses")
}

// costs returns the least and the most of the outfits that win, or that lose. If there is none, the most is 0.
func (f fight) costs(winning bool) (c struct{ cheapest, dearest int }) {
	c.cheapest = largest
	toWin, toLose := f.blows()
	for left, right := range combo.Pairs(rings) {
		for _, weapon := range weapons {
			for _, armour := range armours {
				damage, guard := weapon.damage+left.damage+right.damage, armour.armour+left.armour+right.armour
				if cost := weapon.cost + armour.cost + left.cost + right.cost; (toWin[damage] <= toLose[guard]) == winning {
					if c.cheapest, c.dearest = min(c.cheapest, cost), max(c.dearest, cost); registry.Explaining() {
						registry.Step("weapon %d, armour %d and rings %d and %d cost %d: damage %d, armour %d, wins: %t",
							weapon.cost, armour.cost, left.cost, right.cost, cost, damage, guard, winning)
					}
				}
			}
		}
	}
	return c
}

// blows returns how many the player needs with each damage, and the boss against each armour.
func (f fight) blows() (toWin, toLose [16]int) {
	for n := range toWin {
		toWin[n], toLose[n] = num.CeilDiv(f.bossHealth, max(1, n-f.bossArmour)), num.CeilDiv(f.health, max(1, f.bossDamage-n))
	}
	return toWin, toLose
}
