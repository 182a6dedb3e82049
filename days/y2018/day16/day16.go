// Package day16 solves Chronal Classification: samples show a device's four
// registers before and after an instruction whose operation is known only by
// number. Part 1 counts the samples that fit three or more of the sixteen
// operations. Part 2 works out the numbers, runs a program, and reads register 0.
//
// Each number has a bit mask of the operations that fit all its samples. One that
// is down to a single operation takes it away from the others. If the samples allow
// only one assignment, that always finds it.
//
// Time is O(lines). A program that uses a number which stays in doubt is refused.
package day16

import (
	_ "embed"
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/days/y2018/internal/wrist"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 16, Title: "Chronal Classification",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const registers = 4

// An opSet has a bit for each operation.
type opSet = uint16

type manual struct {
	ambiguous  int                 // samples that fit three operations or more
	candidates [wrist.Ops]opSet    // by number
	program    []wrist.Instruction // with numbers in place of operations
}

func parse(in registry.Input) (m manual, _ error) {
	m.candidates = [wrist.Ops]opSet(slices.Repeat([]opSet{math.MaxUint16}, wrist.Ops))
	s := scan.New(in.Text)
	for s.SkipSpace(); ; {
		before := parseRegisters(s, "Before: [")
		instruction := parseInstruction(s)
		fits := explain(before, instruction, parseRegisters(s, "After: ["))
		m.candidates[instruction.Op] &= fits
		if registry.Explaining(1) {
			registry.Step("the sample %d %d %d %d on %v fits %v", instruction.Op, instruction.A, instruction.B, instruction.C, [registers]int(before[:]), operations(fits))
		}
		if bits.OnesCount16(fits) >= 3 {
			m.ambiguous++
		}
		if !s.More() || s.Peek() != 'B' {
			break
		}
	}
	for m.program = make([]wrist.Instruction, 0, len(s.Rest())/8); s.More(); {
		m.program = append(m.program, parseInstruction(s))
	}
	return m, s.Err()
}

func parseRegisters(s *scan.Scanner, label string) (r wrist.Registers) {
	s.Expect(label)
	for i := range registers {
		if i > 0 {
			s.Expect(", ")
		}
		r[i] = s.Uint()
	}
	s.Expect("]")
	s.EndLine()
	return r
}

func parseInstruction(s *scan.Scanner) wrist.Instruction {
	in := wrist.Instruction{Op: wrist.Op(s.IntIn(0, wrist.Ops-1, "an opcode")), A: s.Uint(), B: s.Uint(), C: s.IntIn(0, registers-1, "a register")}
	s.EndLine()
	return in
}

// explain returns the operations with which an instruction turns before into after.
func explain(before wrist.Registers, in wrist.Instruction, after wrist.Registers) opSet {
	result := after[in.C]
	if after[in.C] = before[in.C]; after != before {
		return 0
	}
	return wrist.Giving(result, in.A, in.B, before[:registers])
}

func operations(set opSet) (ops []wrist.Op) {
	for ; set != 0; set &= set - 1 {
		ops = append(ops, wrist.Op(bits.TrailingZeros16(set)))
	}
	return ops
}

func part1(m manual) (int, error) {
	registry.Step("samples that fit three operations or more: %d", m.ambiguous)
	return m.ambiguous, nil
}

func part2(m manual) (int, error) {
	if len(m.program) == 0 {
		return 0, errors.New("no program follows the samples")
	}
	candidates := narrow(m.candidates)
	if slices.Contains(candidates[:], 0) {
		return 0, errors.New("the samples contradict each other")
	}
	for number := 0; registry.Explaining() && number < wrist.Ops; number++ {
		registry.Step("opcode %d must be %v", number, operations(candidates[number]))
	}
	var r wrist.Registers
	for _, in := range m.program {
		if bits.OnesCount16(candidates[in.Op]) > 1 {
			return 0, errors.New("the samples leave an opcode of the program in doubt")
		}
		if in.Op = wrist.Op(bits.TrailingZeros16(candidates[in.Op])); !in.Fits(registers) {
			return 0, errors.New("the program reads a register beyond 3")
		}
		if r[in.C] = in.Result(&r); r[in.C] < 0 {
			return 0, num.ErrOverflow
		}
		if registry.Explaining() {
			registry.Step("%v %d %d %d leaves %v", in.Op, in.A, in.B, in.C, [registers]int(r[:]))
		}
	}
	registry.Step("register 0 ends as %d", r[0])
	return r[0], nil
}

// narrow takes each operation that a number must have away from the other numbers.
func narrow(candidates [wrist.Ops]opSet) [wrist.Ops]opSet {
	for range wrist.Ops {
		for number := range candidates {
			if only := candidates[number]; bits.OnesCount16(only) == 1 {
				for other := range candidates {
					candidates[other] &^= only
				}
				candidates[number] = only
			}
		}
	}
	return candidates
}
