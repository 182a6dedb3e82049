// Package day03 solves Gear Ratios: numbers and symbols lie on a map. Part 1 adds up
// the numbers that touch a symbol, also at a corner. Part 2 adds up, for each "*"
// that touches exactly two numbers, their product.
//
// Each number looks once at the frame of cells around it. A border of dots around
// the map spares it any test for the edge.
//
// Time and memory are O(cells). A symbol is any punctuation but ".", a "-" is never
// a sign, and a number has at most nine digits.
package day03

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 3, Title: "Gear Ratios",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const mostDigits = 9 // so that a product fits

var format = flat.Format{
	Cells: "0123456789.!\"#$%&'()*+,-/:;<=>?@[\\]^_`{|}~", Want: `a digit, a symbol or "."`, Border: '.',
}

type schematic struct {
	flat.Grid
	contacts []contact // in the reading order of their numbers
}

// A contact is a number and a symbol that touch. Each is known by its first cell.
type contact struct{ number, symbol, value int }

func isDigit(c byte) bool { return c-'0' < 10 }

func parse(in registry.Input) (schematic, error) {
	g, err := format.Parse(in.Text)
	if err != nil {
		return schematic{}, err
	}
	s := schematic{g, make([]contact, 0, len(g.Cells)/16)}
	for at := 0; at < len(g.Cells); at++ {
		if !isDigit(g.Cells[at]) {
			continue
		}
		start, value := at, 0
		for ; isDigit(g.Cells[at]); at++ {
			value = 10*value + int(g.Cells[at]-'0')
		}
		if at-start > mostDigits {
			return s, g.Error(start, fmt.Sprintf("a number of at most %d digits", mostDigits), fmt.Sprint(at-start))
		}
		s.lookAround(start, at, value)
	}
	return s, nil
}

// lookAround notes the contacts of the number that fills the cells from start up to end.
func (s *schematic) lookAround(start, end, value int) {
	for row := -s.Stride; row <= s.Stride; row += s.Stride {
		first := row + start - 1
		for i, c := range s.Cells[first : row+end+1] {
			if c != '.' && !isDigit(c) {
				s.contacts = append(s.contacts, contact{start, first + i, value})
			}
		}
	}
}

func part1(s schematic) (sum int, _ error) {
	for i, c := range s.contacts {
		if i == 0 || c.number != s.contacts[i-1].number {
			if sum += c.value; registry.Explaining() && registry.Step("%d touches a %c", c.value, s.Cells[c.symbol]) {
				s.show(c)
			}
		}
	}
	registry.Step("the part numbers add up to %d", sum)
	return sum, nil
}

func part2(s schematic) (sum int, _ error) {
	touching := make([]uint8, len(s.Cells))
	for _, c := range s.contacts {
		touching[c.symbol]++
	}
	var checked num.Checked
	firsts := make([]int32, len(s.Cells)) // one more than the first number of each gear, once that has come
	for _, c := range s.contacts {
		if first := int(firsts[c.symbol]) - 1; first >= 0 {
			sum = checked.Add(sum, first*c.value)
			if registry.Explaining() && registry.Step("a gear touches %d and %d: its ratio is %d", first, c.value, first*c.value) {
				s.show(c)
			}
		} else if s.Cells[c.symbol] == '*' && touching[c.symbol] == 2 {
			firsts[c.symbol] = int32(c.value + 1)
		}
	}
	registry.Step("the gear ratios add up to %d", sum)
	return sum, checked.Err()
}

// show draws the map under the latest step, and marks the symbol of a contact.
func (s *schematic) show(c contact) {
	registry.ShowRows(slices.Collect(slices.Chunk(s.Cells[s.Index(0, 0):s.Index(0, s.Height)], s.Stride))...)
	registry.Mark(0, geom.Pt(s.XY(c.symbol)))
}
