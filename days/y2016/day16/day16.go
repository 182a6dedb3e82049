// Package day16 solves Dragon Checksum: grow some bits by adding a 0 and their reversed
// complement, again and again, until they fill a disk. Then halve them while their number
// is even, writing 1 for each equal pair. The parts differ in the size of the disk.
//
// A digit of the checksum stands for a chunk whose length is a power of two, and is 1 if
// that has an even number of ones. So it is enough to count the ones before any place. Past
// a fold, each bit and its mirror image hold a single one between them, which leaves only
// the bits before the mirrored stretch to count: the same question, for half the length.
//
// The seed 110 grows to 110 0 100. Of its first six bits, two lie past the added 0:
//
//	1 10 0 10   those two and the two before the 0 hold two ones, whatever the seed
//	^           which leaves the first bit to count
//
// Time is O(log disk) for each digit. A disk of odd size has no checksum.
package day16

import (
	_ "embed"
	"errors"
	"fmt"
	"math/bits"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 16, Title: "Dragon Checksum",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "disk1", Default: 272, Min: 2, Max: 1 << 50},
			{Name: "disk2", Default: 35_651_584, Min: 2, Max: 1 << 50},
		},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxDigits = 1 << 20

var errOdd = errors.New("a disk of odd size has no checksum")

type task struct {
	seed         string
	disk1, disk2 int
}

func parse(in registry.Input) (task, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	t := task{s.Run("01", "bits (0 or 1)"), in.Int("disk1"), in.Int("disk2")}
	s.End()
	return t, s.Err()
}

func part1(t task) (string, error) { return checksum(t.seed, t.disk1) }

func part2(t task) (string, error) { return checksum(t.seed, t.disk2) }

func checksum(seed string, disk int) (string, error) {
	chunk := disk & -disk
	if chunk == 1 {
		return "", errOdd
	}
	if disk/chunk > maxDigits {
		return "", fmt.Errorf("the checksum would have over %d digits", maxDigits)
	}
	digits, before := make([]byte, disk/chunk), 0
	for i := range digits {
		upTo := ones(seed, (i+1)*chunk)
		digits[i], before = '1'-byte((upTo-before)%2), upTo
	}
	return string(digits), nil
}

// ones counts the ones among the first n bits that grow from a seed.
func ones(seed string, n int) (count int) {
	// A fold is the bits up to and with an added 0. Each is twice as long as the one before.
	for fold := (len(seed) + 1) << bits.Len(uint(n/(len(seed)+1))); n > len(seed); fold /= 2 {
		if mirrored := n - fold; mirrored >= 0 {
			count, n = count+mirrored, fold-1-mirrored
		}
	}
	return count + strings.Count(seed[:n], "1")
}
