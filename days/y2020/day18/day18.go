// Package day18 solves Operation Order: add up the values of expressions with +, * and
// parentheses. In part 1 the operators rank alike and go from left to right. In part 2
// + binds more tightly than *.
//
// At any point, the value so far is a factor times the next number, plus an addend. After
// "2 * 3 +" that is 1 × n + 6 in part 1, and 2 × n + 6 in part 2, and after "*" the value
// so far becomes the factor. A parenthesis puts that pair on a stack.
//
// Time is O(length). Numbers may have many digits, and parentheses any depth.
package day18

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 18, Title: "Operation Order",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A level is the state within one pair of parentheses. After a number, the addend is the value so far.
type level struct{ factor, addend int }

// blank is a level before its first number.
var blank = level{factor: 1}

// A calculator follows the rules of one part.
type calculator struct {
	now   level
	outer []level
	total int // of the finished expressions
	num.Checked
}

func (c *calculator) enter(number int) {
	c.now.addend = c.Add(c.Mul(c.now.factor, number), c.now.addend)
}

func (c *calculator) open() {
	c.outer = append(c.outer, c.now)
	c.now = blank
}

func (c *calculator) close() {
	value, last := c.now.addend, len(c.outer)-1
	c.now, c.outer = c.outer[last], c.outer[:last]
	c.enter(value)
}

func (c *calculator) addToTotal() { c.total = c.Add(c.total, c.now.addend) }

// homework is worked out while it is read, by the rules of both parts.
type homework struct{ inOrder, sumsFirst calculator }

func parse(in registry.Input) (homework, error) {
	var inOrder, sumsFirst calculator
	s := scan.New(in.Text)
	for s.More() {
		inOrder.now, sumsFirst.now = blank, blank
		for more := true; more; {
			for s.MoreInLine() && s.AcceptByte('(') {
				inOrder.open()
				sumsFirst.open()
			}
			number := s.Uint()
			inOrder.enter(number)
			sumsFirst.enter(number)
			for s.MoreInLine() && len(inOrder.outer) > 0 && s.AcceptByte(')') {
				inOrder.close()
				sumsFirst.close()
			}
			switch {
			case s.AcceptByte('+'):
				inOrder.now.factor = 1
			case s.AcceptByte('*'):
				inOrder.now = level{factor: inOrder.now.addend}
				sumsFirst.now = level{factor: sumsFirst.now.addend}
			default:
				more = false
			}
		}
		if s.MoreInLine() {
			s.Want(`"+" or "*"`)
		} else if len(inOrder.outer) > 0 {
			s.Want(`")"`)
		}
		inOrder.addToTotal()
		sumsFirst.addToTotal()
	}
	return homework{inOrder, sumsFirst}, s.Err()
}

func part1(h homework) (int, error) { return h.inOrder.total, h.inOrder.Err() }
func part2(h homework) (int, error) { return h.sumsFirst.total, h.sumsFirst.Err() }
