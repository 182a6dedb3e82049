package day14

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

type point struct{ x, y int }

// generate makes paths of rock, some of them repeated or out of the sand's reach.
func generate(r *rand.Rand, depth int) (text string, rock []point) {
	var lines []string
	for range 1 + r.IntN(2*depth) {
		spread := []int{4, depth + 8}[r.IntN(2)]
		p := point{500 - spread + r.IntN(2*spread), 1 + r.IntN(depth)}
		line := fmt.Sprintf("%d,%d", p.x, p.y)
		rock = append(rock, p)
		for range 1 + r.IntN(3) {
			step := []point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}[r.IntN(4)]
			for n := r.IntN(7); n > 0 && p.y+step.y >= 1 && p.y+step.y <= depth; n-- {
				p = point{p.x + step.x, p.y + step.y}
				rock = append(rock, p)
			}
			line += fmt.Sprintf(" -> %d,%d", p.x, p.y)
		}
		lines = append(lines, line)
		lines = append(lines, lines[r.IntN(len(lines))])
	}
	return strings.Join(lines, "\n"), rock
}

// pour drops one unit after another from the source.
func pour(rock []point, floor bool) (rested int) {
	var blocked [100][700]bool
	lowest := 0
	for _, p := range rock {
		blocked[p.y][p.x], lowest = true, max(lowest, p.y)
	}
	for ; !blocked[0][500]; rested++ {
		x, y := 500, 0
	fall:
		for ; y <= lowest; y++ {
			for _, dx := range []int{0, -1, 1} {
				if !blocked[y+1][x+dx] {
					x += dx
					continue fall
				}
			}
			break
		}
		if y > lowest && !floor {
			break
		}
		blocked[y][x] = true
	}
	return rested
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(200, func(r *rand.Rand) {
		text, rock := generate(r, []int{1, 4, 12, 29, 30, 31, 61, 62, 63, 70}[r.IntN(10)])
		daytest.Want(day, text, 1, pour(rock, false))
		daytest.Want(day, text, 2, pour(rock, true))
	})
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string][2]int{
		"0,0 -> 1,0":                    {0, 4},
		"499,1->501 , 1":                {1, 1},
		"-1000000000,3 -> 1000000000,3": {9, 9},
		"20000,10000 -> 20000,0":        {0, 10002 * 10002},
	} {
		daytest.Want(day, text, 1, want[0])
		daytest.Want(day, text, 2, want[1])
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(" ", 1, "want a path of rock")
	day.Rejects("1,2 -> 1,4\n5,4", 2, `want "->"`)
	day.Rejects("1,2 -> 1,4 ->", 1, "want a column")
	day.Rejects("1,2 -> 1", 1, `want ","`)
	day.Rejects("1,2 -> 2,3", 1, "in the row or column")
	day.Rejects("1,2 -> 1,10001", 1, "want a depth from 0 to 10000")
	day.Rejects("490,0 -> 510,0", 1, "leaves the source of the sand free")
	day.Survives("example")
}
