// Package day03 solves Binary Diagnostic. Part 1 takes the commoner bit of each
// column of a list of binary numbers, and the rarer. Part 2 narrows the list column
// by column to the numbers with the commoner bit, or the rarer, until one is left.
//
// Time is O(numbers × width), for a width of up to 31 bits. Part 1 refuses a column
// with a tie, for which it has no rule. In part 2, a column in which all the
// remaining numbers agree rules none of them out.
package day03

import (
	_ "embed"
	"fmt"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 3, Title: "Binary Diagnostic",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxWidth = 31 // so that a product of two numbers fits

var format = flat.Format{Cells: "01", Want: `"0" or "1"`}

type report struct {
	numbers []int
	width   int
}

func parse(in registry.Input) (report, error) {
	rows, err := format.Rows(in.Text)
	if err != nil {
		return report{}, err
	}
	r := report{make([]int, len(rows)), len(rows[0])}
	if r.width > maxWidth {
		return report{}, scan.RowError(in.Text, 0, fmt.Sprint("at most ", maxWidth, " bits"), fmt.Sprint(r.width))
	}
	for i, row := range rows {
		r.numbers[i] = int(bits.Reverse64(swar.Mask(row, '1')) >> (64 - r.width))
	}
	return r, nil
}

func part1(r report) (int, error) {
	gamma := 0
	for bit := r.width - 1; bit >= 0; bit-- {
		ones := countOnes(r.numbers, bit)
		if registry.Explaining() {
			registry.Step("column %d has a 1 in %d of the %d numbers", r.width-bit, ones, len(r.numbers))
		}
		switch zeros := len(r.numbers) - ones; {
		case ones == zeros:
			return 0, fmt.Errorf("column %d has as many zeros as ones, so neither is the commoner", r.width-bit)
		case ones > zeros:
			gamma |= 1 << bit
		}
	}
	epsilon := 1<<r.width - 1 - gamma
	registry.Step("gamma is %0*b and epsilon %0*b: %d × %d = %d", r.width, gamma, r.width, epsilon, gamma, epsilon, gamma*epsilon)
	return gamma * epsilon, nil
}

func part2(r report) (int, error) {
	oxygen, _ := r.rating(true)
	carbon, _ := r.rating(false)
	registry.Step("the oxygen rating %d × the CO2 rating %d = %d", oxygen, carbon, oxygen*carbon)
	return oxygen * carbon, nil
}

// rating narrows the numbers to one, by the commoner bit or by the rarer. In a tie, 1 counts as
// the commoner. It also reports whether it came to a column in which all that were left agreed.
func (r report) rating(commoner bool) (_ int, unanimous bool) {
	left := slices.Clone(r.numbers)
	for bit := r.width - 1; bit >= 0 && len(left) > 1; bit-- {
		ones, kept := countOnes(left, bit), 0
		keepOnes := ones == len(left) || ones > 0 && (2*ones >= len(left)) == commoner
		for _, n := range left { // each is written, and kept by counting it, which needs no branch
			if left[kept] = n; (n>>(bit&63)&1 == 1) == keepOnes {
				kept++
			}
		}
		left, unanimous = left[:kept], unanimous || kept == len(left)
		if registry.Explaining() {
			registry.Step("column %d keeps those with a %d: %d left, such as %0*b", r.width-bit, left[0]>>bit&1, len(left), r.width, left[0])
		}
	}
	return left[0], unanimous
}

func countOnes(numbers []int, bit int) (ones int) {
	for _, n := range numbers {
		ones += n >> (bit & 63) & 1
	}
	return ones
}
