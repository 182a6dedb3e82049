// Package day04 solves Security Through Obscurity: a room is real if its checksum lists
// the five commonest letters of its name, ties in alphabetical order. Part 1 adds up the
// sectors of the real rooms. In part 2 each name is shifted through the alphabet by its
// sector, and the answer is the sector of the real room that then speaks of "northpole".
//
// Nothing is sorted. A letter's count and its place in the alphabet make one rank, and a
// checksum is right if its ranks fall and no other letter's is above the last.
//
// Time is O(letters). A name with fewer than five different letters is a decoy.
package day04

import (
	_ "embed"
	"fmt"
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 4, Title: "Security Through Obscurity",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	alphabet       = "abcdefghijklmnopqrstuvwxyz"
	checksumLength = 5
	maxSector      = 1_000_000_000
	sought         = "northpole"
)

type room struct {
	name     string // with the dash that ends it
	sector   int
	checksum string
}

func parse(in registry.Input) ([]room, error) {
	s, rooms := scan.New(in.Text), make([]room, 0, strings.Count(in.Text, "\n"))
	var inName [256]bool
	for _, c := range alphabet + "-" {
		inName[c] = true
	}
	for range s.Lines() {
		r := room{name: readName(s, &inName)}
		r.sector = s.IntIn(0, maxSector, "a sector")
		s.Expect("[")
		at := s.Pos()
		if r.checksum = s.Run(alphabet, "a checksum"); len(r.checksum) != checksumLength {
			s.WantAt(at, "a checksum of five small letters")
		}
		s.Expect("]")
		rooms = append(rooms, r)
	}
	return rooms, s.Err()
}

func readName(s *scan.Scanner, inName *[256]bool) string {
	text, n := s.Rest(), 0
	for n < len(text) && inName[text[n]] {
		n++
	}
	if s.Skip(n); !strings.HasSuffix(text[:n], "-") {
		s.Want(`a small letter or "-"`)
	}
	return text[:n]
}

func part1(rooms []room) (sum int, _ error) {
	for _, r := range rooms {
		if r.isReal() {
			sum += r.sector
		}
	}
	return sum, nil
}

func part2(rooms []room) (int, error) {
	var words [len(alphabet)]string // what each shift turns into the word that is sought
	for by := range words {
		words[by] = shift(sought, -by)
	}
	var sectors []int
	for _, r := range rooms {
		if strings.Contains(r.name, words[r.sector%len(alphabet)]) && r.isReal() {
			sectors = append(sectors, r.sector)
		}
	}
	return theOnly(sectors)
}

func (r room) isReal() bool {
	var counts [128]int32
	for _, c := range []byte(r.name) {
		counts[c%128]++
	}
	rank := func(c byte) int { return int(counts[c%128])*128 - int(c) }
	last := math.MaxInt
	for _, c := range []byte(r.checksum) {
		if rank(c) >= last || rank(c) < 0 {
			return false
		}
		last = rank(c)
	}
	commonest := 0
	for _, c := range []byte(alphabet) {
		if rank(c) >= last {
			commonest++
		}
	}
	return commonest == checksumLength
}

func shift(name string, by int) string {
	return strings.Map(func(c rune) rune {
		if c == '-' {
			return c
		}
		return 'a' + rune(num.Mod(int(c-'a')+by, len(alphabet)))
	}, name)
}

func theOnly(sectors []int) (int, error) {
	if len(sectors) != 1 {
		return 0, fmt.Errorf("want one real room with %q in its name, got %d", sought, len(sectors))
	}
	return sectors[0], nil
}
