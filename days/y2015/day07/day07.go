// Package day07 solves Some Assembly Required: gates of 16 bits drive named wires. Part 1
// is the signal on wire a. Part 2 forces that signal onto wire b, and reads a again.
//
// A wire's signal comes from those of its inputs, by recursion. Each is remembered, since
// wires fan out and join again so often that plain recursion would never end.
//
// Time and memory are O(wires). A wire that is needed must have a source, and must not
// depend on itself. The param wire names the one to read: a is 1, z is 26 and aa is 27.
package day07

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 7, Title: "Some Assembly Required",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "wire", Default: 1, Min: 1}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const output = 1 // the number of the wire to read

type operation uint8

const (
	none operation = iota // of a wire that has no source
	and
	or
	leftShift
	rightShift
	not
	pass
)

// An operand is the number of a wire, or a constant if that is 0.
type operand struct {
	wire     int32
	constant uint16
}

type gate struct {
	operation operation
	a, b      operand
}

type circuit struct {
	wires *names.Table
	gates []gate // by the wire that each drives
}

func parse(in registry.Input) (*circuit, error) {
	s, lines := scan.New(in.Text), strings.Count(in.Text, "\n")
	c := &circuit{wires: names.New(lines, "", wireName(in.Int("wire"))), gates: make([]gate, 2, lines+2)}
	for range s.Lines() {
		g, start, wire := c.readGate(s), s.Pos(), c.readWire(s)
		if c.gates[wire].operation != none {
			s.WantAt(start, "a wire that has no source yet")
		}
		c.gates[wire] = g
	}
	return c, s.Err()
}

func (c *circuit) number(name string) int32 {
	wire, isNew := c.wires.Number(name)
	if isNew {
		c.gates = append(c.gates, gate{})
	}
	return int32(wire)
}

// readGate reads up to the arrow, and past it.
func (c *circuit) readGate(s *scan.Scanner) (g gate) {
	if s.Accept("NOT") {
		g = gate{operation: not, a: c.readOperand(s)}
	} else if g.a, g.operation = c.readOperand(s), pass; !s.MoreInLine() || !strings.HasPrefix(s.Rest(), "->") {
		g.operation, g.b = and+operation(s.Keyword("AND", "OR", "LSHIFT", "RSHIFT")), c.readOperand(s)
	}
	s.Expect(" ->")
	return g
}

func (c *circuit) readOperand(s *scan.Scanner) operand {
	if s.MoreInLine() && s.Peek()-'0' < 10 {
		return operand{constant: uint16(s.IntIn(0, math.MaxUint16, "a signal"))}
	}
	return operand{wire: c.readWire(s)}
}

func (c *circuit) readWire(s *scan.Scanner) int32 {
	return c.number(s.Run("abcdefghijklmnopqrstuvwxyz", "a wire's name in small letters"))
}

func wireName(number int) (name string) {
	for ; number > 0; number = (number - 1) / 26 {
		name = string(rune('a'+(number-1)%26)) + name
	}
	return name
}

func part1(c *circuit) (uint16, error) { return c.read(output) }

func part2(c *circuit) (uint16, error) {
	first, err := c.read(output)
	b := c.number("b")
	if err != nil || c.gates[b].operation == none {
		return 0, cmp.Or(err, errors.New("there is no wire b to override"))
	}
	c.gates[b] = gate{operation: pass, a: operand{constant: first}}
	registry.Step("wire b is forced to %d, and all other signals are forgotten", first)
	return c.read(output)
}

// read works out the signals of the wires up to the last, and returns that of the output.
func (c *circuit) read(last int) (_ uint16, err error) {
	const unknown, pending, known = 0, 1, 2
	states, signals, named := make([]uint8, len(c.gates)), make([]uint16, len(c.gates)), sync.OnceValue(c.wires.Names)
	var signal func(operand) uint16
	signal = func(o operand) uint16 {
		switch g := &c.gates[o.wire]; {
		case o.wire == 0 || err != nil:
			return o.constant
		case states[o.wire] == pending:
			err = errors.New("a wire depends on its own signal")
		case g.operation == none:
			err = errors.New("a wire that is needed has no source")
		case states[o.wire] == unknown:
			states[o.wire] = pending
			a, b := signal(g.a), signal(g.b)
			value := [...]uint16{and: a & b, or: a | b, leftShift: a << b, rightShift: a >> b, not: ^a, pass: a}[g.operation]
			if states[o.wire], signals[o.wire] = known, value; registry.Explaining() {
				forms := [...]string{and: "%d AND %d", or: "%d OR %d", leftShift: "%d LSHIFT %d", rightShift: "%d RSHIFT %d", not: "NOT %[1]d", pass: "%[1]d"}
				registry.Step("wire %s gets %s: its signal is %d", named()[o.wire], fmt.Sprintf(forms[g.operation], a, b), value)
			}
		}
		return signals[o.wire]
	}
	for wire := range int32(last + 1) {
		signal(operand{wire: wire})
	}
	return signals[output], err
}
