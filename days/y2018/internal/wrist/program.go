package wrist

import (
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
)

// A Program is instructions, and the register that is bound to their pointer.
type Program struct {
	Bound int
	Code  []Instruction
}

// Parse reads a program with its "#ip" line.
func Parse(text string) (Program, error) {
	s, p := scan.New(text), Program{Code: make([]Instruction, 0, 40)}
	s.SkipSpace()
	s.Expect("#ip")
	p.Bound = s.IntIn(0, len(Registers{})-1, "a register")
	for s.EndLine(); s.More() || len(p.Code) == 0; s.EndLine() {
		at := s.Pos()
		in := Instruction{Op(s.Keyword(names[:]...)), s.Uint(), s.Uint(), s.Uint()}
		if !in.Fits(len(Registers{})) {
			s.WantAt(at, "registers from 0 to 5")
		}
		p.Code = append(p.Code, in)
	}
	return p, s.Err()
}

// A State is all that changes as a program runs.
type State struct {
	Registers
	IP int
}

// Halted reports whether the pointer has left the program.
func (p *Program) Halted(s *State) bool { return uint(s.IP) >= uint(len(p.Code)) }

// Step runs one instruction.
func (p *Program) Step(s *State) error {
	in := p.Code[s.IP]
	s.Registers[p.Bound] = s.IP
	result := in.Result(&s.Registers)
	if result < 0 {
		return num.ErrOverflow
	}
	s.Registers[in.C] = result
	s.IP = s.Registers[p.Bound] + 1
	return nil
}

// A Watch notices that a run has come back to an earlier state, and so never
// ends. It remembers the state of each sighting whose count is a power of two.
type Watch struct {
	earlier State
	count   int
}

// Repeats takes the next state, and reports whether it proves a loop.
func (w *Watch) Repeats(s *State) bool {
	if w.count > 0 && s.IP == w.earlier.IP && s.Registers == w.earlier.Registers {
		return true
	}
	if w.count++; w.count&(w.count-1) == 0 {
		w.earlier = *s
	}
	return false
}
