package day18

import (
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("12 + 3", 1, "the form")
	day.Unfair("(2) + 3", 1, "the form")
}

func TestTheOrder(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string][2]int{
		"4 * 5 + 2":       {22, 28},
		"10*(2*3+4)+ 1":   {101, 150},
		"((7)) * 0 + (3)": {3, 21},
		"2 * 2\n5":        {9, 9},
		strings.Repeat("(1 + ", 5000) + "1" + strings.Repeat(")", 5000): {5001, 5001},
	} {
		daytest.Want(day, text, 1, want[0])
		daytest.Want(day, text, 2, want[1])
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Fails("4294967296 * 4294967296", 1, "64 bits")
	day.Fails("4294967296 * 1 + 4294967296", 2, "64 bits")
	daytest.Want(day, "4294967296 * 1 + 4294967296", 1, 8589934592)
	day.Rejects("1\n(2 + 3\n4)", 2, `")"`)
	day.Rejects("2 + 3)", 1, `"+" or "*"`)
	day.Rejects("2 +\n3", 1, "a number")
	day.Survives("example")
}
