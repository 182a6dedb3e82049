package day05

import (
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("FFFFFFBLLL\nFFFFFFBLLL", 1, "no pass twice")
	day.Unfair("FFFFFFBLLL\nFFFFFFBLRL\nBFFFFFFLLL", 2, "one gap")
}

func TestTheEndsOfThePlane(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "FFFFFFFLLL\nBFFFFFFLLR", 1, 513)
	daytest.Want(day, "FFFFFFFLLL\nFFFFFFFLRL", 2, 1)
	daytest.Want(day, "BBBBBBBRRR\nBBBBBBBRLR", 2, 1022)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Fails("FFFFFFFLLL\nFFFFFFFLRR", 2, "found 0")
	day.Fails("FFFFFFFLLL\nFFFFFFFLRL\nFFFFFFFRLL", 2, "found 2")
	day.Rejects("FFFFFFLLLL", 1, "F or B")
	day.Rejects("FFFFFFFLLL\nFFFFFFFLL", 2, "L or R")
	day.Survives("example")
}
