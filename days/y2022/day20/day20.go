// Package day20 solves Grove Positioning System: the numbers of a circular list
// take turns to move as many places as their value says, and the answer is the
// sum of three that end up at fixed distances from the zero.
//
// A move asks where a number stands and then what stands at another place. So
// the list is cut into short blocks, under a tree that counts their numbers. A
// move shifts a few bytes in two blocks, and walks the tree once up and once
// down. The tree has four branches a node, yet a node is one machine word, and
// is searched or updated without a branch.
//
// A round takes O(n log n) time, with another factor of log n at worst if the
// numbers crowd into one spot. The file must hold exactly one zero, and at most
// a million numbers of at most three billion each, so that the sum fits.
package day20

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 20, Title: "Grove Positioning System",
		Solver: registry.Parts(parse, part1, part2),
	})
}

const (
	decryptionKey = 811589153
	maxNumbers    = 1_000_000
	maxValue      = 3_000_000_000
)

type file struct {
	numbers []int
	zero    int // its index in numbers
}

func parse(in registry.Input) (file, error) {
	f := file{numbers: make([]int, 0, min(strings.Count(in.Text, "\n"), maxNumbers)), zero: -1}
	s := scan.New(in.Text)
	for s.More() {
		at := s.Pos()
		n := s.IntIn(-maxValue, maxValue, "a number")
		if n == 0 {
			if f.zero >= 0 {
				s.WantAt(at, "no second zero")
			}
			f.zero = len(f.numbers)
		}
		if len(f.numbers) == maxNumbers {
			s.WantAt(at, fmt.Sprintf("at most %d numbers", maxNumbers))
		}
		f.numbers = append(f.numbers, n)
		if !s.AcceptByte('\n') {
			s.EndLine()
		}
	}
	if f.zero < 0 {
		s.Want("a zero among the numbers")
	}
	return f, s.Err()
}

func part1(f file) (int, error) { return f.decrypt(1, 1), nil }
func part2(f file) (int, error) { return f.decrypt(decryptionKey, 10), nil }

// decrypt mixes the file and returns the sum of the grove coordinates.
func (f file) decrypt(key, rounds int) int {
	n := len(f.numbers)
	if n == 1 {
		return 0
	}
	distances, c := f.distances(key), newCircle(n)
	for range rounds {
		c.mix(distances)
	}
	mixed := c.gather(c.blocks)
	zero, sum := slices.Index(mixed, id(f.zero)), 0
	for _, after := range []int{1000, 2000, 3000} {
		sum += key * f.numbers[mixed[(zero+after)%n]]
	}
	return sum
}

// distances returns how far forward each number moves, less than one lap past
// the other numbers. It multiplies by the lap's reciprocal, as division is slow.
func (f file) distances(key int) []uint32 {
	lap := uint64(len(f.numbers) - 1)
	reciprocal := math.MaxUint64 / lap
	factor := uint64(key) % lap
	wholeLaps := lap * maxValue // keeps every product positive
	distances := make([]uint32, len(f.numbers))
	for i, n := range f.numbers {
		far := uint64(n)*factor + wholeLaps
		laps, _ := bits.Mul64(far, reciprocal) // at most one too few
		rest := far - laps*lap
		distances[i] = uint32(min(rest, rest-lap))
	}
	return distances
}
