package day24

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

const bare = ".....\n"

func TestGenerator(t *testing.T) {
	day := daytest.New(t).With("minutes", 12)
	day.Generates()
	day.Unfair(strings.Repeat(bare, 5), 1, "a bug")
	day.Unfair(bare+bare+"..#..\n"+bare+bare, 2, "no bug in the middle")
	day.Unfair(bare+bare+"#.?..\n"+bare+bare, 2, "made of")
}

func TestWildColonies(t *testing.T) {
	daytest.Seeded(100, func(r *rand.Rand) {
		text, tiles := "", invent.Pick(r, "#.", "#.....", "#####.")
		for range side {
			text += invent.Word(r, tiles, side) + "\n"
		}
		daytest.New(t).With("minutes", r.IntN(10)).AgreesWithPlain(text)
	})
}

func TestABugBesideTheMiddleHasEightNeighbours(t *testing.T) {
	daytest.Want(daytest.New(t).With("minutes", 1), bare+"..#..\n"+bare+bare+bare, 2, 8)
}

func TestBugsCrossFromOneBlockOfLevelsToTheNext(t *testing.T) {
	day := daytest.New(t).With("minutes", 140)
	day.AgreesWithPlain(day.Generate(1, 100))
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t).With("minutes", 5)
	day.Rejects(bare+"..?..", 2, `"." or "#"`)
	day.Rejects(bare+"......", 2, "the end of the line")
	day.Rejects(strings.Repeat(bare, 4), 4, "5 rows of 5")
	day.Rejects(strings.Repeat(bare, 6), 6, "the end")
	day.Survives("example")
}
