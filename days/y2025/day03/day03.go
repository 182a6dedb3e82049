// Package day03 solves Lobby: from each row of digits, keep two, or for part 2
// twelve, in their order, so that they spell the largest number.
//
// An earlier digit outweighs all that follow it. So each pick is the highest digit
// that leaves enough behind it for the other picks, and of equal ones the first,
// which leaves the most. It is found by looking for the highest digit that it can be, then for
// the next: the standard library looks for one byte many times faster than a loop finds a maximum.
//
// To keep two of 38179, the first comes from 3817 and is the 8, and the second from 179.
//
// Time is O(digits × picks). The rows may differ in length.
package day03

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2025, Day: 3, Title: "Lobby",
		Solver:   solver(joltage),
		Variants: []registry.Variant{{Name: "plain", Solver: solver(plainJoltage)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const fewPicks, manyPicks = 2, 12

func solver(largest func(bank string, picks int) int) registry.Solver {
	part := func(picks int) func([]string) (int, error) {
		return func(banks []string) (sum int, _ error) {
			var c num.Checked
			for i, bank := range banks {
				if len(bank) < picks {
					return 0, fmt.Errorf("bank %d has fewer than the %d batteries to turn on", i+1, picks)
				}
				jolts := largest(bank, picks)
				if sum = c.Add(sum, jolts); registry.Explaining() {
					registry.Step("bank %d gives %d; the sum so far is %d", i+1, jolts, sum)
					registry.ShowRows(bank)
				}
			}
			return sum, c.Err()
		}
	}
	return registry.Parts(parse, part(fewPicks), part(manyPicks))
}

func parse(in registry.Input) (banks []string, _ error) {
	s := scan.New(in.Text)
	for range s.Lines() {
		if banks = append(banks, s.Run("0123456789", "a bank of digits")); s.MoreInLine() {
			s.Want("a digit")
		}
	}
	return banks, s.Err()
}

func joltage(bank string, picks int) (jolts int) {
	for digit, later := byte('9'), picks-1; later >= 0; later-- {
		choices, at := bank[:len(bank)-later], -1 // of which only the last can beat the pick before
		for digit = max(digit, choices[len(choices)-1]) + 1; at < 0; at = strings.IndexByte(choices, digit) {
			digit--
		}
		jolts, bank = 10*jolts+int(digit-'0'), bank[at+1:]
	}
	return jolts
}
