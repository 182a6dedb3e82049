// Package day02 solves Rock Paper Scissors: we total the score of a strategy
// guide whose second column is first read as our shape, then as the outcome.
//
// Number the shapes so that each beats the one before it, and a round is a
// subtraction modulo 3. Only nine different rounds exist, so the guide is read into
// nine counts and each part weighs them. Time is O(rounds) and memory O(1).
package day02

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 2, Title: "Rock Paper Scissors",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A guide counts the rounds by their first letter (A to C) and second (X to Z).
type guide [3][3]int

func parse(in registry.Input) (*guide, error) {
	g := new(guide)
	s := scan.New(in.Text)
	for range s.Lines() {
		theirs := s.OneOf("ABC", "the opponent's shape (A, B or C)")
		s.Expect(" ")
		g[theirs][s.OneOf("XYZ", "a response (X, Y or Z)")]++
	}
	return g, s.Err()
}

// Shapes are rock, paper and scissors from 0. Outcomes are loss, draw and win from 0.

func part1(g *guide) (int, error) {
	return g.total(func(theirs, ours int) int { return score(ours, num.Mod(ours-theirs+1, 3)) }), nil
}

func part2(g *guide) (int, error) {
	return g.total(func(theirs, outcome int) int { return score(num.Mod(theirs+outcome-1, 3), outcome) }), nil
}

func score(shape, outcome int) int { return shape + 1 + 3*outcome }

func (g *guide) total(scoreOf func(theirs, response int) int) (total int) {
	for theirs := range g {
		for response, rounds := range g[theirs] {
			points := scoreOf(theirs, response)
			if total += rounds * points; rounds > 0 && registry.Explaining() {
				registry.Step("%c %c scores %d for the shape and %d for the outcome; such rounds: %d", 'A'+theirs, 'X'+response, (points-1)%3+1, (points-1)/3*3, rounds)
			}
		}
	}
	registry.Step("the scores add up to %d", total)
	return total
}
