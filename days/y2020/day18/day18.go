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

// A term is a number, with the parentheses around it and the operator that follows.
type term struct {
	number   int
	nests    int32 // the parentheses that open before it, less those that close behind it
	operator byte  // "+", "*", or a newline at the end of an expression
}

func parse(in registry.Input) ([]term, error) {
	terms := make([]term, 0, len(in.Text)/4)
	s := scan.New(in.Text)
	for depth := int32(0); s.More(); {
		for t := (term{}); t.operator != '\n'; terms = append(terms, t) {
			t = term{operator: '\n'}
			for s.MoreInLine() && s.AcceptByte('(') {
				t.nests++
			}
			t.number = s.Uint()
			for s.MoreInLine() && depth+t.nests > 0 && s.AcceptByte(')') {
				t.nests--
			}
			if depth += t.nests; s.Peek()-'*' <= '+'-'*' {
				t.operator = s.Peek()
				s.Skip(1)
			} else if s.MoreInLine() {
				s.Want(`"+" or "*"`)
			}
		}
		if depth > 0 {
			s.Want(`")"`)
		}
	}
	return terms, s.Err()
}

func part1(terms []term) (int, error) { return evaluate(terms, false) }
func part2(terms []term) (int, error) { return evaluate(terms, true) }

// A level is the state within one pair of parentheses.
type level struct{ factor, addend int }

func evaluate(terms []term, sumsFirst bool) (total int, _ error) {
	var c num.Checked
	outer, now := make([]level, 0, 16), level{factor: 1}
	for _, t := range terms {
		for range t.nests {
			outer, now = append(outer, now), level{factor: 1}
		}
		value := c.Add(c.Mul(now.factor, t.number), now.addend)
		for range -t.nests {
			now, outer = outer[len(outer)-1], outer[:len(outer)-1]
			value = c.Add(c.Mul(now.factor, value), now.addend)
		}
		if now.addend = value; !sumsFirst {
			now.factor = 1
		}
		if t.operator == '*' {
			now = level{factor: value}
		}
		if t.operator == '\n' {
			total, now = c.Add(total, value), level{factor: 1}
		}
	}
	return total, c.Err()
}
