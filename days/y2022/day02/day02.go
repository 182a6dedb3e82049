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
	g, s := new(guide), scan.New(in.Text)
	for range s.Lines() {
		theirs := s.OneOf("ABC", "the opponent's shape (A, B or C)")
		s.Expect(" ")
		g[theirs][s.OneOf("XYZ", "a response (X, Y or Z)")]++
		rest := s.Rest() // the tidy lines that follow need no scanner
		for ; len(rest) > 4 && rest[0] == '\n' && rest[1]-'A' < 3 && rest[2] == ' ' && rest[3]-'X' < 3; rest = rest[4:] {
			g[rest[1]-'A'][rest[3]-'X']++
		}
		s.Skip(len(s.Rest()) - len(rest))
	}
	return g, s.Err()
}

func part1(g *guide) (int, error) { return g.total(asShape), nil }
func part2(g *guide) (int, error) { return g.total(asOutcome), nil }

// Shapes are rock, paper and scissors from 0. Outcomes are loss, draw and win from 0.
func asShape(theirs, ours int) (shape, outcome int)     { return ours, num.Mod(ours-theirs+1, 3) }
func asOutcome(theirs, wanted int) (shape, outcome int) { return num.Mod(theirs+wanted-1, 3), wanted }

func (g *guide) total(play func(theirs, response int) (shape, outcome int)) (total int) {
	for theirs := range g {
		for response, rounds := range g[theirs] {
			shape, outcome := play(theirs, response)
			if total += rounds * (shape + 1 + 3*outcome); rounds > 0 && registry.Explaining() {
				registry.Step("%c %c scores %d for the shape and %d for the outcome; such rounds: %d", 'A'+theirs, 'X'+response, shape+1, 3*outcome, rounds)
			}
		}
	}
	registry.Step("the scores add up to %d", total)
	return total
}
