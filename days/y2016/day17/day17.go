// Package day17 solves Two Steps Forward: cross a square of 4 by 4 rooms, whose doors are
// open or shut by the MD5 digest of a passcode and the path so far. Part 1 is the shortest
// path to the vault in the far corner, and part 2 the length of the longest.
//
// Part 1 is a short breadth-first search; of equally short paths it gives the first in the
// order up, down, left, right. Part 2 must follow every path, some tens of thousands, of up
// to a thousand steps. Two things make that quick. A path keeps the state of MD5 after its
// last whole block, so that no hash starts from the beginning. And all paths of one length
// are padded alike, so they are hashed side by side in vector lanes.
//
// Paths die out a little faster than they branch. The search gives up after five million.
package day17

import (
	"crypto/md5"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/internal/lanes"
	"github.com/sleigh/sleigh/days/y2016/internal/salt"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 17, Title: "Two Steps Forward",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, part1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	side     = 4
	vault    = side*side - 1 // rooms are numbered in reading order
	moves    = "UDLR"
	maxPaths = 5_000_000
)

var (
	steps = [len(moves)]int{-side, side, -1, 1}

	// doors has for each room a bit for each move that does not meet an outer wall.
	doors = [side * side]uint{
		0b1010, 0b1110, 0b1110, 0b0110,
		0b1011, 0b1111, 0b1111, 0b0111,
		0b1011, 0b1111, 0b1111, 0b0111,
		0b1001, 0b1101, 0b1101, 0b0101,
	}

	errLocked  = errors.New("no path reaches the vault")
	errEndless = fmt.Errorf("there are over %d paths", maxPaths)
)

func parse(in registry.Input) (string, error) { return salt.Read(in.Text) }

// open returns a bit for each door of a room that opens to a digest, given its first little-endian word.
func open(room int, word uint32) uint {
	// A door opens at b to f, the digits that carry when 5 is added.
	high, low := uint(word>>4&0x0f0f+0x0505), uint(word&0x0f0f+0x0505)
	return doors[room] & (high>>4&1 | low>>3&2 | high>>10&4 | low>>9&8)
}

func part1(passcode string) (string, error) {
	paths, err := shortest(passcode)
	if err != nil {
		return "", err
	}
	if registry.Explaining() {
		tell(passcode, paths[0])
	}
	return paths[0], nil
}

// shortest returns all the shortest paths to the vault.
func shortest(passcode string) (found []string, _ error) {
	type path struct {
		moves string
		room  int
	}
	queue := []path{{}}
	for seen := 0; len(queue) > 0; seen, queue = seen+1, queue[1:] {
		p := queue[0]
		if len(found) > 0 && len(p.moves) >= len(found[0]) {
			break
		}
		if seen == maxPaths {
			return nil, errEndless
		}
		digest := md5.Sum([]byte(passcode + p.moves))
		for ways := open(p.room, binary.LittleEndian.Uint32(digest[:])); ways != 0; ways &= ways - 1 {
			door := bits.TrailingZeros(ways)
			if next := (path{p.moves + moves[door:door+1], p.room + steps[door]}); next.room == vault {
				found = append(found, next.moves)
			} else {
				queue = append(queue, next)
			}
		}
	}
	if len(found) == 0 {
		return nil, errLocked
	}
	return found, nil
}

func part2(passcode string) (longest int, _ error) {
	h, level := newHasher(passcode)
	var next []trail
	for length, seen := 1, 0; len(level) > 0; length++ {
		if seen += len(level); seen > maxPaths {
			return 0, errEndless
		}
		for trails := range slices.Chunk(level, lanes.MD5Width) {
			for i, word := range h.firstWords(trails) {
				t := &trails[i]
				for ways := open(t.room, word); ways != 0; ways &= ways - 1 {
					door := bits.TrailingZeros(ways)
					if room := t.room + steps[door]; room == vault {
						longest = length
					} else {
						next = append(next, *t)
						next[len(next)-1].room = room
						h.write(&next[len(next)-1], moves[door])
					}
				}
			}
		}
		h.advance(next)
		level, next = next, level[:0]
	}
	if longest == 0 {
		return 0, errLocked
	}
	return longest, nil
}
