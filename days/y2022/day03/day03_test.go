package day03

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

const byPriority = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// compartment returns size items: all of must, and the rest drawn from filler.
func compartment(r *rand.Rand, size int, must, filler []int) string {
	items := make([]byte, size)
	for i, at := range r.Perm(size) {
		item := filler[r.IntN(len(filler))]
		if i < len(must) {
			item = must[i]
		}
		items[at] = byPriority[item+1]
	}
	return string(items)
}

func TestFindsPlantedItems(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(300, func(r *rand.Rand) {
		var b strings.Builder
		var misplaced, badges int
		for range 1 + r.IntN(4) {
			items := r.Perm(52)
			badges += items[0] + 1
			for elf := range 3 {
				own, size := items[1+17*elf:][:17], 2+r.IntN(40)
				misplaced += own[0] + 1
				halves := [2]string{compartment(r, size, []int{own[0], items[0]}, own[1:9]), compartment(r, size, own[:1], own[9:])}
				first := r.IntN(2)
				b.WriteString(halves[first] + halves[1-first] + "\n")
			}
		}
		daytest.Want(day, b.String(), 1, misplaced)
		daytest.Want(day, b.String(), 2, badges)
	})
}

func TestSmallest(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "ZZ", 1, 52)
	daytest.Want(day, "ab\nca\nad", 2, 1)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(" ", 1, "want a rucksack")
	day.Rejects("aa\naba", 2, "even number of items")
	day.Rejects("aa\nabcdé-fghij", 2, `want an item (a to z or A to Z), got "é-fghij"`)
	day.Rejects("a_a", 1, "want an item")
	day.Fails("aa\n\nab", 1, "line 3: want one item type in both compartments, got 0")
	day.Fails("abab", 1, "got 2")
	day.Fails("aa\naa\naa\naa", 2, "line 4: want three rucksacks in the last group, got 1")
	day.Fails("aa\naa\nbb", 2, "want one badge")
	day.Survives("example")
}
