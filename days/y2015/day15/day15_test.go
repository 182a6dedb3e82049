package day15

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(4)
	day.Unfair(line("Nut", mix{1, 1, 1, 1, 5}), 1, "four ingredients")
	day.Unfair(strings.Repeat(line("Nut", mix{1, 1, 1, -1, 5}), 4), 1, "scores")
}

func TestWildIngredients(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(200, func(r *rand.Rand) {
		text, property := "", func() int { return invent.Between(r, -4, 8) }
		for range 1 + r.IntN(3) {
			text += line("Fig", mix{property(), property(), property(), property(), property() + 3})
		}
		day.AgreesWithPlain(text)
	})
}

// Few of these recipes score, and many lines of them have the calories throughout.
func TestNarrowPeaks(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(200, func(r *rand.Rand) {
		text, property := "", func() int { return invent.Between(r, -80, 100) }
		for range 2 + r.IntN(2) {
			text += line("Fig", mix{property(), property(), property(), property(), invent.Pick(r, 4, 5, 5, 7)})
		}
		day.AgreesWithPlain(text)
	})
}

func TestExtremes(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, line("Fig", mix{100, 100, 100, 100, 5}), 2, 10_000_000_000_000_000)
	daytest.Want(day, line("Fig", mix{-1, -1, 1, 1, 5}), 2, 0)
	day.Fails(line("Fig", mix{1, 1, 1, 1, 4}), 2, "500 calories")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(strings.Repeat(line("Fig", mix{}), 7), 7, "at most 6")
	day.Rejects(line("Fig", mix{flavor: 101}), 1, "a property")
	day.Survives("example")
}
