package day20

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t).With("far", 9)
	day.GeneratesUpTo(50)
	for _, pattern := range []string{"^NESW$", "^(N|S)E$", "^N|S$", "^((N|S)|)E$"} {
		day.Unfair(pattern, 1, "a maze")
	}
}

func TestRoutesGoOnFromEveryBranch(t *testing.T) {
	day := daytest.New(t).With("far", 2)
	daytest.Want(day, "^(NN|S)EE$", 1, 4)
	daytest.Want(day, "^(NN|S)EE$", 2, 5)
	daytest.Want(day, "^"+strings.Repeat("(N|E)", 90)+"$", 1, 90) // 2⁹⁰ routes
}

func TestLargeMazes(t *testing.T) {
	const depth = 30_000
	for _, day := range []daytest.Day{daytest.New(t), daytest.New(t).Variant("plain")} {
		daytest.Want(day, "^"+strings.Repeat("E(N|", depth)+strings.Repeat(")", depth)+"$", 1, depth+1) // a comb
		daytest.Want(day, "^"+strings.Repeat("NE", 4096)+"$", 1, 2*4096)                                // a staircase
	}
}

func wildPattern(r *rand.Rand, depth int) (pattern string) {
	for range r.IntN(6) {
		if depth > 0 && r.IntN(3) == 0 {
			pattern += "(" + wildPattern(r, depth-1) + ")"
		} else {
			pattern += invent.Word(r, "NESW|", 1+r.IntN(2))
		}
	}
	return pattern
}

func TestWildPatterns(t *testing.T) {
	day := daytest.New(t).With("far", 3)
	daytest.Seeded(600, func(r *rand.Rand) { day.AgreesWithPlain("^" + wildPattern(r, 3) + "$") })
}

func TestWhichPatternsAreMazes(t *testing.T) {
	patterns := map[string]bool{"E(NNSS|)E(N|S(E|W))": true, "EN|NE": true, "NESW": false, "(N|S)E": false, "((N|S)|)(E|)": false}
	for _, way := range compass {
		patterns[strings.Repeat(string(way), 127)], patterns[strings.Repeat(string(way), 128)] = true, false
	}
	for pattern, want := range patterns {
		if _, _, got := (building{pattern, 1}).measureMaze(); got != want {
			t.Errorf("%s: got %v, want %v", pattern, got, want)
		}
		for far := range 3 {
			daytest.New(t).With("far", far).AgreesWithPlain("^" + pattern + "$")
		}
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("^N(E$", 1, `or ")"`)
	day.Rejects("^N)$", 1, `or "$"`)
	day.Fails("^"+strings.Repeat("NE", 4096)+strings.Repeat("(", plainBudget/bracketCost)+strings.Repeat(")", plainBudget/bracketCost)+"$", 1, "too many")
	day.Survives("example")
	m := floorPlan{make([]uint8, 9), [4]int32{-3, 1, 3, -1}}
	if err := m.explore("(N|S)(E|W)", 4, 8); err == nil {
		t.Error("explore ran past its budget")
	}
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}
