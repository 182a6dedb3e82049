// Package day10 solves Elves Look, Elves Say: a round replaces each run of a digit with its
// length and the digit. The answers are the string's lengths after 40 rounds and after 50.
//
// Conway found that such a string soon splits into atoms that never again affect each other,
// and that only 92 kinds last, beside two for each digit that is not 1, 2 or 3. So it is
// enough to count the atoms of each kind. His splitting theorem tells where they part, so
// the kinds are found as they turn up, and the string may be any digits.
//
// For example, 13213 splits into 132 and 13: the left part always ends in 2,
// and the right becomes 1113, 3113, 132113 and so on, which never begin with 2.
//
// Time is O(rounds × kinds), for up to 100 rounds of up to 1000 digits.
package day10

import (
	_ "embed"
	"fmt"
	"strconv"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 10, Title: "Elves Look, Elves Say",
		Solver: registry.Both(parse, solve),
		Params: []registry.Param{
			{Name: "rounds1", Default: 40, Min: 0, Max: 100},
			{Name: "rounds2", Default: 50, Min: 0, Max: 100},
		},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxDigits = 1000

type game struct {
	digits           string
	rounds1, rounds2 int
}

func parse(in registry.Input) (game, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	start := s.Pos()
	digits := s.Run("0123456789", "digits")
	if len(digits) > maxDigits {
		s.WantAt(start, fmt.Sprintf("at most %d digits", maxDigits))
	}
	s.End()
	return game{digits, in.Int("rounds1"), in.Int("rounds2")}, s.Err()
}

func solve(g game) (length1, length2 int, _ error) {
	// The theorem holds after two rounds. One more goes first, since a run may be ten or more long.
	var lengths []int
	for range 3 {
		lengths, g.digits = append(lengths, len(g.digits)), say(g.digits)
	}
	atoms, decays := discover(g.digits)
	counts, next := make([]int, len(atoms)), make([]int, len(atoms))
	counts[0] = 1
	for len(lengths) <= max(g.rounds1, g.rounds2) {
		length := 0
		for kind, count := range counts {
			length += count * len(atoms[kind])
			for _, product := range decays[kind] {
				next[product] += count
			}
		}
		lengths, counts, next = append(lengths, length), next, counts
		clear(next)
	}
	return lengths[g.rounds1], lengths[g.rounds2], nil
}

// say plays one round.
func say(digits string) string {
	said := make([]byte, 0, 2*len(digits))
	for digits != "" {
		n := run(digits)
		said, digits = append(strconv.AppendInt(said, int64(n), 10), digits[0]), digits[n:]
	}
	return string(said)
}

// run returns the length of the run that a string begins with.
func run(digits string) (n int) {
	for n < len(digits) && digits[n] == digits[0] {
		n++
	}
	return n
}

// discover lists a string and all the atoms that come of it, with the atoms that a round makes of each.
func discover(digits string) (atoms []string, decays [][]int) {
	atoms = []string{digits}
	kinds := map[string]int{digits: 0}
	for i := 0; i < len(atoms); i++ {
		var products []int
		said, start := say(atoms[i]), 0
		for end := 1; end <= len(said); end++ {
			if end < len(said) && !splits(said[end-1], said[end:]) {
				continue
			}
			atom := said[start:end]
			kind, known := kinds[atom]
			if !known {
				kind, kinds[atom], atoms = len(atoms), len(atoms), append(atoms, atom)
			}
			products, start = append(products, kind), end
		}
		decays = append(decays, products)
	}
	return atoms, decays
}

// splits reports whether a string that ends in last stays apart from the rest for good. Its
// last digit never changes, so the question is whether the rest will ever begin with that.
func splits(last byte, rest string) bool {
	switch {
	case last == rest[0]:
		return false
	case isRare(last):
		return !isRare(rest[0])
	case last == '2':
		return neverBeginsWithTwo(rest)
	}
	return rest[0] == '2' && run(rest) == 2 && (len(rest) == 2 || neverBeginsWithTwo(rest[2:]))
}

// isRare reports whether a digit is one that a settled string never has as a run's length.
func isRare(digit byte) bool { return digit < '1' || digit > '3' }

// neverBeginsWithTwo knows the beginnings that fall into the cycle 1x, 111, 3x.
func neverBeginsWithTwo(digits string) bool {
	first := run(digits)
	second := run(digits[first:])
	switch digits[0] {
	case '1':
		return first == 3 || first == 1 && second == 1
	case '3':
		return first == 1 && second != 3
	}
	return isRare(digits[0]) && first == 1
}
