package day02

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/y2019/internal/asm"
	"github.com/sleigh/sleigh/days/y2019/internal/intcodetest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(25)
	day.Generated("example", day.Generate(1, 1))
	padding := strings.Repeat(",0", 100)
	day.Unfair("1,0,0,3,99", 1, "the form")
	day.Unfair("1,0,0,3,1101,0,0,3,99"+padding, 1, "only sums")
	day.Unfair("1,0,0,3,1,500,0,3,99"+padding, 1, "only sums")
	day.With("target", 5).Unfair("1,0,0,3,1,1,2,0,99"+padding, 2, "one pair")
}

func TestFindsTheHiddenPair(t *testing.T) {
	daytest.Seeded(50, func(r *rand.Rand) {
		text, pair := inventChain(r, 20+r.IntN(20))
		daytest.Want(daytest.New(t), text, 2, pair)
	})
}

func TestAProductDefeatsTheGuess(t *testing.T) {
	day, text := daytest.New(t), asm.Assemble("+3 = +0 + +0; +0 = +1 * +2; halt")
	daytest.Want(day, text, 1, 24)
	daytest.Want(day.With("target", 89*97), text, 2, 8997)
	day.Fails(text, 2, "no noun and verb")
}

func TestTheGuessNeedsFewSteps(t *testing.T) {
	text := asm.Assemble("+3 = +0 + +0; +3 = +1 * 1000; +0 = +3 + +2; halt")
	for target, pair := range map[int]int{0: 0, 71_005: 7105, 99_099: 9999} {
		daytest.Want(daytest.New(t).With("steps", 200).With("target", target), text, 2, pair)
	}
}

func TestWordsLeftAsTheyAre(t *testing.T) {
	daytest.Want(daytest.New(t).With("noun", -1).With("verb", -1), "2,5,6,0,99,7,6", 1, 42)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("1,0", 1, "room for a noun")
	intcodetest.BadPrograms(t, day, 2, 2000)
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}
