package day24

import (
	"fmt"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

type (
	opcode   uint8
	register uint8
)

const (
	inp opcode = iota
	add
	mul
	div
	mod
	eql
)

const (
	w register = iota
	x
	y
	z
	none // always holds 0
)

const (
	registers = "wxyz"
	maxNumber = 1_000_000_000
)

var mnemonics = []string{inp: "inp", add: "add", mul: "mul", div: "div", mod: "mod", eql: "eql"}

// An instruction's operand is its source plus its number, of which it uses only one.
type instruction struct {
	op             opcode
	target, source register
	number         int
}

func (i instruction) String() string {
	text := fmt.Sprintf("%s %c", mnemonics[i.op], registers[i.target])
	switch {
	case i.op == inp:
		return text
	case i.source == none:
		return fmt.Sprint(text, " ", i.number)
	}
	return fmt.Sprintf("%s %c", text, registers[i.source])
}

type program []instruction

func parse(in registry.Input) (program, error) {
	s, p := scan.New(in.Text), make(program, 0, len(in.Text)/8)
	named := func() register { return register(s.OneOf(registers, "a register (w, x, y or z)")) }
	for range s.Lines() {
		i := instruction{op: opcode(s.Keyword(mnemonics...)), target: named(), source: none}
		switch {
		case i.op == inp:
		case s.MoreInLine() && s.Peek() > '9':
			i.source = named()
		default:
			i.number = s.IntIn(-maxNumber, maxNumber, "a register or a number")
		}
		p = append(p, i)
	}
	return p, s.Err()
}

// accepts runs a program that has passed [program.blocks], which therefore neither overflows nor divides by 0.
func (p program) accepts(input []int) bool {
	var values [none + 1]int
	for _, i := range p {
		switch a, b := &values[i.target], values[i.source]+i.number; i.op {
		case inp:
			*a, input = input[0], input[1:]
		case add:
			*a += b
		case mul:
			*a *= b
		case div:
			*a /= b
		case mod:
			*a %= b
		case eql:
			if *a == b {
				*a = 1
			} else {
				*a = 0
			}
		}
	}
	return values[z] == 0
}
