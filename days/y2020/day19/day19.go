// Package day19 solves Monster Messages: count the messages that rule 0 of a grammar
// matches in full. Part 2 first replaces rules 8 and 11 by ones that loop.
//
// Earley's algorithm matches any grammar, in O(letters³) a message at worst; it is the
// plain variant. Real grammars allow a shortcut: a message is a row of short blocks,
// some for rule 42 and then fewer for rule 31, and a table says which blocks those two
// rules match. That takes O(letters). The default solver checks that the grammar is of
// this kind, and falls back to Earley's algorithm if it is not.
//
// If rule 42 matches aa and ab, and rule 31 matches bb, then "ab aa bb" is 42 42 31, and
// counts in both parts. "aa ab aa bb bb" counts only in part 2, and "aa bb" in neither.
//
// Rules may be recursive in any way. A message may have up to 300 letters.
package day19

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 19, Title: "Monster Messages",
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
	alphabet       = "abcdefghijklmnopqrstuvwxyz"
	largestRule    = 1_000_000
	longestMessage = 300
)

// A rule matches its letter, or else any of its choices, each a row of other rules.
type rule struct {
	letter  byte
	choices [][]int
}

type grammar map[int]rule

type transmission struct {
	rules    grammar
	messages []string
}

func parse(in registry.Input) (transmission, error) {
	s := scan.New(in.Text)
	t := transmission{rules: readGrammar(s)}
	for s.More() {
		at, message := s.Pos(), s.Word("a message")
		if len(message) > longestMessage || !isSmallLetters(message) {
			s.WantAt(at, "a message of at most 300 small letters")
		}
		s.EndLine()
		t.messages = append(t.messages, message)
	}
	return t, s.Err()
}

func isSmallLetters(word string) bool {
	return !strings.ContainsFunc(word, func(c rune) bool { return c < 'a' })
}

func readGrammar(s *scan.Scanner) grammar {
	type use struct{ rule, at int }
	uses := make([]use, 0, 512)
	rules := make(grammar, 150)
	for s.More() && s.Peek() <= '9' {
		at, id := s.Pos(), s.IntIn(0, largestRule, "a rule number")
		if _, twice := rules[id]; twice {
			s.WantAt(at, "a rule that is not defined yet")
		}
		s.Expect(":")
		var r rule
		if s.Accept(`"`) {
			r.letter = alphabet[s.OneOf(alphabet, "a small letter")]
			s.Expect(`"`)
		}
		for more := r.letter == 0; more; more = s.Accept("|") {
			choice := s.List(" ", 0, largestRule, "a rule number")
			for _, used := range choice {
				uses = append(uses, use{used, at})
			}
			r.choices = append(r.choices, choice)
		}
		s.EndLine()
		rules[id] = r
	}
	if _, defined := rules[0]; !defined {
		s.Want("a rule 0")
	}
	for _, u := range uses {
		if _, defined := rules[u.rule]; !defined {
			s.WantAt(u.at, "a rule that uses only defined rules")
		}
	}
	return rules
}

func part1(t transmission) (int, error) {
	b, ok := findBlocks(t.rules)
	if !ok || !t.rules.says(8, 42) || !t.rules.says(11, 42, 31) {
		return plain1(t)
	}
	return t.count(func(message string) bool { return len(message) == 3*b.length && b.matches(message) }), nil
}

func part2(t transmission) (int, error) {
	if err := t.rules.addLoops(); err != nil {
		return 0, err
	}
	b, ok := findBlocks(t.rules)
	if !ok {
		return plain1(t)
	}
	return t.count(b.matches), nil
}

func (t transmission) count(matches func(string) bool) (n int) {
	for _, message := range t.messages {
		if matches(message) {
			n++
		}
	}
	return n
}

// says reports whether a rule is just that row of others.
func (g grammar) says(id int, row ...int) bool {
	choices := g[id].choices
	return len(choices) == 1 && slices.Equal(choices[0], row)
}

func (g grammar) addLoops() error {
	for _, id := range []int{8, 11, 31, 42} {
		if _, defined := g[id]; !defined {
			return fmt.Errorf("part 2 needs rules 8, 11, 31 and 42, and there is no rule %d", id)
		}
	}
	g[8] = rule{choices: [][]int{{42}, {42, 8}}}
	g[11] = rule{choices: [][]int{{42, 31}, {42, 11, 31}}}
	return nil
}
