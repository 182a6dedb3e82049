// Package day06 solves Trash Compactor: sums and products stand side by side on a
// sheet, each with its sign below it. Part 1 reads a problem's numbers along its rows,
// and part 2 down its columns.
//
// The parser only finds the blank columns between the problems. The two parts are then
// one routine, which reads a number from each line of a block, with the steps along a
// line and between lines swapped. Adding and multiplying do not care for the order.
//
//	12   Along the rows this is 12 * 3.
//	 3   Down the columns it is 1 * 23.
//	*
//
// Time and memory are O(cells). A sheet may have any number of rows, and need not have
// the spaces at their ends. A result beyond 64 bits is an error.
package day06

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 6, Title: "Trash Compactor",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// mostCells bounds a sheet, which short rows can make far larger than its text.
const mostCells = 1 << 27

type sheet struct {
	digits   grid.Grid[byte] // the rows above the signs, filled out with spaces
	problems []problem
}

type problem struct {
	left, width int
	sign        byte
}

func parse(in registry.Input) (sheet, error) {
	var rows []string
	width := 0
	for line := range strings.Lines(in.Text) {
		if row := strings.TrimRight(line, " \t\n"); row != "" {
			rows, width = append(rows, row), max(width, len(row))
		}
	}
	last := len(rows) - 1
	fail := func(y int, want, got string) (sheet, error) { return sheet{}, scan.RowError(in.Text, y, want, got) }
	switch {
	case last < 1:
		return fail(0, "rows of numbers and then a row of signs", "fewer than two rows")
	case last*width > mostCells:
		return fail(0, fmt.Sprint("a sheet of at most ", mostCells, " cells"), "a larger one")
	}
	s := sheet{
		digits:   grid.New(width, last, byte(' ')),
		problems: make([]problem, 0, strings.Count(rows[last], "+")+strings.Count(rows[last], "*")),
	}
	var isAllowed [256]bool
	for _, cell := range " 0123456789" {
		isAllowed[cell] = true
	}
	filled := make([]byte, width+1) // 0 for a column without a digit
	for y, row := range rows[:last] {
		for x, cell := range []byte(row) {
			if !isAllowed[cell] {
				return fail(y, "a digit or a space", fmt.Sprintf("%q in column %d", row[x:x+1], x+1))
			}
			filled[x] |= cell - ' '
		}
		copy(s.digits.Row(y), row)
	}
	signs := rows[last] + strings.Repeat(" ", width+1-len(rows[last]))
	for left, right := 0, 0; right <= width; right++ {
		if filled[right] != 0 || signs[right] != ' ' {
			continue
		} else if left < right {
			sign := strings.Trim(signs[left:right], " ")
			if sign != "+" && sign != "*" || slices.Max(filled[left:right]) == 0 {
				return fail(last, fmt.Sprintf("one sign (+ or *) below numbers in columns %d to %d", left+1, right), strconv.Quote(sign[:min(len(sign), 24)]))
			}
			s.problems = append(s.problems, problem{left, right - left, sign[0]})
		}
		left = right + 1
	}
	return s, nil
}

func part1(s sheet) (int, error) { return s.total(false) }
func part2(s sheet) (int, error) { return s.total(true) }

func (s sheet) total(downward bool) (total int, _ error) {
	var c num.Checked
	for i, p := range s.problems {
		lines, between, length, along := s.digits.Height, s.digits.Width, p.width, 1
		if downward {
			lines, between, length, along = length, along, lines, between
		}
		result := 0
		if p.sign == '*' {
			result = 1
		}
		for line := range lines {
			n, runs := number(&c, s.digits.Cells[p.left+line*between:], length, along)
			switch {
			case runs == 0:
				continue
			case runs > 1 && !downward:
				return 0, fmt.Errorf("problem %d has two numbers in one row", i+1)
			case p.sign == '*':
				result = c.Mul(result, n)
			default:
				result = c.Add(result, n)
			}
			if registry.Explaining() {
				registry.Step("problem %d has the number %d", i+1, n)
			}
		}
		if total = c.Add(total, result); registry.Explaining() {
			registry.Step("with %c they make %d; the total so far is %d", p.sign, result, total)
		}
	}
	return total, c.Err()
}

// number reads the digits in length cells that lie a step apart, and counts their runs.
// Where the spaces are cannot be foreseen, so the test for one only selects values, which needs no branch.
func number(c *num.Checked, cells []byte, length, step int) (n, runs int) {
	afterSpace := 1
	for i := range length {
		cell := cells[i*step]
		longer := 10*n + int(cell-'0')
		if n >= math.MaxInt/10 && cell != ' ' {
			longer = c.Add(c.Mul(n, 10), int(cell-'0'))
		}
		space := 1
		if cell != ' ' {
			n = longer
			runs += afterSpace
			space = 0
		}
		afterSpace = space
	}
	return n, runs
}
