// Package day14 solves Space Stoichiometry: reactions turn chemicals into others, in whole
// batches. Part 1 wants the ore for one unit of fuel, and part 2 the fuel that a trillion
// units of ore give.
//
// If a chemical is made only after everything that uses it has placed its order, there are
// no leftovers to track: one division gives its batches. More fuel never takes less ore,
// so part 2 is a binary search.
//
// If A comes in batches of 10, and two reactions want 3 and 4 of it, the sum of 7 is rounded
// up once, to one batch. Rounding each order on its own would make two.
//
// Time is O(ingredients) for each amount of fuel that is tried.
package day14

import (
	_ "embed"
	"errors"
	"slices"
	"sort"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/days/kit/search"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 14, Title: "Space Stoichiometry",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	ore, fuel     = 0, 1 // the numbers of those chemicals
	cargo         = 1_000_000_000_000
	largestAmount = cargo
)

type portion struct{ amount, chemical int }

type reaction struct {
	yield       int // 0 if nothing makes the chemical
	ingredients []portion
	name        string
}

// A factory has the reaction for each chemical.
type factory []reaction

func parse(in registry.Input) (factory, error) {
	s := scan.New(in.Text)
	numbers, f := names.New(60, []string{ore: "ORE", fuel: "FUEL"}...), make(factory, 2)
	var name string // of the last portion
	readPortion := func() portion {
		amount := s.IntIn(1, largestAmount, "an amount")
		name = s.Word("a chemical")
		number, isNew := numbers.Number(name)
		if isNew {
			f = append(f, reaction{})
		}
		return portion{amount, number}
	}
	for s.More() {
		start, ingredients := s.Pos(), []portion{readPortion()}
		for s.Accept(",") {
			ingredients = append(ingredients, readPortion())
		}
		s.Expect("=>")
		product := readPortion()
		if product.chemical == ore || f[product.chemical].yield != 0 {
			s.WantAt(start, "a reaction that makes neither ORE nor what another makes")
		}
		f[product.chemical] = reaction{product.amount, ingredients, name}
		s.EndLine()
	}
	if f[fuel].yield == 0 {
		s.Want("a reaction that makes FUEL")
	}
	return f, s.Err()
}

// schedule lists what goes into fuel, each chemical before its ingredients, and without ore.
func (f factory) schedule() ([]int, error) {
	order, ok := search.Topological(func(chemical int, visit func(int)) {
		for _, p := range f[chemical].ingredients {
			if p.chemical != ore {
				visit(p.chemical)
			}
		}
	}, fuel)
	if !ok {
		return nil, errors.New("a chemical is needed to make itself")
	}
	if slices.ContainsFunc(order, func(chemical int) bool { return f[chemical].yield == 0 }) {
		return nil, errors.New("FUEL needs a chemical that no reaction makes")
	}
	return order, nil
}

func (f factory) oreFor(units int, order []int, checked *num.Checked) int {
	needs := make([]int, len(f))
	needs[fuel] = units
	for _, chemical := range order {
		batches := num.CeilDiv(needs[chemical], f[chemical].yield)
		if registry.Explaining(1) {
			registry.Step("%d %s are needed in all: make %d × %d", needs[chemical], f[chemical].name, batches, f[chemical].yield)
		}
		for _, p := range f[chemical].ingredients {
			needs[p.chemical] = checked.Add(needs[p.chemical], checked.Mul(batches, p.amount))
		}
	}
	if registry.Explaining() {
		registry.Step("%d FUEL takes %d ORE", units, needs[ore])
	}
	return needs[ore]
}

func part1(f factory) (int, error) {
	var checked num.Checked
	order, err := f.schedule()
	if err != nil {
		return 0, err
	}
	total := f.oreFor(1, order, &checked)
	return total, checked.Err()
}

func part2(f factory) (int, error) {
	var checked num.Checked
	order, err := f.schedule()
	if err != nil {
		return 0, err
	}
	affords := func(units int) bool { return f.oreFor(units, order, &checked) <= cargo && checked.Err() == nil }
	// Leftovers only help, so this much can be made.
	enough := cargo / max(1, f.oreFor(1, order, &checked))
	tooMuch := enough + 1
	for affords(tooMuch) {
		enough, tooMuch = tooMuch, checked.Mul(tooMuch, 2)
	}
	if err := checked.Err(); err != nil {
		return 0, err
	}
	enough += sort.Search(tooMuch-enough-1, func(i int) bool { return !affords(enough + 1 + i) })
	registry.Step("the most fuel for a trillion ORE is %d", enough)
	return enough, nil
}
