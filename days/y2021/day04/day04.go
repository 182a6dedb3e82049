// Package day04 solves Giant Squid: numbers are drawn at bingo, and a board wins
// with a full row or column. Score the board that wins first, and then the last.
//
// No game is played. Each number has the turn at which it is drawn. A line is full
// at the latest turn of its numbers, and a board wins with its earliest line.
//
// Time and memory are O(input). A board that never wins is left out, and a tie
// between boards with different scores is refused.
package day04

import (
	_ "embed"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 4, Title: "Giant Squid",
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
	side      = 5
	maxNumber = 500_000_000 // so that a score fits
	maxTable  = 1 << 16
	never     = math.MaxInt
)

var (
	errNoWinner = errors.New("no board ever wins")
	errTie      = errors.New("boards with different scores win at the same turn")
)

type board [side * side]int

type game struct {
	draws  []int
	boards []board
}

func parse(in registry.Input) (g game, _ error) {
	s := scan.New(in.Text)
	unwrap.While(s, func(_, line string) bool { return strings.Contains(line, ",") || !strings.ContainsAny(line, " \t") }) // up to a board
	g.draws = s.List(",", 0, maxNumber, "a number")
	s.EndLine()
	g.boards = make([]board, 0, strings.Count(s.Rest(), "\n")/side)
	for s.More() || len(g.boards) == 0 {
		var b board
		for i := range b {
			if b[i] = s.IntIn(0, maxNumber, "a board's number"); i%side == side-1 {
				s.EndLine()
			}
		}
		g.boards = append(g.boards, b)
	}
	return g, s.Err()
}

func part1(g game) (int, error) { return g.winner(slices.Min, plain1) }
func part2(g game) (int, error) { return g.winner(slices.Max, plain2) }

// winner scores the board that wins at the turn that choose picks, or leaves a game with large draws to plain.
func (g game) winner(choose func(turns []int) int, plain func(game) (int, error)) (int, error) {
	if slices.Max(g.draws) >= maxTable {
		return plain(g)
	}
	turns, scores := g.wins()
	if len(turns) == 0 {
		return 0, errNoWinner
	}
	chosen := choose(turns)
	score := scores[slices.Index(turns, chosen)]
	for i, turn := range turns {
		if turn == chosen && scores[i] != score {
			return 0, errTie
		}
	}
	return score, nil
}

// wins returns the turn and the score of each board that wins.
func (g game) wins() (turns, scores []int) {
	beyond := slices.Max(g.draws) + 1 // stands for all larger numbers too
	drawnAt := slices.Repeat([]int{never}, beyond+1)
	for turn, n := range slices.Backward(g.draws) {
		drawnAt[n] = turn
	}
	for i := range g.boards {
		b, win := &g.boards[i], never
		var t board // the turn of each number
		for j, n := range b {
			t[j] = drawnAt[min(n, beyond)]
		}
		for j := range side {
			row := t[j*side:][:side]
			win = min(win, max(row[0], row[1], row[2], row[3], row[4]), max(t[j], t[j+side], t[j+2*side], t[j+3*side], t[j+4*side]))
		}
		if win == never {
			continue
		}
		unmarked := 0
		for j, n := range b {
			if t[j] > win {
				unmarked += n
			}
		}
		turns, scores = append(turns, win), append(scores, unmarked*g.draws[win])
	}
	return turns, scores
}
