// Package assembunny runs the programs of 2016 days 12, 23 and 25.
//
// The language can only count up and down, so its programs spend their time in loops that
// add, multiply or divide. The machine recognises those and does each in one step. It looks
// at the code as it stands when it gets there, so tgl may make or break a loop at any time.
// All else is interpreted, up to [MaxSteps]. A register that overflows is an error.
package assembunny

import (
	"errors"
	"slices"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

// MaxSteps bounds a machine's work over all its runs. It allows for about a second.
const MaxSteps = 50_000_000

// ErrTooLong means that a machine has used up its steps.
var ErrTooLong = errors.New("the program takes too many steps, and may never end")

// Registers holds a, b, c and d.
type Registers [4]int

// A Machine runs a copy of a program.
type Machine struct {
	Registers Registers
	// StepsLeft starts at [MaxSteps]. A loop that is recognised takes one.
	StepsLeft int
	// Plain makes the machine interpret every instruction.
	Plain bool
	// Explain makes it tell each instruction that it interprets as a step of the working.
	Explain bool

	program, code Program // as given, and as toggled
	next          int
	exact         num.Checked
}

// New returns a machine at the start of a program.
func New(p Program, r Registers) *Machine {
	m := &Machine{program: p, StepsLeft: MaxSteps}
	m.Restart(r)
	return m
}

// Restart goes back to the start of the program as it was given. It gives no steps back.
func (m *Machine) Restart(r Registers) {
	m.Registers, m.code, m.next, m.exact = r, append(m.code[:0], m.program...), 0, num.Checked{}
}

// A State is all that decides what a machine will do.
type State struct {
	registers Registers
	code      Program
	next      int
}

// State returns the state that the machine is in now.
func (m *Machine) State() State { return State{m.Registers, slices.Clone(m.code), m.next} }

// IsIn reports whether the machine is in a state.
func (m *Machine) IsIn(s State) bool {
	return m.Registers == s.registers && m.next == s.next && slices.Equal(m.code, s.code)
}

// Finish runs until the program ends, and returns register a.
func (m *Machine) Finish() (int, error) {
	for {
		if _, sent, err := m.Output(); !sent {
			if m.Explain {
				registry.Step("the program has ended, and a is %d", m.Registers[0])
			}
			return m.Registers[0], err
		}
	}
}

// Output runs until the program sends a value. If it ends first, sent is false.
// An instruction that tgl has made invalid does nothing.
func (m *Machine) Output() (value int, sent bool, _ error) {
	for !sent && uint(m.next) < uint(len(m.code)) && m.exact.Err() == nil {
		if m.StepsLeft--; m.StepsLeft < 0 {
			return 0, false, ErrTooLong
		}
		in, jump := &m.code[m.next], 1
		if in.isTarget && in.op != jnz && !m.Plain && m.leap() {
			continue
		}
		op := in.op // which tgl may change
		switch {
		case op == jnz:
			if m.value(in.x) != 0 {
				jump = m.value(in.y)
			}
		case op == cpy && in.y.isRegister:
			m.Registers[in.y.n] = m.value(in.x)
		case in.counts():
			m.add(in.x, in.change())
		case op == tgl:
			if at := m.next + m.value(in.x); at >= 0 && at < len(m.code) {
				m.code[at].op = toggled[m.code[at].op]
			}
		case op == out:
			value, sent = m.value(in.x), true
		}
		if m.Explain {
			registry.Step("line %d, %s, leaves a, b, c and d at %v", m.next+1, mnemonics[op], m.Registers)
		}
		m.next += jump // a sum that wraps is negative, and so outside the program as it should be
	}
	return value, sent, m.exact.Err()
}

func (m *Machine) value(a argument) int {
	if a.isRegister {
		return m.Registers[a.n]
	}
	return a.n
}

func (m *Machine) add(register argument, n int) {
	m.Registers[register.n] = m.exact.Add(m.Registers[register.n], n)
}
