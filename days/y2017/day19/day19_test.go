package day19

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
)

func rows(text string) string { return strings.ReplaceAll(text, "/", "\n") }

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(100)
	day.Unfair(rows(" | / A/   "), 1, "one length")
	day.Unfair(rows(" | / A "), 1, "margin")
	day.Unfair(rows(" |  / AB /    "), 1, "turn only")
	day.Unfair(rows(" |   / A B /     "), 1, "the one line")
	day.Unfair(rows(" | / A / A /   "), 1, "differ")
}

func TestStrippedRows(t *testing.T) {
	day := daytest.New(t)
	text := day.Generate(1, 30)
	stripped := ""
	for row := range strings.Lines(text) {
		stripped += strings.TrimRight(row, " \n") + "\n"
	}
	steps, _ := day.Solve(text, 2)
	daytest.Want(day, stripped, 2, steps)
}

func TestTightCorners(t *testing.T) {
	for text, want := range map[string]string{
		"|/A-B":            "AB", // a letter is the corner
		"  |/A-+-B/  C":    "C",  // straight on comes first
		" |/ +-+/A--+":     "A",  // a line passes just beyond the corner
		" |/ |+-A/ ||/ ++": "A",  // and one beside it
		"  |/ +|A/ ++":     "A",  // under a line, right after a corner
		"  |/ A|/ ||/ ++":  "A",  // the end lies beside a line
	} {
		daytest.Want(daytest.New(t), rows(text), 1, want)
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(rows("| |/A B"), 1, `one "|"`)
	day.Rejects(rows("|/a"), 2, "want")
	day.Fails(rows("|/  A"), 1, "breaks off in row 1, column 1")
	day.Fails(rows("  |/A-+-B"), 1, "forks in row 2, column 3")
	day.Fails(rows("  |/+|+-+/|   |/+---+"), 1, "circle")
	day.Survives("example")
}

func TestDraw(t *testing.T) {
	picture, err := draw(daytest.New(t).Input(rows("|/+-A")))
	if err != nil || len(picture.Frames) != 5 || picture.Frames[4][0].Glyph != 'A' {
		t.Errorf("got %v, %v", picture.Frames, err)
	}
}

func TestStraightStretchesAreSkippedExactly(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(2000, func(r *rand.Rand) {
		text := "  |\n"
		for range 1 + r.IntN(5) {
			text += invent.Word(r, " ||--++A", 5) + "\n"
		}
		d, _ := parse(day.Input(text))
		ignore := func(geom.Point) {}
		if got, want := fmt.Sprint(d.follow(false, ignore)), fmt.Sprint(d.follow(true, ignore)); got != want {
			t.Fatalf("got %s, want %s, for\n%s", got, want, text)
		}
	})
}
