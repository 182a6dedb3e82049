package intcode

import (
	"errors"
	"fmt"
	"slices"
)

const (
	mostWords  = 1 << 20 // of memory, and of output between two inputs
	mostBase   = 1 << 62 // keeps a relative address from wrapping round into memory
	spareWords = 64      // are added with any others, since a stack grows by a few at a time
	copyRate   = 32      // words are copied or cleared for the price of a step
)

// ErrSteps means that a program has used up its budget.
var ErrSteps = errors.New(`the program runs for too long: it may be in an endless loop, or else raise the param "steps"`)

// A Machine is a program that is being run.
type Machine struct {
	program  *Program
	decode   *[largestInstruction + 1]instruction
	memory   []int
	pc, base int
	halted   bool
	in, out  []int
	read     int // how many inputs this run has taken
}

// Start returns a machine at the beginning of the program.
func (p *Program) Start() *Machine {
	m := &Machine{program: p, decode: instructions()}
	m.Restart()
	return m
}

// Restart takes m back to the beginning of its program.
func (m *Machine) Restart() {
	m.Become(&Machine{program: m.program, decode: m.decode, memory: m.program.Code})
}

// Become makes m a copy of another machine. m may be the zero value.
func (m *Machine) Become(other *Machine) {
	memory := append(slices.Grow(m.memory[:0], len(other.memory)+spareWords), other.memory...)
	in, out := m.in[:0], m.out
	in = append(in, other.in...)
	*m = *other
	m.memory, m.in, m.out = memory, in, out
	m.program.steps -= len(memory) / copyRate
}

// Halted reports whether the program has ended. If not, after a run, it wants an input.
func (m *Machine) Halted() bool { return m.halted }

// Peek returns the word at an address of the program.
func (m *Machine) Peek(address int) int { return m.memory[address] }

// Send queues inputs for the next run.
func (m *Machine) Send(inputs ...int) { m.in = append(m.in, inputs...) }

// Run queues some inputs, and runs until the program halts or wants one more. It
// returns the outputs on the way, which the next run overwrites.
func (m *Machine) Run(inputs ...int) ([]int, error) { return m.RunFor(m.program.steps, inputs...) }

// RunFor is [Machine.Run] that gives up with [ErrSteps] after some steps, even if
// the budget has more.
func (m *Machine) RunFor(steps int, inputs ...int) ([]int, error) {
	m.in, m.out = append(m.in, inputs...), m.out[:0]
	steps = min(steps, m.program.steps)
	left, err := m.execute(steps)
	m.program.steps -= steps - left
	m.in, m.read = m.in[:copy(m.in, m.in[m.read:])], 0
	return m.out, err
}

// Finish is [Machine.Run] for a program that must halt on those inputs.
func (m *Machine) Finish(inputs ...int) ([]int, error) {
	out, err := m.Run(inputs...)
	if err == nil && !m.halted {
		err = errors.New("the program wants more input than the puzzle gives it")
	}
	return out, err
}

// execute takes at most some steps, and returns how many are left.
func (m *Machine) execute(steps int) (left int, _ error) {
	for {
		left, why, address := m.interpret(steps)
		switch why {
		case paused:
			return left, nil
		case outOfSteps:
			return left, ErrSteps
		case outOfMemory:
			if address < 0 || address >= mostWords {
				return left, fault("needs an address that is negative, or beyond 2²⁰")
			}
			more := min(address+spareWords, mostWords) - len(m.memory)
			m.memory = append(m.memory, make([]int, more)...)
			steps = left - more/copyRate
		case outOfRoom:
			if len(m.out) >= mostWords {
				return left, fault("writes yet another output, after 2²⁰ in a row")
			}
			m.out, steps = slices.Grow(m.out, len(m.out)+spareWords), left
		case overflow:
			return left, fault("has a result that does not fit in 64 bits")
		default:
			return left, fault("Intcode does not have")
		}
	}
}

func fault(what string) error {
	return fmt.Errorf("the program fails at an instruction that %s", what)
}
