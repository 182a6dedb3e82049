// Package day13 solves Distress Signal: packets are nested lists of numbers. We
// find the pairs that are in order, then where two dividers would sort among all.
//
// No tree is built and nothing is sorted. Packets are compared as text, which
// mostly ends within a few bytes, and a divider's place is one more than the count
// of packets before it. Time is O(bytes), for any depth and any size of number.
//
// Where a number meets a list, the list's opening bracket is skipped, and its closing
// one is expected just after the number. So 3 ties with [3], and comes before [3,1].
//
// A pair of equal packets is not in order. A packet equal to a divider leaves the
// decoder key undefined, so part 2 refuses it.
package day13

import (
	"cmp"
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 13, Title: "Distress Signal",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

type signal struct {
	packets []string // well-formed, without blanks
	text    string   // the source, for errors
}

func part1(s signal) (int, error) {
	sum := 0
	for i := 0; i < len(s.packets); i += 2 {
		if compare(s.packets[i], s.packets[i+1]) < 0 {
			sum += i/2 + 1
		}
	}
	return sum, nil
}

func part2(s signal) (int, error) {
	first, second := 1, 2
	for i, packet := range s.packets {
		two, six := compare(packet, "[[2]]"), compare(packet, "[[6]]")
		if two == 0 || six == 0 {
			return 0, scan.RowError(s.text, i, "a packet that sorts before or after each divider", "one that ties")
		}
		if two < 0 {
			first++
		}
		if six < 0 {
			second++
		}
	}
	return first * second, nil
}

// compare returns a negative number if left comes first, and a positive one if right does.
func compare(left, right string) int {
	// A number that meets a list is wrapped in one. These count the brackets that
	// each side would have to close after its number.
	var leftWraps, rightWraps int
	for i, j := 0, 0; i < len(left); {
		switch l, r := left[i], right[j]; {
		case isDigit(l) && isDigit(r):
			a, b := number(left[i:]), number(right[j:])
			if order := compareNumbers(a, b); order != 0 {
				return order
			}
			i, j = i+len(a), j+len(b)
			for ; leftWraps > 0; leftWraps, j = leftWraps-1, j+1 {
				if right[j] != ']' {
					return -1
				}
			}
			for ; rightWraps > 0; rightWraps, i = rightWraps-1, i+1 {
				if left[i] != ']' {
					return +1
				}
			}
		case l == r:
			i, j = i+1, j+1
		case l == ']':
			return -1
		case r == ']':
			return +1
		case r == '[':
			leftWraps, j = leftWraps+1, j+1
		default:
			rightWraps, i = rightWraps+1, i+1
		}
	}
	return 0
}

func isDigit(c byte) bool { return c-'0' < 10 }

// number returns the digits that the rest of a packet starts with.
func number(rest string) string {
	n := 1
	for isDigit(rest[n]) {
		n++
	}
	return rest[:n]
}

func compareNumbers(a, b string) int {
	a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
	return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}
