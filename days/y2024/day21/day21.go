// Package day21 solves Keypad Conundrum: a door code is typed by a robot that is
// steered through a chain of 2 (part 1) or 25 (part 2) more robots. A code's
// complexity is its number times the fewest presses that we need to type it.
//
// Whenever a robot presses a key, all the robots behind it rest on A. So the cost
// of going from one key to the next and pressing it depends on those two keys
// alone. From 3 to 5 it is the cheaper of typing <^A and ^<A on the keypad that steers
// this one. Each such cost is worked out once for each robot.
//
// Time is O(keys typed). A sum of complexities beyond 63 bits goes to the plain solver.
package day21

import (
	_ "embed"
	"math"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 21, Title: "Keypad Conundrum",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type code struct {
	keys   string // digits, and then A
	number int
}

func parse(in registry.Input) ([]code, error) {
	codes := make([]code, 0, len(in.Text)/len("029A\n"))
	s := scan.New(in.Text)
	for range s.Lines() {
		start := s.Pos()
		if s.Peek()-'0' >= 10 {
			s.Want("a code, such as 029A")
		}
		number := s.Uint()
		if !s.AcceptByte('A') {
			s.Want(`a digit or "A"`)
		}
		codes = append(codes, code{in.Text[start:s.Pos()], number})
	}
	return codes, s.Err()
}

func part1(codes []code) (string, error) { return complexity(codes, 2) }
func part2(codes []code) (string, error) { return complexity(codes, 25) }

// A keypad is its keys in rows of three, and "_" is the gap.
const doorPad, arrowPad = "789" + "456" + "123" + "_0A", "_^A" + "<v>"

func complexity(codes []code, chain int) (string, error) {
	var checked num.Checked
	sum, known := 0, make(costs, chain+1)
	for _, c := range codes {
		sum = checked.Add(sum, checked.Mul(c.number, known.typing(doorPad, c.keys)))
	}
	if checked.Err() != nil {
		return sumComplexities(codes, chain)
	}
	return strconv.Itoa(sum), nil
}

// costs has, for a robot and then for each behind it, how many of our presses it takes
// to move from one key to another and press that, or 0 if that is not yet known.
type costs [][len(doorPad)][len(doorPad)]int

// typing tries the routes with at most one turn. A zigzag cannot win: repeating a
// key costs one press, and changing it costs more.
func (c costs) typing(pad, keys string) (total int) {
	if len(c) == 0 {
		return len(keys)
	}
	from := strings.IndexByte(pad, 'A')
	for _, key := range []byte(keys) {
		to := strings.IndexByte(pad, key)
		if cost := &c[0][from][to]; *cost == 0 {
			dx, dy := to%3-from%3, to/3-from/3
			across, upDown := "<<"[:max(-dx, 0)]+">>"[:max(dx, 0)], "^^^"[:max(-dy, 0)]+"vvv"[:max(dy, 0)]
			if *cost = math.MaxInt; pad[from+dx] != '_' {
				*cost = c[1:].typing(arrowPad, across+upDown+"A")
			}
			if pad[to-dx] != '_' {
				*cost = min(*cost, c[1:].typing(arrowPad, upDown+across+"A"))
			}
		}
		total, from = total+c[0][from][to], to
	}
	return total
}
