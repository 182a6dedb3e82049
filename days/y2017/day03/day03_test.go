package day03

import (
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/geom"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("1", 1, "outside the middle")
}

func TestFirstRings(t *testing.T) {
	day := daytest.New(t)
	for square := 1; square <= 200; square++ {
		day.AgreesWithPlain(strconv.Itoa(square))
	}
}

func TestASumMustBeAboveTheInput(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "9", 2, 10)
	daytest.Want(day, "10", 2, 11)
}

func TestFarCorner(t *testing.T) {
	day, corner := daytest.New(t), strconv.Itoa(20_000_001*20_000_001)
	daytest.Want(day, corner, 1, 20_000_000)
	day.Variant("plain").Fails(corner, 1, "at most")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("0", 1, "a square")
	day.Rejects(strconv.Itoa(maxSquare+1), 1, "a square")
	day.Survives("example")
}

func TestTheLargestSum(t *testing.T) {
	sums, want := map[geom.Point]int{{}: 1}, 0
	for p := range spiral {
		for _, q := range p.Around() {
			sums[p] += sums[q]
		}
		if want = sums[p]; want > maxSquare {
			break
		}
	}
	daytest.Want(daytest.New(t), strconv.Itoa(maxSquare), 2, want)
}
