// Package day20 solves Jurassic Jigsaw: square tiles, turned and flipped, make a square
// in which touching edges are equal. Part 1 multiplies the IDs of the corners. Part 2
// drops each tile's rim, turns the picture until it shows sea monsters, and counts the
// "#" that are part of none.
//
// An edge is a number, so a table gives the tiles that can go beside a given one. The
// search starts from a tile that must be a corner, or else from each, and finds all ways
// to finish. Real edges have one partner at most, so it never branches, but it does not
// count on that. Monsters are sought 32 places at a time, by shifting rows of bits.
//
// Time is O(pixels) for real edges. A tile may be 3 to 16 wide. Refused are
// a jigsaw with several solutions, and one whose search takes millions of steps. If
// several poses show monsters, the one with the most counts.
package day20

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 20, Title: "Jurassic Jigsaw",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const leastSide, mostSide = 3, 16

type tile struct {
	id   int
	rows [mostSide]uint16 // bit x is set for a "#" in column x
}

type jigsaw struct {
	tiles  []tile
	side   int // of a tile, in pixels
	across int // of the whole, in tiles
}

func parse(in registry.Input) (jigsaw, error) {
	j := jigsaw{tiles: make([]tile, 0, strings.Count(in.Text, "Tile"))}
	s, seen := scan.New(in.Text), make(map[int]bool, cap(j.tiles))
	for s.More() {
		at := s.Pos()
		s.Expect("Tile")
		t := tile{id: s.IntIn(0, 1_000_000_000, "an ID")}
		if seen[t.id] {
			s.WantAt(at, "an ID that no other tile has")
		}
		seen[t.id] = true
		s.Expect(":")
		s.EndLine()
		for y := 0; y == 0 || y < j.side; y++ {
			t.rows[y] = j.readRow(s)
		}
		j.tiles = append(j.tiles, t)
	}
	if j.across = num.Sqrt(len(j.tiles)); j.across == 0 || j.across*j.across != len(j.tiles) {
		s.Want("a square number of tiles")
	}
	return j, s.Err()
}

// readRow reads a row of a tile. The first of all sets the side.
func (j *jigsaw) readRow(s *scan.Scanner) uint16 {
	at, pixels := s.Pos(), s.Run("#.", `a row of "#" and "."`)
	if j.side == 0 {
		j.side = min(max(len(pixels), leastSide), mostSide)
	}
	if len(pixels) != j.side {
		s.WantAt(at, "square tiles of one size, from 3 to 16 wide")
	}
	s.EndLine()
	return uint16(swar.Mask(pixels, '#'))
}

func part1(j jigsaw) (int, error) {
	layout, err := j.assemble()
	if err != nil {
		return 0, err
	}
	var c num.Checked
	product, n := 1, len(layout)
	for _, corner := range slices.Compact([]int{0, j.across - 1, n - j.across, n - 1}) {
		product = c.Mul(product, j.tiles[layout[corner].tile].id)
	}
	return product, c.Err()
}

func part2(j jigsaw) (int, error) {
	layout, err := j.assemble()
	if err != nil {
		return 0, err
	}
	s := j.join(layout)
	monsters, err := s.monsters()
	return s.count() - monsters.count(), err
}
