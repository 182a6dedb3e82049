package day15

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// plain pushes whatever is in the way, on a copy of the map that it drops if
// anything meets a wall.
func plain(floorPlan, moves string) (sum int) {
	cells, width := []byte(floorPlan), strings.Index(floorPlan, "\n")+1
	var push func(cells []byte, at, step int) bool
	push = func(cells []byte, at, step int) bool {
		if cells[at] == '#' || cells[at] == '.' {
			return cells[at] == '.'
		}
		parts := []int{at}
		if half := strings.IndexByte("] [", cells[at]); half >= 0 && step*step > 1 {
			parts = append(parts, at+half-1)
		}
		for _, part := range parts {
			if !push(cells, part+step, step) {
				return false
			}
			cells[part+step], cells[part] = cells[part], '.'
		}
		return true
	}
	for _, m := range moves {
		step := []int{-width, 1, width, -1}[strings.IndexRune("^>v<", m)]
		if trial := bytes.Clone(cells); push(trial, bytes.IndexByte(cells, '@'), step) {
			cells = trial
		}
	}
	for i, c := range cells {
		if c == 'O' || c == '[' {
			sum += i/width*100 + i%width
		}
	}
	return sum
}

func generate(r *rand.Rand) (floorPlan, moves string) {
	width, height, boxes := 3+r.IntN(12), 3+r.IntN(12), r.IntN(70)
	rows := make([][]byte, height)
	for y := range rows {
		rows[y] = bytes.Repeat([]byte("#"), width)
		for x := 1; x < width-1 && y%(height-1) != 0; x++ {
			if n := r.IntN(100); n < boxes {
				rows[y][x] = 'O'
			} else if n < 96 {
				rows[y][x] = '.'
			}
		}
	}
	rows[1+r.IntN(height-2)][1+r.IntN(width-2)] = '@'
	var list strings.Builder
	for range 1 + r.IntN(400) {
		list.WriteString(strings.Repeat(string("^>v<"[r.IntN(4)]), 1+r.IntN(2)))
	}
	return string(bytes.Join(rows, []byte("\n"))) + "\n", list.String()
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	widen := strings.NewReplacer("#", "##", ".", "..", "O", "[]", "@", "@.")
	daytest.Seeded(300, func(r *rand.Rand) {
		floorPlan, moves := generate(r)
		cut := r.IntN(len(moves))
		text := floorPlan + "\n" + moves[:cut] + "\n" + moves[cut:]
		daytest.Want(day, text, 1, plain(floorPlan, moves))
		daytest.Want(day, text, 2, plain(widen.Replace(floorPlan), moves))
	})
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	const room = "####\n#@O#\n####\n"
	day.Rejects(room, 3, "want the robot's moves")
	day.Rejects(room+"\n<>\n^x<", 6, `want a move ("^", ">", "v" or "<"), got "x<"`)
	day.Rejects(room+"<>^v", 4, `got "<" in column 1`)
	day.Rejects("####\n#@O.\n####\n\n>", 2, "want walls all round")
	day.Rejects("####\n#@O#\n#.##\n\n>", 3, "want walls all round")
	day.Rejects("####\n#@@#\n####\n\n>", 2, "got a second")
	day.Rejects("####\n#.O#\n####\n\n>", 3, "want one robot (@)")
	day.Survives("example2")
}
