package wrist

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
)

// A Pattern is a stretch of code, whose instructions are set apart by semicolons
// or line ends. An operand is one of these:
//
//	7      that number
//	_      anything
//	@3     the address of the pattern's instruction 3; @-1 is the one before it
//	ip     the bound register
//	x      a small letter: a register that no other letter stands for, and not the bound one
//	K      a capital: any number, but the same each time
//
// Where the order of two registers makes no difference, either will match.
type Pattern string

// A Match says what each letter of a pattern stands for.
type Match map[string]int

// words returns four for each instruction.
func (p Pattern) words() []string { return strings.Fields(strings.ReplaceAll(string(p), ";", " ")) }

// Then returns p followed by q, whose addresses move along with it.
func (p Pattern) Then(q Pattern) Pattern {
	base := len(p.words()) / 4
	for fields := range slices.Chunk(q.words(), 4) {
		for i, operand := range fields {
			if n, _ := literal(operand, base); operand[0] == '@' {
				fields[i] = fmt.Sprint("@", n)
			}
		}
		p += Pattern("\n" + strings.Join(fields, " "))
	}
	return p
}

// Find returns a match for each address at which the pattern stands, and nil for the others.
func (p *Program) Find(pattern Pattern) []Match {
	matches, want, start := make([]Match, len(p.Code)), pattern.words(), append(make(bindings, 0, 16), binding{"ip", p.Bound})
	for base := 0; base+len(want)/4 <= len(p.Code); base++ {
		if found := start.extend(p.Code[base:], want, base); found != nil {
			matches[base] = make(Match, len(found))
			for _, b := range found {
				matches[base][b.letter] = b.value
			}
		}
	}
	return matches
}

type binding struct {
	letter string
	value  int
}

// bindings are a match in the making, or nil for one that has failed.
type bindings []binding

// extend adds the letters that make code fit want.
func (known bindings) extend(code []Instruction, want []string, base int) bindings {
	if known == nil || len(want) == 0 {
		return known
	}
	in := code[0]
	if in.Op.String() != want[0] {
		return nil
	}
	try := func(a, b int) bindings {
		return known.bind(want[1], a, base).bind(want[2], b, base).bind(want[3], in.C, base).extend(code[1:], want[4:], base)
	}
	if whole := try(in.A, in.B); whole != nil || !in.commutes() || in.A == in.B {
		return whole
	}
	return try(in.B, in.A)
}

func (in Instruction) commutes() bool {
	a, b := in.Op.Reads()
	return a && b && in.Op.String() != "gtrr"
}

func (known bindings) bind(operand string, value, base int) bindings {
	if n, ok := literal(operand, base); known == nil || ok && n != value && operand != "_" {
		return nil
	} else if ok {
		return known
	}
	for _, b := range known {
		if b.value == value && b.letter == operand {
			return known
		} else if b.value == value && isRegister(operand) && isRegister(b.letter) || b.letter == operand {
			return nil
		}
	}
	return append(known, binding{operand, value})
}

func isRegister(letter string) bool { return letter[0] >= 'a' }

// literal returns the value of an operand that is not a letter.
func literal(operand string, base int) (n int, ok bool) {
	switch c := operand[0]; {
	case c == '@':
		n, _ = strconv.Atoi(operand[1:])
		return base + n, true
	case c <= '9':
		n, _ = strconv.Atoi(operand)
		return n, true
	}
	return 0, operand == "_"
}

// Spell writes a pattern out as a whole program, for a generator. It makes up
// the operands that do not matter, and the order of those that may be swapped.
func (p Pattern) Spell(r *rand.Rand, m Match) string {
	var b strings.Builder
	fmt.Fprintln(&b, "#ip", m["ip"])
	for fields := range slices.Chunk(p.words(), 4) {
		value := func(operand string) int {
			if operand == "_" {
				return r.IntN(10)
			}
			if n, ok := literal(operand, 0); ok {
				return n
			}
			return m[operand]
		}
		in := Instruction{Op(slices.Index(names[:], fields[0])), value(fields[1]), value(fields[2]), value(fields[3])}
		if in.commutes() && r.IntN(4) == 0 {
			in.A, in.B = in.B, in.A
		}
		fmt.Fprintln(&b, in.Op, in.A, in.B, in.C)
	}
	return b.String()
}

// Form is the regular expression of a program as the site writes it.
const Form = `#ip [1-5]\n(?:[a-z]{4} ` + fair.Number + ` ` + fair.Number + ` [0-5]\n)+`
