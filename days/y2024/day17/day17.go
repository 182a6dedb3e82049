// Package day17 solves Chronospatial Computer: part 1 runs a program for a small
// three-register machine, and part 2 finds the lowest positive value of register
// A that makes the program print itself.
//
// Such a program is one loop that prints and shifts a few bits out of A. Its last
// pass sees only A's top bits, the pass before it a few more, and so on. So A is
// built from the top, by running the loop on each choice of the next bits and
// backtracking. With three bits a pass, if A = 5 prints the last number, then one of
// 40 to 47 must print the last two. The value found is checked by running the whole program.
//
// Part 2 checks that the program has this form, and names what it lacks if not.
// Registers hold 63 bits. Part 1 gives up after ten million instructions, and
// part 2 after as many in its search. A program that prints nothing is an error.
package day17

import (
	"cmp"
	_ "embed"
	"fmt"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 17, Title: "Chronospatial Computer",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxSteps = 10_000_000

// The opcodes.
const (
	adv = iota
	bxl
	bst
	jnz
	bxc
	out
	bdv
	cdv
)

// operands holds the value of each combo operand: 0 to 3, then the registers.
type operands [8]uint64

const regA, regB, regC, reserved = 4, 5, 6, 7

type computer struct {
	operands operands
	program  []byte
	line     int // of the program, for errors
}

func parse(in registry.Input) (*computer, error) {
	c := &computer{operands: operands{0, 1, 2, 3}, program: make([]byte, 0, 16)}
	s := scan.New(in.Text)
	for i, label := range [...]string{"Register A: ", "Register B: ", "Register C: "} {
		s.SkipSpace()
		s.Expect(label)
		c.operands[regA+i] = uint64(s.Uint())
		s.EndLine()
	}
	s.SkipSpace()
	c.line = scan.LineAt(in.Text, s.Pos())
	s.Expect("Program: ")
	for _, n := range s.List(",", 0, 7, "a number") {
		c.program = append(c.program, byte(n))
	}
	if len(c.program)%2 != 0 {
		s.Want("a comma and an operand")
	}
	s.End()
	return c, s.Err()
}

func part1(c *computer) (string, error) {
	output, err := c.run(c.program, c.operands[regA], make([]byte, 0, 32))
	if len(output) == 0 {
		return "", cmp.Or(err, c.lacks("a program that prints something", "one that does not"))
	}
	text := make([]byte, 0, 2*len(output))
	for _, digit := range output {
		text = append(text, ',', '0'+digit)
	}
	registry.Step("the program has printed %s", text[1:])
	return string(text[1:]), nil
}

// run appends to output what a program prints if it starts with a in register A.
func (c *computer) run(program []byte, a uint64, output []byte) ([]byte, error) {
	r := c.operands
	r[regA] = a
	for at, steps := 0, 0; at+1 < len(program); steps++ {
		opcode, operand := program[at], program[at+1]
		at += 2
		switch {
		case steps == maxSteps:
			return nil, c.lacks(fmt.Sprintf("a program that halts within %d instructions", maxSteps), "one that runs on")
		case operand == reserved && takesCombo(opcode):
			return nil, c.lacks("a combo operand from 0 to 6", "7")
		}
		switch opcode {
		case adv:
			r[regA] >>= r[operand]
		case bxl:
			r[regB] ^= uint64(operand)
		case bst:
			r[regB] = r[operand] % 8
		case jnz:
			if r[regA] != 0 {
				at = int(operand)
			}
		case bxc:
			r[regB] ^= r[regC]
		case out:
			output = append(output, byte(r[operand]%8))
		case bdv:
			r[regB] = r[regA] >> r[operand]
		case cdv:
			r[regC] = r[regA] >> r[operand]
		}
		if registry.Explaining(1) {
			registry.Step("%s %d: A = %d, B = %d, C = %d; printed: %d", "advbxlbstjnzbxcoutbdvcdv"[3*opcode:][:3], operand, r[regA], r[regB], r[regC], len(output))
		}
	}
	return output, nil
}

func takesCombo(opcode byte) bool { return opcode != bxl && opcode != jnz && opcode != bxc }

// lacks returns the error for a program that is not what is wanted.
func (c *computer) lacks(want, got string) error {
	return &registry.InputError{Line: c.line, Want: want, Got: got}
}
