package day15

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

func short(t *testing.T) daytest.Day { return daytest.New(t).With("turns1", 30).With("turns2", 3000) }

func TestGenerator(t *testing.T) {
	day := short(t)
	day.Generates()
	day.Unfair("0, 4,9", 1, "the form")
	day.Unfair("0,4", 1, "three numbers")
	day.Unfair("0,4,4", 1, "no number twice")
	day.Unfair("5,4,9", 1, "a 0")
}

func TestEachTurn(t *testing.T) {
	for i, want := range []int{4, 9, 4, 2, 0, 0, 1, 0, 2, 5} {
		daytest.Want(daytest.New(t).With("turns1", i+1), "4,9,4", 1, want)
	}
}

func TestWildStarts(t *testing.T) {
	daytest.Seeded(20, func(r *rand.Rand) {
		start := make([]string, 1+r.IntN(8))
		for i := range start {
			start[i] = strconv.Itoa(invent.Pick(r, r.IntN(3), r.IntN(50), small-1))
		}
		daytest.New(t).With("turns1", 1+r.IntN(12)).With("turns2", small+r.IntN(5000)).AgreesWithPlain(strings.Join(start, ","))
	})
}

// After 1 and 1, every age is 1.
func TestAGameWithNoNewNumber(t *testing.T) {
	daytest.Want(daytest.New(t).With("turns2", 2*small), "1,1", 2, 1)
}

func TestPlayStopsAtAMissingPage(t *testing.T) {
	m := newMemory(new(page), 3*pageSize)
	m.pages[0][7] = 2 * pageSize
	if number, left := m.play(7, pageSize, 0); number != pageSize || left != pageSize-1 {
		t.Errorf("got the number %d with %d turns left, want %d with %d", number, left, pageSize, pageSize-1)
	}
}

// The first age in these games is as large as an age can be.
func TestAgesAtTheEdgesOfTheTables(t *testing.T) {
	for _, age := range []int{small - 1, small, pageSize - 1, pageSize} {
		start := make([]int, age+1)
		start[0], start[age] = 7, 7
		for turn, want := range []int{age, 0, 3} {
			if got := spoken(start, len(start)+1+turn); got != want {
				t.Errorf("age %d, turn %d after the start: got %d, want %d", age, turn+1, got, want)
			}
		}
		if turn := len(start) + 2*ending; spoken(start, turn) != recite(start, turn) {
			t.Errorf("age %d: the game goes on otherwise than the plain one", age)
		}
	}
}

// A game is chaotic, so that one wrong turn changes nearly all later ones.
func TestLongGames(t *testing.T) {
	for _, turns := range []int{small + 3, 400_001, 2*pageSize + 1} {
		daytest.New(t).With("turns1", turns).With("turns2", turns+2).AgreesWithPlain("5,0,11,1")
	}
}

func TestBadInput(t *testing.T) {
	day := short(t)
	day.Rejects("1,-2", 1, "a starting number from 0")
	day.Rejects("1,2\n3", 2, "the end of the input")
	day.Survives("example")
}

func TestWrapped(t *testing.T) {
	daytest.New(t).With("turns2", 3000).Unwraps(strings.Repeat("12,105,7,", 10) + "3")
}

func TestLargeStartingNumbers(t *testing.T) {
	day := daytest.New(t)
	// The game goes on with 2, 0, 0 and 1.
	daytest.Want(day.With("turns1", 4), "5000000000,7,5000000000", 1, 2)
	daytest.Want(day.With("turns1", 7), "5000000000,7,5000000000", 1, 1)
}
