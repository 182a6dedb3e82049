// Package day19 solves Medicine for Rudolph: rules replace a piece of a molecule. Part 1
// counts the different molecules that one replacement makes of the medicine. Part 2 is the
// fewest replacements that make the medicine from "e".
//
// Real rules have a shape. Think of Rn and Ar as brackets, and of Y as a comma: a rule turns
// one element into two, or into one with a bracketed list. Let brackets weigh 0, a comma -1
// and any other element 1. Then every rule adds exactly 1, so the medicine's weight tells
// the number of steps, whichever they are. It remains to check that there are any: see
// grammar.go. Rules of any other shape go to the plain solver, which searches backward.
// The shape, and the count that follows from it, are Askalski's observation.
//
// For example:
//
//	Zn Rn W Y K Ar W
//	 1  0 1 -1 1 0 1   weighs 3 and e weighs 1, so it takes 2 steps
//
// Part 1 takes O(length × replacements). It and the search each give up after writing
// 64 MB of molecules.
package day19

import (
	_ "embed"
	"encoding/binary"
	"errors"
	"iter"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 19, Title: "Medicine for Rudolph",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	electron = "e"
	maxBytes = 64 << 20
	overhead = 64 // bytes that keeping a molecule is counted as
)

var (
	errUnmakeable = errors.New("the rules cannot make the medicine from e")
	errTooMany    = errors.New("there are too many molecules to try")
)

type rule struct{ from, to string }

type recipe struct {
	rules    []rule
	medicine string
}

func parse(in registry.Input) (r recipe, _ error) {
	s := scan.New(in.Text)
	for r.medicine == "" && s.Err() == nil {
		unwrap.While(s, func(before, line string) bool { return !strings.Contains(before+line, "=") })
		if molecule := s.Word("a rule or the medicine"); s.MoreInLine() || len(r.rules) == 0 {
			s.Expect("=>")
			r.rules = append(r.rules, rule{molecule, s.Word("a molecule")})
		} else {
			r.medicine = molecule
		}
		s.EndLine()
	}
	s.End()
	return r, s.Err()
}

// part1 tells a product from all others by a key: its length, the place where it first differs from the
// medicine, and enough of it from there to cover any replacement. The rest is the medicine's end.
func part1(r recipe) (int, error) {
	longest, work := 0, 0
	for _, each := range r.rules {
		longest = max(longest, len(each.to))
	}
	keys := make(map[string]struct{}, 3*len(r.medicine)/2)
	var product, key []byte
	for _, each := range r.rules {
		for at := range places(r.medicine, each.from) {
			product = append(append(append(product[:0], r.medicine[:at]...), each.to...), r.medicine[at+len(each.from):]...)
			if work += len(product) + overhead; work > maxBytes {
				return 0, errTooMany
			}
			for at < min(len(product), len(r.medicine)) && product[at] == r.medicine[at] {
				at++
			}
			key = binary.AppendUvarint(binary.AppendUvarint(key[:0], uint64(len(product))), uint64(at))
			key = append(key, product[at:min(at+longest, len(product))]...)
			keys[string(key)] = struct{}{}
		}
	}
	return len(keys), nil
}

// places yields each place where a molecule has a piece, even if they overlap.
func places(molecule, piece string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; ; at++ {
			skip := strings.Index(molecule[at:], piece)
			if at += skip; skip < 0 || !yield(at) {
				return
			}
		}
	}
}

func part2(r recipe) (int, error) {
	if g, ok := shaped(r); ok {
		return g.steps()
	}
	return plain2(r)
}
