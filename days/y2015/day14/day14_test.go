package day14

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

const fir = "Fir can fly 5 km/s for 2 seconds, but then must rest for 3 seconds.\n"

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair(fir+fir, 1, "a different name")
}

func TestTheTrackAgreesWithTheFormula(t *testing.T) {
	daytest.Seeded(100, func(r *rand.Rand) {
		deer := reindeer{speed: r.IntN(9), flies: 1 + r.IntN(5), rests: r.IntN(5)}
		for second, distance := range deer.track(30) {
			if want := deer.distance(second + 1); distance != want {
				t.Fatalf("%+v after %d seconds: %d, want %d", deer, second+1, distance, want)
			}
		}
	})
}

func TestWildHerds(t *testing.T) {
	daytest.Seeded(300, func(r *rand.Rand) {
		contest := race{herd: make([]reindeer, 1+r.IntN(4)), seconds: 1 + r.IntN(30)}
		for i := range contest.herd {
			contest.herd[i] = reindeer{speed: r.IntN(4), flies: 1 + r.IntN(5), rests: r.IntN(5)}
		}
		points := make([]int, len(contest.herd))
		for second := 1; second <= contest.seconds; second++ {
			for i, deer := range contest.herd {
				if !slices.ContainsFunc(contest.herd, func(other reindeer) bool { return other.distance(second) > deer.distance(second) }) {
					points[i]++
				}
			}
		}
		if got, _ := part2(contest); got != slices.Max(points) {
			t.Fatalf("%+v: %d, want the most of %v", contest, got, points)
		}
	})
}

// Fir is at 5, 10, 10, 10, 10, 15 and Elm at 2, 4, 6, 8, 10, 12.
func TestASharedLeadScoresForBoth(t *testing.T) {
	const elm = "Elm can fly 2 km/s for 9 seconds, but then must rest for 1 seconds.\n"
	day := daytest.New(t).With("seconds", 6)
	daytest.Want(day, elm+fir, 1, 15)
	daytest.Want(day, elm+fir, 2, 6)
	daytest.Want(day, fir+elm, 2, 6)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t).With("seconds", 50)
	day.Rejects(fir+strings.Replace(fir, "for 2", "for 0", 1), 2, "a time of flight")
	day.Survives("example")
}
