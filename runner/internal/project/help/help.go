// Package help reads help.toml, the file of a day's hints and traps. A day embeds
// it as the field Help of registry.Day, and does not import this package.
//
//	[hints]
//	part1 = [
//	  "A question that points the way.",
//	  "The idea, by its name.",
//	  "An outline of a solver.",
//	]
//
//	[[traps]]
//	name = "long-move"
//	part = 1               # leave it out for both parts
//	rule = "A move's count may have two digits."
//	input = "R 12"
//	twin = "R 9"
//	params = { knots = 2 } # only where the defaults will not do
//
// Every table is optional, and an unknown key is an error.
package help

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/sleigh/sleigh/registry"
)

// A File is the help of one day.
type File struct {
	Hints [2][]string // of part 1 and part 2, the gentlest first
	Traps []Trap
}

// A Trap explains one mistake. Of a part's traps, diagnose names the first whose
// input a wrong solver fails and whose twin it passes.
type Trap struct {
	Name   string         `toml:"name"`  // for tests and messages
	Part   int            `toml:"part"`  // 0 for both
	Rule   string         `toml:"rule"`  // one sentence: the rule of the puzzle that the mistake breaks
	Input  string         `toml:"input"` // a tiny fair input whose answer depends on the rule
	Twin   string         `toml:"twin"`  // a like one whose answer does not
	Params map[string]int `toml:"params"`
}

// Parse reads the text of a help.toml. It gives inputs as a solver gets them.
func Parse(text string) (File, error) {
	var raw struct {
		Hints struct {
			Part1 []string `toml:"part1"`
			Part2 []string `toml:"part2"`
		} `toml:"hints"`
		Traps []Trap `toml:"traps"`
	}
	meta, err := toml.Decode(strings.ReplaceAll(text, "\r\n", "\n"), &raw)
	if err != nil {
		return File{}, err
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return File{}, fmt.Errorf("unknown key %s; [hints] has part1 and part2, and [[traps]] has name, part, rule, input, twin and params", unknown[0])
	}
	f := File{Hints: [2][]string{raw.Hints.Part1, raw.Hints.Part2}}
	for part, hints := range f.Hints {
		for i := range hints {
			if hints[i] = oneLine(hints[i]); hints[i] == "" {
				return File{}, fmt.Errorf("hint %d of part %d is empty", i+1, part+1)
			}
		}
	}
	for i, t := range raw.Traps {
		t.Rule, t.Input, t.Twin = oneLine(t.Rule), registry.NewInput(t.Input, nil).Text, registry.NewInput(t.Twin, nil).Text
		if err := f.admit(t); err != nil {
			return File{}, fmt.Errorf("trap %d: %w", i+1, err)
		}
		f.Traps = append(f.Traps, t)
	}
	return f, nil
}

// oneLine lets prose be wrapped and indented in the file.
func oneLine(prose string) string { return strings.Join(strings.Fields(prose), " ") }

func (f File) admit(t Trap) error {
	switch {
	case t.Name == "" || t.Rule == "" || t.Input == "\n" || t.Twin == "\n":
		return errors.New("want a name, a rule, an input and a twin")
	case t.Part < 0 || t.Part > 2:
		return fmt.Errorf("want part 1 or 2, or none for both; got %d", t.Part)
	case t.Input == t.Twin:
		return errors.New("the twin is the same as the input")
	case slices.ContainsFunc(f.Traps, func(other Trap) bool { return other.Name == t.Name }):
		return fmt.Errorf("the name %q is taken", t.Name)
	}
	return nil
}

// TrapsOf returns the traps of a part, in the file's order.
func (f File) TrapsOf(part int) []Trap {
	return slices.DeleteFunc(slices.Clone(f.Traps), func(t Trap) bool { return t.Part != 0 && t.Part != part })
}
