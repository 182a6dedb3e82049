package day03

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

var instruction = regexp.MustCompile(`mul\((\d{1,3}),(\d{1,3})\)|do\(\)|don't\(\)`)

func plain(memory string) (all, enabled, muls int) {
	on := true
	for _, m := range instruction.FindAllStringSubmatch(memory, -1) {
		if m[1] == "" {
			on = m[0] == "do()"
			continue
		}
		x, _ := strconv.Atoi(m[1])
		y, _ := strconv.Atoi(m[2])
		all, muls = all+x*y, muls+1
		if on {
			enabled += x * y
		}
	}
	return all, enabled, muls
}

// generate strings together instructions, a third of them with one byte spoiled.
func generate(r *rand.Rand) string {
	const noise = "mul(),don't 09\n-\xff"
	number := func() string { return strconv.Itoa(r.IntN(100000))[:1] + "907"[:r.IntN(4)] }
	var memory strings.Builder
	for range 1 + r.IntN(30) {
		piece := []string{"do()", "don't()", "mul(" + number() + "," + number() + ")"}[min(2, r.IntN(6))]
		if r.IntN(3) == 0 {
			at, stray := r.IntN(len(piece)), r.IntN(len(noise))
			piece = piece[:at] + noise[stray:stray+r.IntN(2)] + piece[at+r.IntN(2):]
		}
		memory.WriteString(piece + strings.Repeat("?", max(0, r.IntN(200)-130)))
	}
	return memory.String()
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(2000, func(r *rand.Rand) {
		memory := generate(r)
		all, enabled, muls := plain(memory)
		if muls == 0 {
			day.Fails(memory, 1, "want at least one instruction")
			return
		}
		daytest.Want(day, memory, 1, all)
		daytest.Want(day, memory, 2, enabled)
	})
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "mul(999,999)", 1, 998001)
	daytest.Want(day, "ul(2,2)mul(1000,1)mul( 2,2)mul(,2)mul(2,)mulmul(2,3)mul(4,", 1, 6)
	daytest.Want(day, "don't()\nmul(2,3)\ndo()mul(1,1)", 2, 1)
	daytest.Want(day, "mul(0,0)", 2, 0)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("3   4\n4   3", 2, "want at least one instruction like mul(2,4)")
	day.Rejects("do()mul(2,4", 1, "got the end of the input")
	day.Survives("example")
	day.Survives("example2")
}
