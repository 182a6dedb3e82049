package day03

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("aa \nbb", 1, "only lines of the form")
	day.Unfair("aa\n\nbb", 1, "only lines of the form")
	day.Unfair("ab\nca\nad", 2, "one item type in both compartments")
}

// relabel swaps items at random, for the sake of those that no real rucksack holds.
func relabel(r *rand.Rand, text string) string {
	var swaps []string
	for from, to := range r.Perm(len(byPriority)) {
		swaps = append(swaps, byPriority[from:from+1], byPriority[to:to+1])
	}
	return strings.NewReplacer(swaps...).Replace(text)
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(200, func(r *rand.Rand) {
		text := generate(r, 1+r.IntN(50))
		day.AgreesWithPlain(text)
		day.AgreesWithPlain(relabel(r, text))
	})
	for _, text := range []string{"ab", "abab", "aa\naa\nbb", "abab\nabab\nabab"} { // with no answer, or several
		day.AgreesWithPlain(text)
	}
}

func TestSmallest(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "ZZ", 1, 52)
	daytest.Want(day, "ab\nca\nad", 2, 1)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(" ", 1, "want an item")
	day.Rejects("aa\naba", 2, "even number of items")
	day.Rejects("aa\nabcdé-fghij", 2, `want an item (a to z or A to Z), got "é-fghij"`)
	day.Rejects("a_a", 1, "want an item")
	day.Fails("aa\n\nab", 1, "line 3: want one item type in both compartments, got 0")
	day.Fails("abab", 1, "got 2")
	day.Fails("aa\naa\naa\naa", 2, "line 4: want three rucksacks in the last group, got 1")
	day.Fails("aa\naa\nbb", 2, "want one badge")
	for _, text := range []string{"a!ab", "aba!", "aa!"} {
		day.Rejects(text, 1, "want an item")
	}
	day.Survives("example")
}
