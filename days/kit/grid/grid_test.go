package grid

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

func TestAgreesWithRows(t *testing.T) {
	daytest.Seeded(200, func(r *rand.Rand) {
		width, rows := 1+r.IntN(5), make([]string, 1+r.IntN(5))
		for y := range rows {
			for range width {
				rows[y] += string(".#o"[r.IntN(3)])
			}
		}
		g, err := Parse(" \n "+strings.Join(rows, " \n\n")+"\n", ".#o")
		if err != nil || g.String() != strings.Join(rows, "\n") {
			t.Fatalf("%q gives %v, %v", rows, g, err)
		}
		var walls []geom.Point
		for y := -2; y < 7; y++ {
			for x := -2; x < 7; x++ {
				p, want := geom.Pt(x, y), byte(0)
				if 0 <= y && y < len(rows) && 0 <= x && x < width {
					want = rows[y][x]
				}
				if want == '#' {
					walls = append(walls, p)
				}
				got := []byte{g.At(p), g.Rotate().At(geom.Pt(len(rows)-1-y, x)), g.Transpose().At(geom.Pt(y, x)), g.Flip().At(geom.Pt(width-1-x, y)), g.Sparse(0)[p]}
				if bytes.Count(got, []byte{want}) != len(got) || g.At(g.Wrap(p)) != rows[(y+60)%len(rows)][(x+60)%width] {
					t.Fatalf("%q at %v: got %q, want %q", rows, p, got, want)
				}
				sides, around := maps.Collect(g.All()), maps.Collect(g.All())
				maps.DeleteFunc(sides, func(q geom.Point, _ byte) bool { return q.Manhattan(p) != 1 })
				maps.DeleteFunc(around, func(q geom.Point, _ byte) bool { return q.Chebyshev(p) != 1 })
				if !maps.Equal(sides, maps.Collect(g.Neighbours(p))) || !maps.Equal(around, maps.Collect(g.Around(p))) {
					t.Fatalf("%q has the wrong neighbours at %v", rows, p)
				}
			}
		}
		first, found := g.Find('#')
		if !slices.Equal(g.FindAll('#'), walls) || g.Count('#') != len(walls) || found != (walls != nil) || found && first != walls[0] {
			t.Fatalf("%q: want walls at %v", rows, walls)
		}
		if !reflect.DeepEqual(g.Sparse(0).Picture(), g.Picture()) || g.Sparse('.').Dense('.').Count('#') != len(walls) {
			t.Fatalf("%q differs when it is sparse", rows)
		}
	})
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ text, characters, want string }{
		{" \n  #\n\n#\n \n", "# ", "  #\n   \n#  "},
		{"##\n\n#", "#", "line 3: want a row of 2 cells, like the first, got 1"},
		{"a b", "", `line 1: want a visible ASCII character, got " " in column 2`},
		{"é", "", `line 1: want a visible ASCII character, got "é" in column 1`},
		{"#é", "#é", `line 1: want one of "#é", got "é" in column 2`},
		{" \n", " #", "line 1: want a map, got nothing"},
		{strings.Repeat("#", 1<<14+1) + strings.Repeat("\n#", 1<<14), " #", "line 1: want a map of at most 268435456 cells, got 16385 by 16385"},
	} {
		g, err := Parse(c.text, c.characters)
		got := g.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%.30q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestBytes(t *testing.T) {
	for text, want := range map[string]string{
		"  ab\n  cd\n":   "ab\ncd",
		"/-\\\n| |\n-\n": "/-\\\n| |\n-  ",
		"  #\n####\n":    "  # \n####",
		" ab\n c\n":      "line 2: want a row of 2 cells, like the first, got 1",
		"a b\nc\td\n":    `line 2: want a visible ASCII character or a space, got "\t" in column 2`,
	} {
		g, err := Bytes(registry.NewInput(text, nil))
		got := g.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestSetOffTheGridPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it has spilt into the next row")
		}
	}()
	New(2, 2, 0).Set(geom.Pt(2, 0), 1)
}
