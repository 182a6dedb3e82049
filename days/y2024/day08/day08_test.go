package day08

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// plain asks of each cell whether any two antennas make an antinode there.
func plain(rows [][]byte) (beyond, inLine int) {
	var antennas [][2]int
	for y, row := range rows {
		for x, c := range row {
			if c != '.' {
				antennas = append(antennas, [2]int{x, y})
			}
		}
	}
	for y, row := range rows {
		for x := range row {
			var isBeyond, isInLine int
			for _, a := range antennas {
				for _, b := range antennas {
					if a == b || rows[a[1]][a[0]] != rows[b[1]][b[0]] {
						continue
					}
					ax, ay, bx, by := a[0]-x, a[1]-y, b[0]-x, b[1]-y
					if bx == 2*ax && by == 2*ay {
						isBeyond = 1
					}
					if ax*by == ay*bx {
						isInLine = 1
					}
				}
			}
			beyond, inLine = beyond+isBeyond, inLine+isInLine
		}
	}
	return beyond, inLine
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(300, func(r *rand.Rand) {
		side := func() int { return []int{1, 1, 8, 60, 125}[r.IntN(5)] + r.IntN(8) }
		rows, width := make([][]byte, side()), side()
		for y := range rows {
			rows[y] = bytes.Repeat([]byte("."), width)
		}
		// Antennas that crowd into a corner make long lines, and share them.
		reach := []int{4, 200}[r.IntN(2)]
		for range r.IntN(11) {
			rows[r.IntN(min(reach, len(rows)))][r.IntN(min(reach, width))] = "aaA0"[r.IntN(4)]
		}
		text := string(bytes.Join(rows, []byte("\n")))
		beyond, inLine := plain(rows)
		daytest.Want(day, text, 1, beyond)
		daytest.Want(day, text, 2, inLine)
	})
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string][2]int{
		"...":           {0, 0},
		"a.A":           {0, 0},
		"a..a...":       {1, 7},
		"a..\n...\n..a": {0, 3},
		strings.Repeat("z", 500) + strings.Repeat(".", 100_000): {999, 100_500},
		// Every pair shares one line, and the second row is never marked.
		strings.Repeat("z", 500) + strings.Repeat(".", 500) + "\n" + strings.Repeat(".", 1000): {999, 1000},
	} {
		daytest.Want(day, text, 1, want[0])
		daytest.Want(day, text, 2, want[1])
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("a.a\n.#.", 2, `want an antenna (a letter or digit) or ".", got "#" in column 2`)
	day.Rejects("a.a\n..", 2, "want a row of 3 cells")
	day.Survives("example")
}
