package assembunny

import (
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
)

// A Program is a list of instructions.
type Program []instruction

type instruction struct {
	op       opcode
	isTarget bool // of a jump back, so that a loop may begin here
	x, y     argument
}

type opcode uint8

const (
	cpy opcode = iota
	inc
	dec
	jnz
	tgl
	out
)

var (
	mnemonics = []string{cpy: "cpy", inc: "inc", dec: "dec", jnz: "jnz", tgl: "tgl", out: "out"}
	toggled   = [...]opcode{cpy: jnz, inc: dec, dec: inc, jnz: cpy, tgl: inc, out: inc}
)

// An argument is a number, or the index of a register.
type argument struct {
	isRegister bool
	n          int
}

// A Dialect is the instructions that one day knows. Each has those of the one before.
type Dialect int

// The dialects of days 12, 23 and 25.
const (
	Basic   = Dialect(jnz)
	WithTgl = Dialect(tgl)
	WithOut = Dialect(out)
)

// Parse reads a program. Only tgl can make an instruction that writes to a number.
func Parse(text string, d Dialect) (Program, error) {
	s, p := scan.New(text), make(Program, 0, strings.Count(text, "\n"))
	register := func() argument { return argument{true, s.OneOf("abcd", "a register (a to d)")} }
	either := func() argument {
		if s.MoreInLine() && s.Peek() >= 'a' {
			return register()
		}
		return argument{n: s.Int()}
	}
	for range s.Lines() {
		p = append(p, instruction{op: opcode(s.Keyword(mnemonics[:d+1]...))})
		in := &p[len(p)-1]
		switch in.op {
		case cpy:
			in.x, in.y = either(), register()
		case inc, dec:
			in.x = register()
		case jnz:
			in.x, in.y = either(), either()
		case tgl, out:
			in.x = either()
		}
		if back := -in.y.n; back > 0 && back < len(p) {
			p[len(p)-1-back].isTarget = true
		}
	}
	return p, s.Err()
}
