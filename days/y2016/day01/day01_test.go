package day01

import (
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
	daytest.New(t).Fails("R1000000000", 2, "in the first 100000 blocks")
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
