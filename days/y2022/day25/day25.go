// Package day25 solves Full of Hot Air: add up numbers written in SNAFU, which is
// base 5 with digits from -2 to 2, and give the sum in SNAFU too.
//
// No number is ever converted. They are added as on paper: each column is
// totalled, and one pass from the right settles the carries. So nothing can
// overflow, and numbers may be negative or of any length. Time is O(digits).
//
// With = for -2 and - for -1, 12 + 2 has the column totals 1 and 4. A 4 is 5 - 1, so it
// leaves - and carries 1: the sum is 2-.
package day25

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 25, Title: "Full of Hot Air",
		Solver:   registry.Part1(parse, part1),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Part1(parse, plain1)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// digits are those for -2 to 2.
const digits = "=-012"

var values = [256]int8{'=': -2, '-': -1, '1': 1, '2': 2}

func parse(in registry.Input) ([]string, error) {
	const want = "one number a line, in the digits 2, 1, 0, - and ="
	numbers, s := make([]string, 0, strings.Count(in.Text, "\n")), scan.New(in.Text)
	for range s.Lines() {
		if numbers = append(numbers, s.Run(digits, want)); s.MoreInLine() {
			s.Want(want)
		}
	}
	return numbers, s.Err()
}

func part1(numbers []string) (string, error) {
	longest := len(slices.MaxFunc(numbers, func(a, b string) int { return len(a) - len(b) }))
	columns := make([]int, longest)
	for _, number := range numbers {
		for i, digit := range []byte(number) {
			columns[longest-len(number)+i] += int(values[digit])
		}
	}
	return settle(columns), nil
}

// settle writes the number with the given column totals, highest first, in SNAFU.
func settle(columns []int) string {
	sum := make([]byte, 0, 32)
	for i, carry := len(columns)-1, 0; i >= 0 || carry != 0; i-- {
		if i >= 0 {
			carry += columns[i]
		}
		digit := num.Mod(carry+2, 5) // its index in digits
		sum = append(sum, digits[digit])
		carry = (carry - (digit - 2)) / 5
	}
	slices.Reverse(sum)
	return cmp.Or(strings.TrimLeft(string(sum), "0"), "0")
}
