package day21

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/registry"
)

const allRules = 6 + 102 // the squares of sides 2 and 3 that no turn or flip makes alike

// generate ignores the size: a book has a rule for every square.
func generate(r *rand.Rand, _ int) string {
	var b strings.Builder
	for side := uint16(2); side <= 3; side++ {
		for pixels := range uint16(1) << (side * side) {
			from := square{side, pixels}
			if turned := from.orientations(); !slices.ContainsFunc(turned[:], func(s square) bool { return s.bits < pixels }) {
				fmt.Fprintln(&b, from, "=>", square{side + 1, uint16(r.IntN(1 << ((side + 1) * (side + 1))))})
			}
		}
	}
	return b.String()
}

func (s square) String() string {
	var text []byte
	for y := range s.side {
		text = append(text, '/')
		for x := range s.side {
			text = append(text, ".#"[s.at(x, y)])
		}
	}
	return string(text[1:])
}

func isFair(in registry.Input, _ int) error {
	b, err := parse(in)
	complete := !slices.Contains(b.rules[0][:16], square{}) && !slices.Contains(b.rules[1][:], square{})
	return cmp.Or(err,
		fair.Lines(in.Text, 1, `[.#/]+ => [.#/]+`),
		fair.Want(complete && strings.Count(in.Text, "\n") == allRules, "one rule for every square"))
}
