package day10

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// generate makes a map by laying winding trails over one another, on ground of
// random heights.
func generate(r *rand.Rand, width, height int) string {
	rows := make([][]byte, height)
	for y := range rows {
		rows[y] = make([]byte, width)
	}
	for range 3 * width * height {
		x, y := r.IntN(width), r.IntN(height)
		for h := max(rows[y][x], '0'); h <= '9'; h++ {
			rows[y][x] = h
			steps := [][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
			r.Shuffle(4, func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
			i := slices.IndexFunc(steps, func(s [2]int) bool {
				return uint(x+s[0]) < uint(width) && uint(y+s[1]) < uint(height) && rows[y+s[1]][x+s[0]] == 0
			})
			if i < 0 {
				break
			}
			x, y = x+steps[i][0], y+steps[i][1]
		}
	}
	for _, row := range rows {
		for x := range row {
			row[x] = max(row[x], '0')
		}
	}
	return string(bytes.Join(rows, []byte("\n"))) + "\n"
}

// cones makes heights that rise with the distance from a few low points, so that
// one trailhead reaches many summits, and then blocks some cells.
func cones(r *rand.Rand, width, height int) string {
	lows := make([][2]int, 1+r.IntN(3))
	for i := range lows {
		lows[i] = [2]int{r.IntN(width), r.IntN(height)}
	}
	var text []byte
	for y := range height {
		for x := range width {
			h := 10
			for _, low := range lows {
				h = min(h, max(x-low[0], low[0]-x)+max(y-low[1], low[1]-y))
			}
			if r.IntN(30) == 0 {
				h = 10
			}
			text = append(text, "0123456789."[h])
		}
		text = append(text, '\n')
	}
	return string(text)
}

func realSize(times int) string { return generate(rand.New(rand.NewPCG(2024, 10)), 55, 55*times) }

func TestFullExample(t *testing.T) { daytest.New(t).Generated("example-full", realSize(1)) }

func TestEachTrailhead(t *testing.T) {
	day := daytest.New(t)
	example, err := parse(day.Input(day.Example("example")))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := example.scores(), []int{5, 6, 5, 3, 1, 3, 5, 3, 5}; !slices.Equal(got, want) {
		t.Errorf("scores = %v, want %v", got, want)
	}
	if got, want := example.ratings(), []uint16{20, 24, 10, 4, 1, 4, 5, 8, 5}; !slices.Equal(got, want) {
		t.Errorf("ratings = %v, want %v", got, want)
	}
}

func agreesWithPlain(t *testing.T, text string) {
	day := daytest.New(t)
	g, err := parseMap(day.Input(text))
	if err != nil {
		t.Fatal(err)
	}
	scores, _ := plain1(g)
	ratings, _ := plain2(g)
	daytest.Want(day, text, 1, scores)
	daytest.Want(day, text, 2, ratings)
}

func TestAgreesWithPlain(t *testing.T) {
	daytest.Seeded(200, func(r *rand.Rand) {
		agreesWithPlain(t, generate(r, 1+r.IntN(40), 1+r.IntN(40)))
		agreesWithPlain(t, cones(r, 1+r.IntN(40), 1+r.IntN(40)))
	})
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string]int{
		"9876543210123456789": 2,
		"01234\n56789":        0, // no trail wraps round the edge
		"55\n55":              0,
		"01234 \n\n98765\t":   1,
	} {
		daytest.Want(day, text, 1, want)
		daytest.Want(day, text, 2, want)
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("0123\n\n012", 3, "want a row of 4 cells, like the first, got 3")
	day.Rejects("0123\n01é3", 2, `want a height (0 to 9) or ".", got "é" in column 3`)
	day.Rejects("R 4", 1, `got "R" in column 1`)
	day.Survives("example")
}

func FuzzParse(f *testing.F) {
	f.Add("0123\n1234\n8765\n9.76\n")
	f.Fuzz(func(t *testing.T, text string) {
		if daytest.New(t).Endures(text) {
			agreesWithPlain(t, text)
		}
	})
}

func BenchmarkScale(b *testing.B) {
	for _, times := range []int{1, 10, 100} {
		b.Run(fmt.Sprint(times, "x"), func(b *testing.B) { daytest.New(b).Benchmark(b, realSize(times)) })
	}
}
