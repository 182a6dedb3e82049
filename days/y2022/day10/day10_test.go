package day10

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(200, func(r *rand.Rand) {
		var text, picture strings.Builder
		cycle, x, strength := 0, 1, 0
		tick := func() {
			if cycle++; cycle > 240 {
				return
			}
			if cycle%40 == 20 {
				strength += cycle * x
			}
			if beam := (cycle - 1) % 40; x-1 <= beam && beam <= x+1 {
				picture.WriteString("#")
			} else {
				picture.WriteString(".")
			}
			if cycle%40 == 0 && cycle < 240 {
				picture.WriteString("\n")
			}
		}
		for end := 240 + r.IntN(2)*r.IntN(50); cycle < end; {
			tick()
			if r.IntN(3) == 0 {
				text.WriteString("noop\n")
				continue
			}
			tick()
			step := r.IntN(50) - 5 - x
			if r.IntN(20) == 0 {
				step = r.IntN(600) - 300
			}
			fmt.Fprintf(&text, "addx %d\n", step)
			x += step
		}
		daytest.Want(day, text.String(), 1, strength)
		daytest.Want(day, text.String(), 2, picture.String())
	})
}

func TestReadsLetters(t *testing.T) {
	var pixels string
	for _, row := range []string{"####.#....", "#....#....", "###..#....", "#....#....", "#....#....", "####.####."} {
		pixels += strings.Repeat(row, 4)
	}
	var text strings.Builder
	sprite := 1
	for at := 2; at <= len(pixels); at += 2 {
		pair := (pixels + "..")[at : at+2]
		next := at%40 + map[string]int{"##": 0, "#.": -1, ".#": 2, "..": 9}[pair]
		fmt.Fprintf(&text, "addx %d\n", next-sprite)
		sprite = next
	}
	daytest.Want(daytest.New(t), text.String(), 2, "ELELELEL")
}

func TestShortProgram(t *testing.T) {
	day := daytest.New(t)
	day.Fails(strings.Repeat("noop\n", 219), 1, "line 219: want a program of at least 220 cycles")
	daytest.Want(day, strings.Repeat("noop\n", 220), 1, 20+60+100+140+180+220)
	day.Fails(strings.Repeat("noop\n", 239), 2, "at least 240 cycles")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	const more = "\nnoop\nnoop\nnoop"
	day.Rejects("noop\nmulx 3"+more, 2, `want "noop" or "addx"`)
	day.Rejects("noop 3"+more, 1, "want the end of the line")
	day.Rejects("addx3"+more, 1, `"addx" and a number`)
	day.Rejects("addx 3x"+more, 1, "want the end of the line")
	for _, line := range []string{"addx", "addx -", "addx --1", "addx 1000000000001"} {
		day.Rejects(line+more, 1, "want a number from")
	}
	day.Survives("example")
}
