package day04

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func plain(rows [][]byte) (words, crosses int) {
	spells := func(word string, x, y, dx, dy int) bool {
		for i := range len(word) {
			x, y := x+i*dx, y+i*dy
			if y < 0 || y >= len(rows) || x < 0 || x >= len(rows[y]) || rows[y][x] != word[i] {
				return false
			}
		}
		return true
	}
	for y := range rows {
		for x := range rows[y] {
			diagonals := 0
			for way := range 9 {
				dx, dy := way%3-1, way/3-1
				if spells("XMAS", x, y, dx, dy) {
					words++
				}
				if dx != 0 && dy != 0 && spells("MAS", x-dx, y-dy, dx, dy) {
					diagonals++
				}
			}
			crosses += diagonals / 2
		}
	}
	return words, crosses
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(400, func(r *rand.Rand) {
		width := []int{1, 14, 58, 119, 180}[r.IntN(5)] + r.IntN(12)
		letters := []string{"XMAS", "MAS", "XMASXMAS.BIQZ"}[r.IntN(3)]
		rows := make([][]byte, 1+r.IntN(14))
		for y := range rows {
			for range width {
				rows[y] = append(rows[y], letters[r.IntN(len(letters))])
			}
		}
		text := string(bytes.Join(rows, []byte("\n")))
		words, crosses := plain(rows)
		daytest.Want(day, text, 1, words)
		daytest.Want(day, text, 2, crosses)
	})
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "XMASAMX", 1, 2)
	daytest.Want(day, "X\nM\nA\nS", 1, 1)
	daytest.Want(day, "..XM\nAS..", 1, 0)
	daytest.Want(day, "M.S\n.A.\nM.S", 2, 1)
	daytest.Want(day, "M.S\n.A.\nS.M", 2, 0)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("XMAS\nXMA", 2, "want a row of 4 cells")
	day.Rejects("XMAS\nXmAS", 2, `want a capital letter or ".", got "m" in column 2`)
	day.Survives("example")
}
