package day04

import (
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("byr:soon", 1, "the form")
}

func TestOddValues(t *testing.T) {
	const good = "byr:1950 iyr:2015 eyr:2025\nhgt:160cm hcl:#00ff00 ecl:oth pid:000000007"
	day := daytest.New(t)
	daytest.Want(day, good, 2, 1)
	for _, change := range [][2]string{
		{"1950", "195"}, {"1950", "19500"}, {"1950", "195x"}, {"160cm", "16cm"}, {"160cm", "cm"}, {"160cm", "160"},
		{"#00ff00", "#"}, {"#00ff00", "#00fg00"}, {"#00ff00", "000ff00"}, {"oth", "other"}, {"007", "0x7"},
	} {
		text := strings.Replace(good, change[0], change[1], 1)
		daytest.Want(day, text, 1, 1)
		daytest.Want(day, text, 2, 0)
	}
}

func TestOnlyHairHasHexadecimalDigits(t *testing.T) {
	const rest = "byr:1950 iyr:2015 eyr:2025 hgt:160cm ecl:oth "
	day := daytest.New(t)
	daytest.Want(day, rest+"hcl:#00000f pid:000000009", 2, 1)
	daytest.Want(day, rest+"hcl:#00000g pid:000000009", 2, 0)
	daytest.Want(day, rest+"hcl:#00000f pid:00000000a", 2, 0)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("byr:1950\nage:7", 2, "a field")
	day.Rejects("byr:", 1, "a field")
	day.Rejects("byr:1950\nbyr:1951", 2, "does not have yet")
	day.Survives("example")
}
