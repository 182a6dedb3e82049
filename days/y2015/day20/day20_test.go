package day20

import (
	"math"
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(25)
	day.Unfair("1234", 1, "the form")
}

// The answer changes only where a house sets a record, so this tries both sides of each.
func TestEveryRecord(t *testing.T) {
	day := daytest.New(t)
	for i, elf := range []struct{ gift, stops int }{{10, math.MaxInt}, {11, 50}} {
		houses := make([]int, 300_000)
		record := 0
		for n := 1; n < len(houses); n++ {
			for stop := 1; stop <= elf.stops && stop*n < len(houses); stop++ {
				houses[stop*n] += elf.gift * n
			}
			if houses[n] > record {
				daytest.Want(day, strconv.Itoa(record+1), i+1, n)
				record = houses[n]
				daytest.Want(day, strconv.Itoa(record), i+1, n)
			}
		}
	}
}

func TestPrimeAfter(t *testing.T) {
	for n, want := range map[int]int{53: 59, 59: 61, 113: 127} {
		if got := primeAfter(n); got != want {
			t.Errorf("after %d: %d, want %d", n, got, want)
		}
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("0", 1, "a number of presents")
	day.Rejects("1000000000001", 1, "a number of presents")
	day.Survives("example")
}
