package day11

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func text(pairs ...pair) string { return describe(rand.New(rand.NewPCG(1, 1)), pairs) }

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(4)
	day.Unfair(text(pair{0, 0}, pair{3, 3}), 1, "empty fourth floor")
	if text := day.Generate(1, 100); isFair(day.Input(text), 2) != nil {
		t.Errorf("not fair:\n%s", text)
	}
}

func TestAnyFloors(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(400, func(r *rand.Rand) {
		pairs := make([]pair, 1+r.IntN(3))
		for i := range pairs {
			pairs[i] = pair{r.IntN(floors), r.IntN(floors)}
		}
		if want, err := plain1(pairs); err == nil {
			daytest.Want(day, text(pairs...), 1, want)
		} else {
			day.Fails(text(pairs...), 1, err.Error())
		}
	})
}

func TestARideDownToEmptyFloorsIsWasted(t *testing.T) {
	s := state{pair{2, 2}.census(), 2}
	var thrifty, wasteful []state
	if s.next(&thrifty, &wasteful); !slices.Equal(thrifty, []state{{pair{3, 3}.census(), 3}}) {
		t.Errorf("the rides without waste lead to %x, want only the one with both things to the top", thrifty)
	}
}

func TestWorkedCases(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, text(pair{0, 0}), 1, 3)
	daytest.Want(day, text(pair{3, 3}), 1, 0)
	day.Fails(text(pair{0, 1}, pair{1, 1}), 1, "fried")
	day.Fails(text(pair{1, 0}), 2, "fried")
	day.Fails(text(pair{1, 1}), 1, "no safe way")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(strings.Replace(text(pair{0, 1}), "nothing relevant", "a tin generator", 1), 3, "both a generator and")
	day.Rejects(strings.Replace(text(pair{0, 1}), "-compatible microchip", " generator", 1), 2, "only once")
	var many []string
	for i := range 14 {
		many = append(many, fmt.Sprintf("a tin%d generator", i))
	}
	day.Rejects("The first floor contains "+strings.Join(many, ", "), 1, "at most 13")
	day.Survives("example")
}

// Few random inputs are safe at the start and still need wasted rides.
func TestWastedRides(t *testing.T) {
	for _, pairs := range [][]pair{
		{{0, 0}, {1, 2}, {1, 2}, {1, 2}},
		{{0, 0}, {2, 1}, {2, 3}, {2, 2}},
	} {
		daytest.New(t).AgreesWithPlain(text(pairs...))
	}
}

func TestTheSetKeepsItsKeysAsItGrows(t *testing.T) {
	var keys set
	for i := range uint64(20_000) {
		if isNew := keys.add(1 + i%10_000); isNew != (i < 10_000) {
			t.Fatalf("key %d is new: %t", i, isNew)
		}
	}
}
