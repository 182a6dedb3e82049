package day17

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
)

func part2(c *computer) (uint64, error) {
	l := loop{computer: c, budget: maxSteps}
	if err := l.analyse(); err != nil {
		return 0, err
	}
	for operand, value := range c.operands {
		l.lanes[operand] = same(value)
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
	c.operands[regA] = a
	if output, err := c.run(make([]byte, 0, 32)); err != nil || !bytes.Equal(output, c.program) {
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

	lanes [len(operands{})]lanes
}

// analyse checks that the program is such a loop, and measures it.
func (l *loop) analyse() error {
	body, isLoop := bytes.CutSuffix(l.program, []byte{jnz, 0})
	if !isLoop {
		return l.lacks("a program that ends in a jump to its start", "another ending")
	}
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
			l.prints++
		}
	}
	switch {
	case l.shift == 0 || l.shift > 62:
		return l.lacks("a loop that shifts register A by 1 to 62 bits", fmt.Sprint(l.shift))
	case l.prints == 0 || len(l.program)%l.prints != 0:
		return l.lacks("a program that can print itself", "one that never prints as many numbers")
	case printsLeftovers(body):
		return l.lacks("a loop that sets registers B and C before it uses them", "one that carries them from pass to pass")
	}
	l.body = body
	return nil
}

// printsLeftovers reports whether what a pass prints may depend on what the pass
// before it left in B or C. A register that no pass writes is a constant.
func printsLeftovers(body []byte) bool {
	var stale [8]bool // by combo operand
	for i := 0; i < len(body); i += 2 {
		switch body[i] {
		case bxl, bst, bxc, bdv:
			stale[regB] = true
		case cdv:
			stale[regC] = true
		}
	}
	for i := 0; i < len(body); i += 2 {
		switch operand := body[i+1]; body[i] {
		case bst, bdv:
			stale[regB] = stale[operand]
		case bxc:
			stale[regB] = stale[regB] || stale[regC]
		case cdv:
			stale[regC] = stale[operand]
		case out:
			if stale[operand] {
				return true
			}
		}
	}
	return false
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
	for first := top << l.shift; first>>l.shift == top && l.budget >= 0; first += 8 {
		l.budget -= 8 * len(l.body) / 2
		for fits := l.pass(first, want); fits != 0; fits &= fits - 1 {
			if a := first + uint64(bits.TrailingZeros8(fits)); a != 0 && a>>l.shift == top {
				if whole, found := l.search(a, n-l.prints); found {
					return whole, true
				}
			}
		}
	}
	return 0, false
}

// pass runs the body on eight values of A from first on, and returns a bit for
// each that prints want. What it leaves in B and C is known not to matter.
func (l *loop) pass(first uint64, want []byte) (fits uint8) {
	a, b, c := &l.lanes[regA], &l.lanes[regB], &l.lanes[regC]
	*a = lanes{first, first + 1, first + 2, first + 3, first + 4, first + 5, first + 6, first + 7}
	fits = 0xff
	for body := l.body; len(body) >= 2; body = body[2:] {
		switch combo := &l.lanes[body[1]%8]; body[0] {
		case adv:
			a.divide(a, combo)
		case bdv:
			b.divide(a, combo)
		case cdv:
			c.divide(a, combo)
		case bxl:
			b.xor(&literals[body[1]%8])
		case bxc:
			b.xor(c)
		case bst:
			b.lowBits(combo)
		case out:
			fits &= combo.printing(want[0])
			want = want[1:]
		}
	}
	return fits
}
