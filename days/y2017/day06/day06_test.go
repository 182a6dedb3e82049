package day06

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(100)
	day.Unfair("3\t1", 1, "sixteen banks")
}

// Some of these have too many blocks for a byte.
func TestSmallMemories(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(200, func(r *rand.Rand) {
		text, most := "", invent.Pick(r, 1, 5, 30, 100)
		for range 1 + r.IntN(10) {
			text += strconv.Itoa(r.IntN(most)) + " "
		}
		day.AgreesWithPlain(text)
	})
}

func TestOneBlockGoesRound(t *testing.T) {
	daytest.Want(daytest.New(t), "1"+strings.Repeat("\t0", 19), 2, 20)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("3 -1", 1, "a count of blocks")
	day.Rejects(strings.Repeat("1 ", maxBanks+1), 1, "at most 32")
	day.Survives("example")
}

func TestBanksThatOutgrowAByte(t *testing.T) {
	for _, text := range []string{"255 255", "256 0 0", "250 3 250"} {
		daytest.New(t).AgreesWithPlain(text)
	}
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	want, _ := day.Variant("plain").Solve("12 7 130 4 15 6 1 10 3", 1)
	daytest.Want(day, "12 7 130 \n4 15 6\n 1 10 3", 1, want)
	day.Rejects("12 7 130 4 15 6 1 10\n3", 2, "splits none")
}

func TestMemoriesThatFillBothWords(t *testing.T) {
	daytest.Seeded(30, func(r *rand.Rand) {
		text, most := "", invent.Pick(r, 2, 8, 16, 25)
		for range invent.Between(r, 9, realBanks) {
			text += strconv.Itoa(r.IntN(most)) + " "
		}
		daytest.New(t).AgreesWithPlain(text)
	})
	daytest.New(t).AgreesWithPlain("255")
}
