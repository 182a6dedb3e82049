// Package day03 solves No Matter How You Slice It: elves claim rectangles of one
// piece of fabric. Part 1 counts the squares that are claimed more than once, and
// part 2 finds the one claim that overlaps no other.
//
// The fabric is two bit maps, "claimed" and "claimed again", so a row of a claim is
// one or two words. They are stored in strips 64 squares wide, which puts the rows
// of a claim next to each other in memory.
//
// Time is O(area claimed / 64). An offset or a side of over 4,000 sends the claims to the plain
// variant, which takes up to 20,000 of them.
package day03

import (
	_ "embed"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 3, Title: "No Matter How You Slice It",
		Solver:   registry.Parts(parseFabric, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxInches = 4000          // for the bit maps
	maxNumber = 1_000_000_000 // so that an area fits
)

type claim struct{ id, left, top, width, height int }

func parse(in registry.Input) ([]claim, error) {
	claims := make([]claim, 0, strings.Count(in.Text, "#"))
	s := scan.New(in.Text)
	after := func(mark string, least int, what string) int {
		s.Expect(mark)
		return s.IntIn(least, maxNumber, what)
	}
	for range s.Lines() {
		s.Expect("#")
		id := s.Uint()
		claims = append(claims, claim{id, after("@", 0, "an offset"), after(",", 0, "an offset"), after(":", 1, "a width"), after("x", 1, "a height")})
	}
	return claims, s.Err()
}

func (c claim) isFar() bool { return max(c.left, c.top, c.width, c.height) > maxInches }

// A fabric is the claims with their [overlaps]. If a claim is far, contested is nil.
type fabric struct {
	claims    []claim
	contested []uint64
	height    int
}

func parseFabric(in registry.Input) (fabric, error) {
	claims, err := parse(in)
	if err != nil || slices.ContainsFunc(claims, claim.isFar) {
		return fabric{claims: claims}, err
	}
	contested, height := overlaps(claims)
	return fabric{claims, contested, height}, nil
}

func part1(f fabric) (squares int, _ error) {
	if f.contested == nil {
		return plain1(f.claims)
	}
	for _, word := range f.contested {
		squares += bits.OnesCount64(word)
	}
	return squares, nil
}

func part2(f fabric) (int, error) {
	if f.contested == nil {
		return plain2(f.claims)
	}
	return onlyOne(slices.DeleteFunc(f.claims, func(c claim) bool {
		for first, mask := range c.strips(f.height) {
			for _, word := range f.contested[first:][:c.height] {
				if word&mask != 0 {
					return true
				}
			}
		}
		return false
	}))
}

func onlyOne(intact []claim) (int, error) {
	if len(intact) != 1 {
		return 0, fmt.Errorf("want one claim that overlaps no other, found %d", len(intact))
	}
	return intact[0].id, nil
}

// overlaps returns the map of the squares that are claimed again, and the height of its strips.
func overlaps(claims []claim) (contested []uint64, height int) {
	width := 0
	for _, c := range claims {
		width, height = max(width, c.left+c.width), max(height, c.top+c.height)
	}
	claimed := make([]uint64, (width+63)/64*height)
	contested = make([]uint64, len(claimed))
	for _, c := range claims {
		for first, mask := range c.strips(height) {
			once, again := claimed[first:][:c.height], contested[first:][:c.height]
			for i := range once {
				again[i] |= once[i] & mask
				once[i] |= mask
			}
		}
	}
	return contested, height
}

// strips yields, for each strip that a claim touches, the index of its top word and its bits in each word.
func (c claim) strips(height int) iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		for x, end := c.left, c.left+c.width; x < end; x = x | 63 + 1 {
			if !yield(x/64*height+c.top, (uint64(1)<<(end-x)-1)<<(x%64)) {
				return
			}
		}
	}
}
