// Package day15 solves Science for Hungry People: share 100 teaspoons among ingredients.
// A recipe scores the product of its four property totals, or 0 if one is negative. Part 1
// is the best score, and part 2 the best at exactly 500 calories.
//
// The bowl starts full of the last ingredient, and the search swaps teaspoons of that for each
// of the others in turn. The last of those swaps leaves a line of recipes, which need not all
// be tried. In part 2 a division finds the one that has the calories. Otherwise the score rises
// along the line to one peak and then falls, as does any product of positive linear factors. So
// the search climbs to the peak from where that of the line before was, which is seldom far.
//
// Time is O(100ⁿ⁻²) lines for n ingredients, of which there may be six. A property
// is from -100 to 100.
package day15

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 15, Title: "Science for Hungry People",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	teaspoons, meal             = 100, 500
	maxIngredients, maxProperty = 6, 100
)

var errNoMeal = errors.New("no recipe has exactly 500 calories")

// A mix is the totals of some teaspoons. An ingredient is a mix of one.
type mix struct{ capacity, durability, flavor, texture, calories int }

func (m *mix) add(n int, o *mix) {
	m.capacity += n * o.capacity
	m.durability += n * o.durability
	m.flavor += n * o.flavor
	m.texture += n * o.texture
	m.calories += n * o.calories
}

func parse(in registry.Input) (ingredients []mix, _ error) {
	s := scan.New(in.Text)
	property := func(label string) int {
		s.Expect(label)
		return s.IntIn(-maxProperty, maxProperty, "a property")
	}
	for range s.Lines() {
		if len(ingredients) == maxIngredients {
			s.Want(fmt.Sprintf("at most %d ingredients", maxIngredients))
		}
		s.Word("an ingredient's name")
		ingredients = append(ingredients, mix{
			property(": capacity"), property(", durability"), property(", flavor"), property(", texture"), property(", calories"),
		})
	}
	return ingredients, s.Err()
}

func part1(ingredients []mix) (int, error) { return bestScore(ingredients, false), nil }

func part2(ingredients []mix) (int, error) {
	if score := bestScore(ingredients, true); score >= 0 {
		return score, nil
	}
	return 0, errNoMeal
}

type recipeSearch struct {
	isMeal     bool
	bowl       mix
	best, peak int // the peak is that of the latest line
}

// bestScore returns -1 if there is no recipe.
func bestScore(ingredients []mix, isMeal bool) int {
	last := &ingredients[len(ingredients)-1]
	swaps := slices.Clone(ingredients[:max(1, len(ingredients)-1)]) // a lone ingredient is swapped for itself
	for i := range swaps {
		swaps[i].add(-1, last)
	}
	r := recipeSearch{isMeal: isMeal, best: -1}
	r.bowl.add(teaspoons, last)
	r.share(teaspoons, swaps)
	return r.best
}

// share tries the ways to swap some of the teaspoons that are left, and leaves the bowl as it was.
func (r *recipeSearch) share(left int, swaps []mix) {
	switch swap, lacking := &swaps[0], meal-r.bowl.calories; {
	case len(swaps) > 1:
		for n := range left + 1 {
			r.share(left-n, swaps[1:])
			r.bowl.add(1, swap)
		}
		r.bowl.add(-left-1, swap)
	case !r.isMeal || swap.calories == 0 && lacking == 0:
		r.climb(left, swap)
	case swap.calories != 0 && lacking%swap.calories == 0:
		if n := lacking / swap.calories; 0 <= n && n <= left {
			r.best = max(r.best, 0, r.bowl.height(n, swap))
		}
	}
}

// climb finds the best of the recipes with up to left swaps of one kind.
func (r *recipeSearch) climb(left int, swap *mix) {
	n := min(r.peak, left)
	top := r.bowl.height(n, swap)
	for step := -1; step <= 1; step += 2 {
		for 0 <= n+step && n+step <= left && r.bowl.height(n+step, swap) > top {
			n, top = n+step, r.bowl.height(n+step, swap)
		}
	}
	r.best, r.peak = max(r.best, 0, top), n
}

// height returns the score after n swaps. In place of 0 it returns the lowest
// total, which rises toward the recipes that do score.
func (m *mix) height(n int, o *mix) int {
	a, b, c, d := m.capacity+n*o.capacity, m.durability+n*o.durability, m.flavor+n*o.flavor, m.texture+n*o.texture
	if lowest := min(a, b, c, d); lowest < 0 {
		return lowest
	}
	return a * b * c * d
}
