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

var glider = square{3, 0b111_100_010}

func (s square) at(x, y uint16) uint16 { return s.bits >> (y*s.side + x) & 1 }

// orientations returns the square as it can be turned and flipped.
func (s square) orientations() (all [8]square) {
	for i := range all {
		all[i].side = s.side
		for y := range s.side {
			for x := range s.side {
				from := s.at(y, x) // transposing and flipping in turn gives all eight
				if i%2 == 1 {
					from = s.at(s.side-1-x, y)
				}
				all[i].bits |= from << (y*s.side + x)
			}
		}
		s = all[i]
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
		s.Expect("=>")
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
	for i := 0; ok && i < len(text); i++ {
		ok = (text[i] == '/') == (i%(side+1) == side)
		if text[i] == '#' {
			sq.bits |= 1 << (i - i/(side+1))
		}
	}
	if !ok {
		s.WantAt(start, fmt.Sprintf("a square of side %d", side))
		sq.bits = 0
	}
	return sq
}

func part1(b book) (int, error) { return b.pixelsAfter(b.rounds[0]) }
func part2(b book) (int, error) { return b.pixelsAfter(b.rounds[1]) }

func (b book) pixelsAfter(rounds int) (pixels int, _ error) {
	counts := map[square]int{glider: 1}
	for ; rounds > 0; rounds -= 3 {
		next := map[square]int{}
		for kind, count := range counts {
			tiles, err := b.grow(kind, min(rounds, 3))
			if err != nil {
				return 0, err
			}
			for _, tile := range tiles {
				next[tile] += count
			}
		}
		counts = next
	}
	for kind, count := range counts {
		pixels += count * bits.OnesCount16(kind.bits)
	}
	return pixels, nil
}

// grow returns what the rules put down in the last of up to three rounds on a square of side 3.
func (b book) grow(s square, rounds int) (tiles []square, _ error) {
	tiles = []square{s}
	for round := range rounds {
		if round > 0 {
			tiles = recut(tiles, uint16(round)) // one tile of side 4, and then two by two of side 3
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

// recut cuts an image, so many tiles across, into squares of side 2.
func recut(tiles []square, across uint16) []square {
	side := tiles[0].side
	width := across * side
	cut := slices.Repeat([]square{{side: 2}}, int(width*width/4))
	for y := range width {
		for x := range width {
			cut[y/2*width/2+x/2].bits |= tiles[y/side*across+x/side].at(x%side, y%side) << (y%2*2 + x%2)
		}
	}
	return cut
}
