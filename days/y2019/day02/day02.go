// Package day02 solves 1202 Program Alarm: a noun and a verb go into words 1 and 2 of a
// program, which leaves its result in word 0. Part 1 wants the result for 12 and 2, and
// part 2 the noun and verb that give a certain number.
//
// Real programs only add the verb to a large multiple of the noun. So three runs tell the
// result of every pair, a binary search finds the pair that should fit, and a fourth run
// confirms it. If it does not, all 10,000 are run.
//
// A noun or verb of -1 leaves that word of the program as it is.
package day02

import (
	_ "embed"
	"errors"
	"sort"

	"github.com/sleigh/sleigh/days/y2019/internal/intcode"
	"github.com/sleigh/sleigh/days/y2019/internal/trace"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 2, Title: "1202 Program Alarm",
		Solver: registry.Parts(parse, part1, part2),
		Params: intcode.Params(
			registry.Param{Name: "noun", Default: 12, Min: -1, Max: choices - 1},
			registry.Param{Name: "verb", Default: 2, Min: -1, Max: choices - 1},
			registry.Param{Name: "target", Default: usualTarget}),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const choices, usualTarget = 100, 19690720
const pairs = choices * choices // each is numbered 100×noun + verb

type computer struct {
	program            *intcode.Program
	machine            *intcode.Machine
	noun, verb, target int
}

func parse(in registry.Input) (computer, error) {
	program, err := intcode.Parse(in)
	if err == nil && len(program.Code) < 3 {
		err = &registry.InputError{Line: 1, Want: "a program with room for a noun and a verb", Got: "a shorter one"}
	}
	return computer{program, program.Start(), in.Int("noun"), in.Int("verb"), in.Int("target")}, err
}

func (c computer) result(noun, verb int) (int, error) {
	for i, word := range [...]int{noun, verb} {
		if word >= 0 {
			c.program.Code[1+i] = word
		}
	}
	c.machine.Restart()
	_, err := c.machine.Finish()
	return c.machine.Peek(0), err
}

func part1(c computer) (int, error) {
	result, err := c.result(c.noun, c.verb)
	trace.Tell(c.program.Code, 0)
	registry.Step("address 0 is left with %d", result)
	return result, err
}

func part2(c computer) (int, error) {
	// An error or an overflow here only spoils the guess.
	least, _ := c.result(0, 0)
	nextNoun, _ := c.result(1, 0)
	nextVerb, _ := c.result(0, 1)
	registry.Step("noun 0 and verb 0 give %d, noun 1 gives %d instead, and verb 1 gives %d", least, nextNoun, nextVerb)
	guess := sort.Search(pairs-1, func(pair int) bool {
		return least+pair/choices*(nextNoun-least)+pair%choices*(nextVerb-least) >= c.target
	})
	pair, err := c.find(guess, guess+1)
	if err == nil {
		return pair, nil
	}
	return c.find(0, pairs)
}

// find runs the pairs from first up to end, until one gives the target. It passes over
// those that crash the program.
func (c computer) find(first, end int) (int, error) {
	for pair := first; pair < end; pair++ {
		noun, verb := pair/choices, pair%choices
		switch result, err := c.result(noun, verb); {
		case errors.Is(err, intcode.ErrSteps):
			return 0, err
		case err == nil && result == c.target:
			registry.Step("noun %d and verb %d give %d, so the answer is %d", noun, verb, result, pair)
			return pair, nil
		}
	}
	return 0, errors.New(`no noun and verb give the number in the param "target"`)
}
