package letters

import (
	"strings"
	"testing"
)

func picture(rows []string) (p Picture) {
	for y, row := range rows {
		for x, pixel := range row {
			if pixel == '#' {
				p[y] |= 1 << x
			}
		}
	}
	return p
}

var drawings = map[string][]string{
	"ABCEFGHIJK": {
		".##..###...##..####.####..##..#..#.###....##.#..#.",
		"#..#.#..#.#..#.#....#....#..#.#..#..#......#.#.#..",
		"#..#.###..#....###..###..#....####..#......#.##...",
		"####.#..#.#....#....#....#.##.#..#..#......#.#.#..",
		"#..#.#..#.#..#.#....#....#..#.#..#..#...#..#.#.#..",
		"#..#.###...##..####.#.....###.#..#.###...##..#..#.",
	},
	// Y touches its neighbour, and the last gap is missing.
	"LOPRSUYZI": {
		"#.....##..###..###...###.#..#.#...#####..###",
		"#....#..#.#..#.#..#.#....#..#.#...#...#...#.",
		"#....#..#.#..#.#..#.#....#..#..#.#...#....#.",
		"#....#..#.###..###...##..#..#...#...#.....#.",
		"#....#..#.#....#.#.....#.#..#...#..#......#.",
		"####..##..#....#..#.###...##....#..####..###",
	},
}

func TestReadsEveryLetter(t *testing.T) {
	for want, rows := range drawings {
		if got := picture(rows).Read(len(rows[0])); got != want {
			t.Errorf("Read = %q, want %q", got, want)
		}
	}
}

func TestOneWrongPixelGivesThePicture(t *testing.T) {
	for _, rows := range drawings {
		for y, row := range rows {
			for x := range row {
				flipped := append([]string{}, rows...)
				flipped[y] = row[:x] + string('#'+'.'-row[x]) + row[x+1:]
				if got, want := picture(flipped).Read(len(row)), strings.Join(flipped, "\n"); got != want {
					t.Fatalf("Read = %q, want %q", got, want)
				}
			}
		}
	}
}

func TestBlankCellIsNoLetter(t *testing.T) {
	rows := []string{"#.........", "#.........", "#.........", "#.........", "#.........", "####......"}
	if got, want := picture(rows).Read(10), strings.Join(rows, "\n"); got != want {
		t.Errorf("Read = %q, want %q", got, want)
	}
}

func TestIgnoresColumnsPastTheWidth(t *testing.T) {
	if got := picture(drawings["ABCEFGHIJK"]).Read(9); got != "AB" {
		t.Errorf("Read = %q, want AB", got)
	}
}
