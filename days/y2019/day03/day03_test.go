package day03

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(50)
	day.Unfair("R5,U3\nU1,R2,D1", 1, "only touch")
	day.Unfair("R5,U3\nR2,D1", 1, "only touch")
	day.Unfair("R2,R3\nU1,R3,D2", 1, "the form")
}

// These double back, stand still, run along each other and pass the port.
func TestTangles(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(1500, func(r *rand.Rand) {
		var text string
		for range 2 {
			for range 1 + r.IntN(invent.Pick(r, 5, 5, 40)) {
				text += fmt.Sprint(invent.Word(r, "URDL", 1), r.IntN(6), ",")
			}
			text = text[:len(text)-1] + "\n"
		}
		day.AgreesWithPlain(text)
	})
}

func TestLongWires(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "R1000000000\nU1,R999999999,D2", 2, 2_000_000_000)
	day.Fails("R5\nL5", 1, "meet nowhere")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("R1\nX2", 2, "a direction")
	day.Rejects("R1", 1, "a direction")
	day.Rejects("R1\nU1\nL1", 3, "the end")
	day.Rejects("R1000000001\nU1", 1, "a length")
	day.Rejects(strings.Repeat("R1,", mostPieces)+"R1\nU1", 1, "at most 10000 moves")
	day.Survives("example")
}

func TestDraw(t *testing.T) {
	picture, err := draw(daytest.New(t).Input("R4\nU1,R3,D2,L2,U1"))
	if err != nil {
		t.Fatal(err)
	}
	glyphs := grid.Sparse[rune]{}
	for _, cell := range picture.Frames[0] {
		glyphs[geom.Pt(cell.X, cell.Y)] = cell.Glyph
	}
	if got, want := glyphs.String(), "bbbb.\no1a2a\n.bbb."; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}
