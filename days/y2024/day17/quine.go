package day17

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/registry"
)

func part2(c *computer) (uint64, error) {
	l := loop{computer: c, budget: maxSteps}
	if err := l.analyse(); err != nil {
		return 0, err
	}
	a, found := l.search(0, len(c.program))
	switch {
	case l.budget < 0:
		return 0, fmt.Errorf("gave up the search for register A after %d instructions", maxSteps)
	case !found && l.outgrown:
		return 0, c.lacks("a program that prints itself with 63 bits in register A", "one that does not")
	case !found:
		return 0, c.lacks("a program that can print itself", "one that cannot")
	}
	if output, err := c.run(c.program, a, make([]byte, 0, 32)); err != nil || !bytes.Equal(output, c.program) {
		return 0, errors.New("the value found for register A does not make the program print itself")
	}
	return a, nil
}

// A loop is a program whose passes depend on one another only through A.
type loop struct {
	*computer
	body   []byte // the program without its final jump
	shift  uint   // bits that a pass takes off A
	prints int    // numbers that a pass prints

	budget   int  // instructions that the search may still run
	outgrown bool // whether it has passed over a value too large for A
}

// analyse checks that the program is such a loop, and measures it.
func (l *loop) analyse() error {
	body, isLoop := bytes.CutSuffix(l.program, []byte{jnz, 0})
	if !isLoop {
		return l.lacks("a program that ends in a jump to its start", "another ending")
	}
	// A register is stale while it may hold what the pass before left in it. One that no pass writes is a constant.
	var stale [8]bool // by combo operand
	for i := 0; i < len(body); i += 2 {
		stale[regB] = stale[regB] || slices.Contains([]byte{bxl, bst, bxc, bdv}, body[i])
		stale[regC] = stale[regC] || body[i] == cdv
	}
	printsLeftovers := false
	for i := 0; i < len(body); i += 2 {
		switch opcode, operand := body[i], body[i+1]; {
		case operand == reserved && takesCombo(opcode):
			return l.lacks("a combo operand from 0 to 6", "7")
		case opcode == jnz:
			return l.lacks("a program with one jump", "a second")
		case opcode == adv && operand >= regA:
			return l.lacks("a loop that shifts register A by a constant", "a shift by a register")
		case opcode == adv:
			l.shift += uint(operand)
		case opcode == out:
			l.prints, printsLeftovers = l.prints+1, printsLeftovers || stale[operand]
		case opcode == bst || opcode == bdv:
			stale[regB] = stale[operand]
		case opcode == bxc:
			stale[regB] = stale[regB] || stale[regC]
		case opcode == cdv:
			stale[regC] = stale[operand]
		}
	}
	switch {
	case l.shift == 0 || l.shift > 62:
		return l.lacks("a loop that shifts register A by 1 to 62 bits", fmt.Sprint(l.shift))
	case l.prints == 0 || len(l.program)%l.prints != 0:
		return l.lacks("a program that can print itself", "one that never prints as many numbers")
	case printsLeftovers:
		return l.lacks("a loop that sets registers B and C before it uses them", "one that carries them from pass to pass")
	}
	l.body = body
	return nil
}

// search returns the lowest A that prints the program's first n numbers and is
// then left holding top. Trying low bits in rising order finds it first.
func (l *loop) search(top uint64, n int) (a uint64, found bool) {
	if n == 0 {
		return top, true
	}
	if top>>(63-l.shift) != 0 {
		l.outgrown = true
		return 0, false
	}
	want := l.program[n-l.prints : n]
	for a := max(top<<l.shift, 1); a>>l.shift == top && l.budget >= 0; a++ {
		l.budget -= len(l.body) / 2
		if output, _ := l.run(l.body, a, make([]byte, 0, 8)); bytes.Equal(output, want) { // analyse has left it no way to fail
			if registry.Explaining() {
				registry.Step("A = %d, in octal %o, prints %v", a, a, l.program[n-l.prints:])
			}
			if whole, found := l.search(a, n-l.prints); found {
				return whole, true
			}
		}
	}
	return 0, false
}
