// Package day21 solves Fractal Art: in each round an image is cut into squares of side
// 2, or else 3, and rules replace each by one that is a pixel wider. Count the pixels
// that are on after 5 rounds (part 1) and after 18 (part 2).
//
// In three rounds a square of side 3 grows to 4, 6 and 9, without regard to its
// neighbours, and falls apart into nine of side 3 again. So it is enough to count the
// squares of each kind, of which there are at most 512.
//
// Time is O(rounds × kinds). Only the rules that come to be used need be there.
package day21

import (
	_ "embed"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 21, Title: "Fractal Art",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "rounds1", Default: 5, Max: maxRounds},
			{Name: "rounds2", Default: 18, Max: maxRounds},
		},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxRounds = 54 // which make 9¹⁹ pixels

// A square of side up to 4 has a bit for each pixel, row after row from the lowest.
type square struct{ side, bits uint16 }

// swap exchanges some pixels with those that come so many later.
func (s square) swap(pixels, later uint16) square {
	differ := (s.bits>>later ^ s.bits) & pixels
	return square{s.side, s.bits ^ differ ^ differ<<later}
}

// orientations returns a square of side 2 or 3 as it can be turned and flipped.
func (s square) orientations() (all [8]square) {
	for i := 0; i < len(all); i, s = i+2, all[i+1] { // transposing and flipping in turn gives all eight
		all[i] = s.swap(0b100_010, s.side-1).swap((s.side-2)*0b100, 4)
		all[i+1] = all[i].swap(1<<s.side-1, s.side*(s.side-1))
	}
	return all
}

type book struct {
	rules  *[2][512]square // by side and bits; a missing one has side 0
	rounds [2]int
}

func (b book) rule(s square) *square { return &b.rules[s.side-2][s.bits] }

func parse(in registry.Input) (book, error) {
	s, b := scan.New(in.Text), book{new([2][512]square), [2]int{in.Int("rounds1"), in.Int("rounds2")}}
	for range s.Lines() {
		start, from := s.Pos(), parseSquare(s, 2, 3)
		s.Expect(" =>")
		to := parseSquare(s, int(from.side)+1, int(from.side)+1)
		for _, turned := range from.orientations() {
			if old := *b.rule(turned); old.side != 0 && old != to {
				s.WantAt(start, "a pattern that has no other rule")
			}
			*b.rule(turned) = to
		}
	}
	return b, s.Err()
}

func parseSquare(s *scan.Scanner, least, most int) square {
	s.MoreInLine()
	start, text := s.Pos(), s.Run(".#/", `a pattern of "." and "#"`)
	side := min(max(least, strings.Count(text, "/")+1), most)
	sq, ok := square{side: uint16(side)}, len(text) == side*(side+1)-1
	for y := 0; ok && y < side; y++ {
		for x, pixel := range []byte(text[y*(side+1):][:side]) { // "#" is odd, and "." even
			sq.bits, ok = sq.bits|uint16(pixel&1)<<((y*side+x)&15), ok && pixel != '/'
		}
		ok = ok && (y == 0 || text[y*(side+1)-1] == '/')
	}
	if !ok {
		s.WantAt(start, fmt.Sprintf("a square of side %d", side))
	}
	return sq
}

func part1(b book) (int, error) { return b.pixelsAfter(b.rounds[0]) }
func part2(b book) (int, error) { return b.pixelsAfter(b.rounds[1]) }

func (b book) pixelsAfter(rounds int) (pixels int, _ error) {
	type kind struct {
		square
		count int
	}
	kinds, next := append(make([]kind, 0, 16), kind{square{3, 0b111_100_010}, 1}), make([]kind, 0, 16) // the glider
	for ; rounds > 0; rounds, kinds, next = rounds-3, next, kinds[:0] {
		for _, k := range kinds {
			tiles, err := b.grow(append(make([]square, 0, 9), k.square), min(rounds, 3))
			if err != nil {
				return 0, err
			}
			for _, tile := range tiles {
				i := slices.IndexFunc(next, func(k kind) bool { return k.square == tile })
				if i < 0 {
					i, next = len(next), append(next, kind{square: tile})
				}
				next[i].count += k.count
			}
		}
	}
	for _, k := range kinds {
		pixels += k.count * bits.OnesCount16(k.bits)
	}
	return pixels, nil
}

// grow returns what the rules put down in the last of up to three rounds on one tile of side 3.
func (b book) grow(tiles []square, rounds int) ([]square, error) {
	for round := range rounds {
		if round > 0 {
			tiles = recut(tiles, round) // one tile of side 4, and then two by two of side 3
		}
		for i, tile := range tiles {
			if tiles[i] = *b.rule(tile); tiles[i].side == 0 {
				return nil, errNoRule
			}
		}
	}
	return tiles, nil
}

var errNoRule = errors.New("the image has a square that no rule matches")

// recut cuts an image, one or two tiles across, into squares of side 2 that take the tiles' place.
func recut(tiles []square, across int) []square {
	side, rows, cut := int(tiles[0].side), [6]uint16{}, tiles[:0]
	for i, tile := range tiles {
		for y := range side {
			rows[i/2*side+y] |= tile.bits >> (y * side) & (1<<side - 1) << (i % 2 * side)
		}
	}
	for y := 0; y < across*side; y += 2 {
		for x := 0; x < across*side; x += 2 {
			cut = append(cut, square{2, rows[y]>>x&3 | rows[y+1]>>x&3<<2})
		}
	}
	return cut
}
