// Package day07 solves Bridge Repair: an equation can be true if putting + or ×
// between its numbers, and working from left to right, gives its test value. Part
// 2 adds concatenation. The answers add up the test values of those that can.
//
// The search runs backwards, where few operators apply: the last one was × only
// if its number divides the value, and concatenation only if the value ends in
// its digits. A value with more digits than the numbers that are left is dropped.
// All values for one number are undone together, without a branch or a division,
// and each remembers whether it needed concatenation, so one search serves both parts.
//
// Real equations leave a few values open at a time. Long ones could leave
// exponentially many: repeats are merged, and an equation that still takes more
// than 5 million steps is refused. Each number fits in 63 bits.
package day07

import (
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/internal/scan"
	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/internal/wide"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 7, Title: "Bridge Repair",
		Solver: registry.Both(parse, solve),
	})
}

type equation struct {
	value   uint64
	numbers []uint64
	at      int // the offset in the source
}

type calibration struct {
	equations []equation
	text      string // the source, for errors
}

func parse(in registry.Input) (calibration, error) {
	equations := make([]equation, 0, strings.Count(in.Text, "\n"))
	numbers := make([]uint64, 0, strings.Count(in.Text, " "))
	s := scan.New(in.Text)
	for s.More() {
		at, value, start := s.Pos(), s.Uint(), len(numbers)
		if !s.AcceptByte(':') {
			s.Expect(":")
		}
		numbers = appendShortNumbers(s, numbers)
		for len(numbers) == start || s.MoreInLine() {
			numbers = append(numbers, uint64(s.Uint()))
		}
		s.EndLine()
		equations = append(equations, equation{uint64(value), numbers[start:], at})
	}
	if len(equations) == 0 {
		s.Want("an equation")
	}
	return calibration{equations, in.Text}, s.Err()
}

// appendShortNumbers reads numbers while each is a space and up to six digits.
func appendShortNumbers(s *scan.Scanner, numbers []uint64) []uint64 {
	text := s.Rest()
	for len(text) >= 8 && text[0] == ' ' {
		word := swar.Load(text) >> 8
		digits := swar.First(swar.NonDigits(word))
		if uint(digits-1) >= 6 {
			break
		}
		numbers = append(numbers, uint64(swar.Number(word, digits)))
		text = text[1+digits:]
	}
	s.Skip(len(s.Rest()) - len(text))
	return numbers
}

func solve(c calibration) (string, string, error) { return c.totals(5_000_000) }

func (c calibration) totals(maxSteps int) (string, string, error) {
	var plain, all wide.Sum
	search := newSearch(maxSteps)
	for _, e := range c.equations {
		switch search.judge(e.value, e.numbers) {
		case adds:
			plain = plain.Plus(int(e.value))
			all = all.Plus(int(e.value))
		case concatenates:
			all = all.Plus(int(e.value))
		case tooLong:
			return "", "", scan.ErrorAt(c.text, e.at, fmt.Sprintf("an equation that takes at most %d steps to search", maxSteps))
		}
	}
	return plain.String(), all.String(), nil
}
