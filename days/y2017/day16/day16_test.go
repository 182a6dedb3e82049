package day16

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(25)
	day.Unfair("x3/3", 1, "change the order")
	day.Unfair("s16", 1, "change the order")
}

func TestShortLines(t *testing.T) {
	daytest.Seeded(200, func(r *rand.Rand) {
		n := invent.Between(r, 2, 9)
		var moves []string
		for range 1 + r.IntN(9) {
			a, b := r.IntN(n), r.IntN(n)
			moves = append(moves, invent.Pick(r, fmt.Sprint("s", a+1), fmt.Sprintf("x%d/%d", a, b), fmt.Sprintf("p%c/%c", names[a], names[b])))
		}
		daytest.New(t).With("programs", n).With("dances", 1+r.IntN(99)).AgreesWithPlain(strings.Join(moves, ","))
	})
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("s1,y2", 1, "a move")
	day.Rejects("s17", 1, "a spin")
	day.Rejects("x0/16", 1, "a place")
	day.With("programs", 4).Rejects("pa/e", 1, "from a to d")
	day.Survives("example")
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}

// A blank after a comma keeps the next move from being looked up.
func TestTheCacheChangesNoMove(t *testing.T) {
	day := daytest.New(t)
	text := day.Generate(1, 100)
	text = strings.Repeat("s1,s10,s01,s0000001,s0000002,x1 /2,x1/ 3,", 2) + text
	got, err := parse(day.Input(text))
	want, _ := parse(day.Input(strings.ReplaceAll(text, ",", ", ")))
	if err != nil || !slices.Equal(got.moves, want.moves) {
		t.Errorf("the moves differ, with the error %v", err)
	}
	day.Rejects("s1,s1,s1 ,s1,s1,s1", 1, "end")
	day.Rejects("s1,"+strings.Repeat("\x00", 8)+",s1", 1, "a move")
}
