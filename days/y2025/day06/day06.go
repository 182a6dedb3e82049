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
	rows, width := make([]string, 0, 8), 0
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
	s := sheet{grid.New(width, last, byte(' ')), make([]problem, 0, len(rows[last])-strings.Count(rows[last], " "))}
	filled := make([]byte, width+1) // 0 for a column without a digit
	for y, row := range rows[:last] {
		for x, cell := range []byte(row) {
			if uint64(0x3ff<<'0'|1<<' ')>>cell&1 == 0 { // that has a bit for each digit, and for the space
				return fail(y, "a digit or a space", fmt.Sprintf("%q in column %d", row[x:x+1], x+1))
			}
			filled[x] |= cell - ' '
		}
		copy(s.digits.Row(y), row)
	}
	signs := rows[last] + strings.Repeat(" ", width+1-len(rows[last]))
	for left, right := 0, 0; right <= width; left, right = right+1, right+1 {
		for filled[right]|(signs[right]^' ') != 0 {
			right++
		}
		if sign := strings.Trim(signs[left:right], " "); left < right {
			if sign != "+" && sign != "*" || slices.Max(filled[left:right]) == 0 {
				return fail(last, fmt.Sprintf("one sign (+ or *) below numbers in columns %d to %d", left+1, right), strconv.Quote(sign[:min(len(sign), 24)]))
			}
			s.problems = append(s.problems, problem{left, right - left, sign[0]})
		}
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
		result := int('+' - p.sign) // 0 for a sum, and 1 for a product
		for line := range lines {
			n, runs := number(&c, s.digits.Cells[p.left+line*between:], length, along)
			switch {
			case runs > 1 && !downward:
				return 0, fmt.Errorf("problem %d has two numbers in one row", i+1)
			case p.sign == '+':
				result = c.Add(result, n)
			case runs > 0:
				result = c.Mul(result, n)
			}
			if registry.Explaining() && runs > 0 {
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
func number(c *num.Checked, cells []byte, length, step int) (n, runs int) {
	for i, before := 0, 0; i < length*step; i += step {
		isDigit, value := int(cells[i]>>4&1), int(cells[i]&15) // both are 0 for a space
		if n >= 1e17 {
			c.Add(c.Mul(n, 1+9*isDigit), value) // only to notice an overflow
		}
		n, runs, before = n*(1+9*isDigit)+value, runs+isDigit&^before, isDigit
	}
	return n, runs
}
