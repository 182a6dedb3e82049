package day20

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(100)
	day.Generated("example", day.Generate(1, 1))
	day.Unfair("Tile 1:\n#..\n...\n.#.", 1, "the form")
}

// corners returns the product of the IDs that cut gives to the corner tiles, for a seed.
func corners(seed uint64, across int) int {
	ids, n := rand.New(rand.NewPCG(seed, 0)).Perm(3000), across*across
	return (1000 + ids[0]) * (1000 + ids[across-1]) * (1000 + ids[n-across]) * (1000 + ids[n-1])
}

// Edges this short are often alike, so that the search has to go back.
func TestEdgesWithSeveralPartners(t *testing.T) {
	day, solved := daytest.New(t), 0
	daytest.Seeded(100, func(r *rand.Rand) {
		const across, side = 3, 3*5 + 1
		seed := r.Uint64()
		text := cut(rand.New(rand.NewPCG(seed, 0)), image{Width: side, Height: side, Cells: []byte(invent.Word(r, "#.", side*side))}, across)
		if _, err := day.Solve(text, 1); !errors.Is(err, errUnclear) {
			daytest.Want(day, text, 1, corners(seed, across))
			solved++
		}
	})
	if solved < 50 {
		t.Errorf("only %d of 100 jigsaws have one solution", solved)
	}
}

func TestRefusals(t *testing.T) {
	tiles := func(n int, rows string) (text string) {
		for id := range n {
			text += fmt.Sprintf("Tile %d:\n%s\n\n", id, rows)
		}
		return text
	}
	const blank, full = "...\n...\n...", "Tile 99:\n###\n###\n###"
	day := daytest.New(t)
	day.Fails(tiles(4, blank), 1, "more than one way")
	day.Fails(tiles(3, blank)+full, 1, "do not fit")
	day.Fails(tiles(14, blank)+full+"\n\n"+strings.Replace(full, "99", "98", 1), 1, "too many edges")
	day.Fails(full, 2, "no sea monster")
	daytest.Want(day, full, 1, 99)
}

func TestMonsters(t *testing.T) {
	const side = 64
	for _, c := range []struct {
		upright, upended []geom.Point
		pixels           int
		err              error
	}{
		{upright: []geom.Point{{}, {X: 25, Y: 9}, {X: side - 20, Y: side - 3}}, pixels: 45},
		{upright: []geom.Point{{}, {X: 1}}, pixels: 30 - 4}, // they overlap
		{upright: []geom.Point{{}}, upended: []geom.Point{{}, {Y: 5}}, pixels: 30},
		{upright: []geom.Point{{}, {X: 1}}, upended: []geom.Point{{}, {Y: 5}}, err: errTwoWays},
	} {
		s := newSea(side)
		for i, corner := range slices.Concat(c.upright, c.upended) {
			for _, p := range monsterAt(corner) {
				if i >= len(c.upright) {
					p.Y = side - 1 - p.Y
				}
				s.set(p.X, p.Y)
			}
		}
		if found, err := s.monsters(); !errors.Is(err, c.err) || err == nil && found.count() != c.pixels {
			t.Errorf("%v: got %d pixels, %v", c, found.count(), err)
		}
	}
}

func TestBadInput(t *testing.T) {
	const one = "Tile 1:\n...\n...\n...\n\n"
	day := daytest.New(t)
	day.Rejects(one+one, 6, "no other tile has")
	day.Rejects(one+"Tile 2:\n...\n....", 8, "of one size")
	day.Rejects(one+"Tile 2:\n...\n...\n...", 9, "a square number")
	day.Survives("example")
}

func TestDraw(t *testing.T) {
	day := daytest.New(t)
	text := day.Example("example")
	want, _ := day.Variant("plain").Solve(text, 2)
	picture, err := draw(day.Input(text))
	if err != nil {
		t.Fatal(err)
	}
	rough := slices.DeleteFunc(picture.Frames[0], func(c registry.Cell) bool { return c.Glyph != '#' })
	if got := len(rough) - len(picture.Frames[1]); strconv.Itoa(got) != want {
		t.Errorf("the picture leaves %d rough pixels, want %s", got, want)
	}
}
