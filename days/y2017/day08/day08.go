// Package day08 solves I Heard You Like Registers: each instruction raises or lowers
// a register if a comparison holds. Part 1 is the largest value at the end, and
// part 2 the largest at any time.
//
// The parser numbers the registers, and turns a comparison into the set of outcomes
// (less, equal, greater) that it accepts. Running an instruction is then one lookup.
//
// Time is O(instructions). A register that is only compared holds 0, and counts.
package day08

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 8, Title: "I Heard You Like Registers",
		Solver:   registry.Both(parse, solve),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxNumber = 1_000_000_000

const aComparison = "a comparison (<, <=, ==, !=, >= or >)"

type instruction struct {
	target, change int
	tested, bound  int
	accepts        [3]bool // less, equal, greater
}

type program struct {
	instructions []instruction
	registers    int
}

func parse(in registry.Input) (program, error) {
	s, numbers := scan.New(in.Text), names.New(32)
	register := func() int {
		n, _ := numbers.Number(s.Word("a register"))
		return n
	}
	instructions := make([]instruction, 0, strings.Count(in.Text, "\n"))
	for range s.Lines() {
		next := instruction{target: register()}
		sign := 1 - 2*s.Keyword("inc", "dec")
		next.change = sign * s.IntIn(-maxNumber, maxNumber, "an amount")
		s.Keyword("if")
		next.tested = register()
		next.accepts = readComparison(s)
		next.bound = s.Int()
		instructions = append(instructions, next)
	}
	return program{instructions, numbers.Len()}, s.Err()
}

func readComparison(s *scan.Scanner) (accepts [3]bool) {
	at, sign := s.Pos(), s.OneOf("=<>!", aComparison) // which has a bit for less, and one for greater
	equals := s.AcceptByte('=')
	if sign%3 == 0 && !equals {
		s.WantAt(at, aComparison)
	}
	return [3]bool{sign&1 != 0, equals && sign != 3, sign&2 != 0}
}

func solve(p program) (atEnd, ever int, _ error) {
	values := make([]int, p.registers)
	for i, in := range p.instructions {
		if in.accepts[1+cmp.Compare(values[in.tested], in.bound)] {
			values[in.target] += in.change
			ever = max(ever, values[in.target])
			if registry.Explaining() {
				registry.Step("line %d: the test holds, so its register changes by %d to %d", i+1, in.change, values[in.target])
			}
		}
	}
	registry.Step("the largest value at the end is %d", slices.Max(values))
	if registry.Explaining(2) {
		registry.Step("the largest value at any time is %d", ever)
	}
	return slices.Max(values), ever, nil
}
