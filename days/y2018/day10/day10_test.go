package day10

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/letters"
)

func TestGenerator(t *testing.T) { daytest.New(t).GeneratesUpTo(250) }

func TestScatteredWords(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(60, func(r *rand.Rand) {
		word, seconds := invent.Word(r, letters.Alphabet(fontHeight), 1+r.IntN(8)), r.IntN(20000)
		text := scatter(r, word, seconds, 2)
		daytest.Want(day, text, 1, word)
		daytest.Want(day, text, 2, seconds)
	})
}

const wedge = "position=<    -4,      0> velocity=< 2,  0>\nposition=<     7,      0> velocity=<-3,  0>\nposition=<     0,      9> velocity=< 0, -4>"

func TestOtherShapesComeAsPictures(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, wedge, 1, "##\n#.")
	daytest.Want(day, wedge, 2, 2)
	day.Unfair(wedge, 1, "a word ten rows high")
}

func TestTheShortFont(t *testing.T) {
	var b strings.Builder
	draw := func(from, to geom.Point) {
		for p := range from.To(to) {
			fmt.Fprintf(&b, "position=<%v> velocity=<0,0>\n", p)
		}
	}
	for _, x := range []int{0, 12} { // two I's
		draw(geom.Pt(x, 0), geom.Pt(x+2, 0))
		draw(geom.Pt(x+1, 0), geom.Pt(x+1, 7))
		draw(geom.Pt(x, 7), geom.Pt(x+2, 7))
	}
	draw(geom.Pt(5, 0), geom.Pt(5, 7))
	draw(geom.Pt(9, 0), geom.Pt(9, 7))
	if got, _ := daytest.New(t).Solve(b.String(), 1); !strings.HasPrefix(got, "###..#...#..###\n") {
		t.Errorf("two bare strokes read as %q", got)
	}
	draw(geom.Pt(5, 3), geom.Pt(9, 3))
	daytest.Want(daytest.New(t), b.String(), 1, "IHI")
}

func TestClosestAgainstEverySecond(t *testing.T) {
	daytest.Seeded(500, func(r *rand.Rand) {
		lights := make([]light, 1+r.IntN(5))
		for i := range lights {
			lights[i] = light{geom.Pt(r.IntN(60), r.IntN(60)), geom.Pt(r.IntN(5)-2, r.IntN(3)-1)}
		}
		sizes := make([]int, 300)
		for second := range sizes {
			lo, hi := box(lights, second)
			sizes[second] = lo.Manhattan(hi)
		}
		if got, want := closest(lights), slices.Index(sizes, slices.Min(sizes)); got != want {
			t.Fatalf("got %d, want %d for %v", got, want, lights)
		}
	})
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("position=<1, 2> velocity=<3>", 1, `","`)
	day.Fails("position=<0, 0> velocity=<1, 1>\nposition=<0, 50> velocity=<1, 1>", 2, "never gather")
	day.Survives("example")
}

func TestDraw(t *testing.T) {
	picture, err := draw(daytest.New(t).Input(wedge))
	if err != nil || len(picture.Frames) != 3 || picture.Frames[2][5].Y != 1 || picture.Frames[2][2].Glyph != 0 {
		t.Errorf("got %v, %v; want three frames, each of which erases the last", picture.Frames, err)
	}
}
