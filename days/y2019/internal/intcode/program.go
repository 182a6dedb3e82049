// Package intcode runs the programs of 2019: lists of numbers that are both code and
// data, with ten operations and three ways to name an operand.
//
// A [Machine] runs until it halts or lacks an input, and hands back what it wrote on
// the way. So a solver talks to one, or to fifty, in an ordinary loop, with no
// goroutine or channel, and may copy one to try a move and take it back.
//
// A bad program gets an error. All the machines of a [Program] draw on one budget of
// steps, each has at most 2²⁰ words, and a sum or product must fit in 64 bits.
package intcode

import (
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// Params returns the params of a day that calls [Parse]: its own, and the budget of
// steps. The default is twenty times what any real part needs.
func Params(own ...registry.Param) []registry.Param {
	return append(own, registry.Param{Name: "steps", Default: 30_000_000, Min: 1, Max: 1 << 40})
}

// A Program is code, and the steps that are left to run it. Neither it nor its
// machines are for several goroutines at once.
type Program struct {
	Code  []int // a change shows in the machines that start afterwards
	steps int
}

// Parse reads numbers with commas between them. The line may be wrapped.
func Parse(in registry.Input) (*Program, error) {
	s := scan.New(in.Text)
	code := make([]int, 0, min(strings.Count(in.Text, ",")+1, mostWords))
	unwrap.Line(s)
	for more := true; more; more = s.AcceptByte(',') || s.MoreInLine() && s.AcceptByte(',') {
		if s.SkipSpace(); len(code) == mostWords {
			s.Want("a program of at most " + strconv.Itoa(mostWords) + " numbers")
		}
		code = append(code, s.Int())
	}
	if s.MoreInLine() {
		s.Want(`","`)
	}
	s.End()
	return &Program{Code: code, steps: in.Int("steps")}, s.Err()
}

// Format writes code as an input has it.
func Format(code []int) string {
	var text []byte
	for i, word := range code {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(word), 10)
	}
	return string(text) + "\n"
}
