package day01

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("R0, L2", 1, "form")
}

func TestWalks(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "L120, L7, L20", 1, 107)
	daytest.Want(day, "L3, L3, L3, L9", 2, 0)  // the start counts as passed
	daytest.Want(day, "R9, L2, L3, L50", 2, 6) // in the middle of a leg
	daytest.Want(day, "R5, R0, R2", 2, 4)      // straight back
	day.Fails("R1, L1", 2, "no corner is passed twice")
}

func TestALongWalkIsGivenUp(t *testing.T) {
	day := daytest.New(t)
	day.Fails("R1000000000", 2, "in the first 100000 blocks")
	day.Fails("R100000, R0, R1", 2, "in the first 100000 blocks")
	daytest.Want(day, "R99999, R0, R1", 2, 99_998)
}

func TestTheTableAgreesWithAMap(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(300, func(r *rand.Rand) {
		text := ""
		for range r.IntN(20) {
			text += fmt.Sprintf("%c%d, ", "LR"[r.IntN(2)], r.IntN(60))
		}
		text += "R1, R1, R1, R1" // which ends where it began
		daytest.Want(day, text, 2, mistaken(day.Input(text), 2, ""))
	})
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("R1, U2", 1, "a turn")
	day.Rejects("R1,\nL-2", 2, "a number of blocks")
	day.Rejects("R1 L2", 1, "end")
	day.Survives("example")
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}
