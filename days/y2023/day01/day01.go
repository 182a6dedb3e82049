// Package day01 solves Trebuchet?!: each line hides a number, made of its first
// digit and its last. In part 2 a digit may also be spelled out, from "one" to "nine".
//
// Spelled digits can share a letter, as in "twone", so replacing them goes wrong.
// Instead each line is searched from both ends for a place where a digit starts,
// which also leaves most of its middle unread.
//
// Time is O(input). A part refuses a line in which it finds no digit.
package day01

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 1, Title: "Trebuchet?!",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var names = [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

type document struct {
	text  string // for errors
	lines []string
}

func parse(in registry.Input) (document, error) {
	doc, s := document{in.Text, make([]string, 0, strings.Count(in.Text, "\n"))}, scan.New(in.Text)
	for s.More() {
		const want = "a small letter or a digit"
		doc.lines = append(doc.lines, s.Run("abcdefghijklmnopqrstuvwxyz0123456789", want))
		if end := s.Pos(); s.MoreInLine() {
			s.WantAt(end, want)
		}
	}
	if len(doc.lines) == 0 {
		s.Want("a line of letters and digits")
	}
	return doc, s.Err()
}

func part1(doc document) (int, error) { return doc.calibrate(false, "a digit") }
func part2(doc document) (int, error) { return doc.calibrate(true, "a digit or its name") }

// byStart has the digit whose name may start with two letters, or 0.
var byStart = [32][32]uint8{
	'o' % 32: {'n' % 32: 1}, 't' % 32: {'w' % 32: 2, 'h' % 32: 3}, 'f' % 32: {'o' % 32: 4, 'i' % 32: 5},
	's' % 32: {'i' % 32: 6, 'e' % 32: 7}, 'e' % 32: {'i' % 32: 8}, 'n' % 32: {'i' % 32: 9},
}

// find goes along a line from a place, and returns the first digit that starts on the way, or -1.
func find(line string, at, step int, spelled bool) int {
	for ; 0 <= at && at < len(line); at += step {
		if c := line[at]; c <= '9' {
			return int(c - '0')
		} else if spelled && at+1 < len(line) {
			if digit := byStart[c%32][line[at+1]%32]; digit > 0 && strings.HasPrefix(line[at:], names[digit-1]) {
				return int(digit)
			}
		}
	}
	return -1
}

func (doc document) calibrate(spelled bool, want string) (sum int, _ error) {
	for y, line := range doc.lines {
		first, last := find(line, 0, +1, spelled), find(line, len(line)-1, -1, spelled)
		if first < 0 {
			return 0, scan.RowError(doc.text, y, want+" in the line", "none")
		}
		if sum += 10*first + last; registry.Explaining() {
			registry.Step("%s gives %d%d", line, first, last)
		}
	}
	registry.Step("the values add up to %d", sum)
	return sum, nil
}
