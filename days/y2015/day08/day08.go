// Package day08 solves Matchsticks: each line is a quoted string, with the escapes \\,
// \" and \x and two hexadecimal digits. Part 1 is how much shorter the lines get when
// they are unquoted, and part 2 how much longer when they are quoted again.
//
// Neither needs the new strings, only a count of each kind of escape.
//
// Time is O(characters). A string is printable ASCII.
package day08

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 8, Title: "Matchsticks",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type tally struct{ lines, short, hex int } // short escapes are \\ and \"

func parse(in registry.Input) (t tally, _ error) {
	s := scan.New(in.Text)
	for range s.Lines() {
		before := t
		s.Expect(`"`)
		for s.Skip(plainLength(s.Rest())); s.AcceptByte('\\'); s.Skip(plainLength(s.Rest())) {
			t.readEscape(s)
		}
		if !s.AcceptByte('"') {
			s.Want("a printable character or a closing quote")
		}
		if t.lines++; registry.Explaining() {
			registry.Step(`string %d: %d of \\ or \", and %d of \x`, t.lines, t.short-before.short, t.hex-before.hex)
		}
	}
	return t, s.Err()
}

func plainLength(text string) (n int) {
	for n < len(text) && text[n]-' ' <= '~'-' ' && text[n] != '"' && text[n] != '\\' {
		n++
	}
	return n
}

func (t *tally) readEscape(s *scan.Scanner) {
	if s.AcceptByte('\\') || s.AcceptByte('"') {
		t.short++
		return
	}
	if t.hex++; !s.AcceptByte('x') {
		s.Want(`a backslash, a quote or x after a backslash`)
	}
	for range 2 {
		if c := s.Peek(); c-'0' >= 10 && (c|0x20)-'a' >= 6 || !s.AcceptByte(c) {
			s.Want(`two hexadecimal digits after \x`)
		}
	}
}

func part1(t tally) (int, error) {
	saved := 2*t.lines + t.short + 3*t.hex
	registry.Step(`unquoting saves 2 for each string, 1 for \\ or \", and 3 for \x: %d`, saved)
	return saved, nil
}

// part2 adds two quotes to a line, and a backslash for each quote and backslash that it has.
func part2(t tally) (int, error) {
	added := 4*t.lines + 2*t.short + t.hex
	registry.Step(`quoting adds 4 for each string, 2 for \\ or \", and 1 for \x: %d`, added)
	return added, nil
}
