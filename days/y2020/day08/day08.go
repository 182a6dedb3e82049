// Package day08 solves Handheld Halting: a program of additions and jumps runs in a
// loop. Part 1 wants its accumulator before an instruction runs again. Part 2 swaps one
// jmp for a nop, or the reverse, so that it ends, and wants the accumulator then.
//
// Only a swap on the looping path can help, and a way from there to the end never
// comes back to that path. So whether an instruction leads to the end, and with what
// gain, does not depend on the swap, and is worked out once.
//
// Time is O(instructions). A program ends by reaching the place just behind its last
// instruction. Part 2 refuses if swaps give different answers.
package day08

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 8, Title: "Handheld Halting",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type operation int

const (
	acc operation = iota
	jmp
	nop
)

var names = []string{"acc", "jmp", "nop"}

type instruction struct {
	op  operation
	arg int
}

// effect returns how far an instruction moves on, and what it adds.
func (in instruction) effect() (step, gain int) {
	switch in.op {
	case acc:
		return 1, in.arg
	case jmp:
		return in.arg, 0
	}
	return 1, 0
}

func (in instruction) swapped() instruction {
	return instruction{[...]operation{acc: acc, jmp: nop, nop: jmp}[in.op], in.arg}
}

type program []instruction

func parse(in registry.Input) (program, error) {
	p := make(program, 0, strings.Count(in.Text, "\n"))
	s := scan.New(in.Text)
	for ; s.More(); s.EndLine() {
		op := operation(s.Keyword(names...))
		sign := 1 - 2*s.OneOf("+-", `"+" or "-"`)
		p = append(p, instruction{op, sign * s.IntIn(0, 1_000_000_000, "an argument")})
	}
	return p, s.Err()
}

var (
	errNoLoop  = errors.New("the program does not loop: it ends, or jumps outside itself")
	errNoSwap  = errors.New("no swap of a jmp or nop makes the program end")
	errUnclear = errors.New("several swaps make the program end, with different answers")
)

// trace runs the program until it repeats or leaves. It returns the instructions that
// ran, where it stopped, and the accumulator.
func (p program) trace() (path []int, at, sum int) {
	path = make([]int, 0, len(p)/2)
	for seen := make([]bool, len(p)); at >= 0 && at < len(p) && !seen[at]; {
		seen[at], path = true, append(path, at)
		step, gain := p[at].effect()
		at, sum = at+step, sum+gain
	}
	return path, at, sum
}

func part1(p program) (int, error) {
	_, at, sum := p.trace()
	if at < 0 || at >= len(p) {
		return 0, errNoLoop
	}
	return sum, nil
}

func part2(p program) (int, error) {
	if _, at, _ := p.trace(); at == len(p) {
		return 0, errNoLoop
	}
	switch answers := p.repairs(); {
	case len(answers) == 0:
		return 0, errNoSwap
	case slices.Min(answers) != slices.Max(answers):
		return 0, errUnclear
	default:
		return answers[0], nil
	}
}

// An outcome is what comes of running on from an instruction.
type outcome struct {
	known, ends bool
	gain        int
}

// repairs returns the final accumulator for each swap that ends a program that does not end.
func (p program) repairs() (answers []int) {
	outcomes := make([]outcome, len(p))
	var follow func(at int) outcome
	follow = func(at int) outcome {
		if at < 0 || at >= len(p) {
			return outcome{ends: at == len(p)}
		}
		if f := &outcomes[at]; !f.known {
			f.known = true // a way that comes back here does not end
			step, gain := p[at].effect()
			next := follow(at + step)
			f.ends, f.gain = next.ends, gain+next.gain
		}
		return outcomes[at]
	}
	path, _, _ := p.trace()
	sum := 0
	for _, at := range path {
		if step, _ := p[at].swapped().effect(); p[at].op == acc {
			sum += p[at].arg
		} else if f := follow(at + step); f.ends {
			answers = append(answers, sum+f.gain)
		}
	}
	return answers
}
