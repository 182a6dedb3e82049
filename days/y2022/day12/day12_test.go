package day12

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// relax lowers each square's distance to the summit until none changes.
func relax(rows [][]byte, summit [2]int) map[[2]int]int {
	steps := map[[2]int]int{summit: 0}
	for changed := true; changed; {
		changed = false
		for y, row := range rows {
			for x, height := range row {
				for _, to := range [][2]int{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}} {
					if rest, ok := steps[to]; ok && rows[to[1]][to[0]] <= height+1 {
						if old, ok := steps[[2]int{x, y}]; !ok || rest+1 < old {
							steps[[2]int{x, y}], changed = rest+1, true
						}
					}
				}
			}
		}
	}
	return steps
}

func TestAgreesWithPlain(t *testing.T) {
	day, solved := daytest.New(t), 0
	daytest.Seeded(100, func(r *rand.Rand) {
		// A slope down from the summit, with some squares at random heights.
		width, rows := 32+r.IntN(8), make([][]byte, 1+r.IntN(8))
		summit, start := [2]int{r.IntN(3), r.IntN(len(rows))}, [2]int{3 + r.IntN(width-3), r.IntN(len(rows))}
		for y := range rows {
			for x := range width {
				height := max(0, min(25, 27-x))
				if r.IntN(8) == 0 {
					height = r.IntN(26)
				}
				rows[y] = append(rows[y], byte('a'+height))
			}
		}
		rows[summit[1]][summit[0]], rows[start[1]][start[0]] = 'z', 'a'
		steps := relax(rows, summit)
		fromStart, reachable := steps[start]
		fromLowest := fromStart
		for at, n := range steps {
			if rows[at[1]][at[0]] == 'a' {
				fromLowest = min(fromLowest, n)
			}
		}
		rows[summit[1]][summit[0]], rows[start[1]][start[0]] = 'E', 'S'
		text := string(bytes.Join(rows, []byte("\n")))
		if !reachable {
			day.Fails(text, 1, "want a path")
			return
		}
		daytest.Want(day, text, 1, fromStart)
		daytest.Want(day, text, 2, fromLowest)
		solved++
	})
	if solved < 20 {
		t.Errorf("only %d of 100 maps had a path", solved)
	}
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "SbcdefghijklmnopqrstuvwxyE", 2, 25)
	daytest.Want(day, "SbcabcdefghijklmnopqrstuvwxyzE", 1, 29)
	daytest.Want(day, "SbcabcdefghijklmnopqrstuvwxyzE", 2, 26)
	day.Fails("SbcdefghijklmnopqrstuvwxE", 1, "line 1: want a path")
	day.Fails("Sbcdefghijklm\nnopqrstuvwxyE", 1, "want a path")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("abE", 1, "want one start (S) on the map, got none")
	day.Rejects("SbE\nabE", 2, "want one summit (E) on the map, got a second")
	day.Rejects("SbE\naBc", 2, "want a height")
	day.Rejects("SbE\nab", 2, "want a row of 3 cells")
	day.Survives("example")
}
