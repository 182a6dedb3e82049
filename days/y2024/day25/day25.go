// Package day25 solves Code Chronicle: from schematics of five-pin locks and keys,
// we count the pairs of a lock and a key that overlap in no column.
//
// Going down a column, a schematic changes once: a lock from pin to space, a key
// from space to metal. A key fits if in each column it changes no higher than the
// lock. Keys are taken 64 at a time, with a bit for each. For every column and height,
// a word tells which of them are no higher, so an AND of five words tries a lock on all.
//
// Time is O(locks × keys / 64). Schematics may have up to 32 rows, all the same number.
package day25

import (
	_ "embed"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 25, Title: "Code Chronicle",
		Solver:   registry.Part1(parse, part1),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Part1(plainParse, plain1)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const pins, maxRows, everyPin = 5, 32, 0x01_01_01_01_01

// A shape tells for each column how many rows lie below its change. For a key that
// is its height, and for a lock the room that it leaves. Each column has a byte.
type shape uint64

func (s shape) at(pin int) int { return int(s >> (8 * pin) % maxRows) }

type schematics struct{ locks, keys []shape }

func parse(in registry.Input) (all schematics, _ error) {
	s := scan.New(in.Text)
	for rows := 0; s.More() || rows == 0; {
		isLock := s.Peek() == '#'
		var next shape
		if next, rows = readSchematic(s, rows); isLock {
			all.locks = append(all.locks, next)
		} else {
			all.keys = append(all.keys, next)
		}
	}
	return all, s.Err()
}

// readSchematic reads the rows up to an empty line: wantRows of them, unless that is 0.
func readSchematic(s *scan.Scanner, wantRows int) (below shape, rows int) {
	start, top := s.Pos(), readRow(s)
	if top != 0 && top != everyPin {
		s.WantAt(start, `a top row of "#####" or "....."`)
	}
	var changed shape
	for rows = 1; s.MoreInLine(); rows++ {
		above := changed
		if start, changed = s.Pos(), readRow(s)^top; above&^changed != 0 {
			s.WantAt(start, "columns that are each in one piece")
		}
		if rows == maxRows {
			s.WantAt(start, fmt.Sprintf("at most %d rows in a schematic", maxRows))
		}
		below += changed
	}
	if wantRows != 0 && rows != wantRows {
		s.WantAt(start, fmt.Sprintf("a schematic to end at row %d, like the first", wantRows))
	}
	if changed != everyPin {
		s.WantAt(start, "a bottom row that is the opposite of the top one")
	}
	return below, rows
}

// readRow returns a 1 for each filled column: of the two bytes, only "#" is odd.
func readRow(s *scan.Scanner) shape {
	if rest := s.Rest(); len(rest) >= 8 { // a tidy row is checked as one word, with its line break
		const emptyRow = '.'*shape(everyPin) + '\n'<<(8*pins)
		word := shape(swar.Load(rest)) % (1 << (8 * (pins + 1)))
		if filled := word & everyPin; word == emptyRow-filled*('.'-'#') {
			s.Skip(pins + 1)
			return filled
		}
	}
	start, row := s.Pos(), s.Line()
	if len(row) != pins || strings.Trim(row, "#.") != "" {
		s.WantAt(start, `a row of five "#" or "."`)
		return 0
	}
	return shape(swar.Load(row+"...")) & everyPin
}

func part1(s schematics) (pairs int, _ error) {
	for keys := range slices.Chunk(s.keys, 64) {
		var fit [pins][maxRows]uint64 // the keys that are at most so high in a column
		for pin := range pins {
			for i, key := range keys {
				fit[pin][key.at(pin)] |= 1 << i
			}
			for height := 1; height < maxRows; height++ {
				fit[pin][height] |= fit[pin][height-1]
			}
		}
		for _, lock := range s.locks {
			pairs += bits.OnesCount64(fit[0][lock.at(0)] & fit[1][lock.at(1)] & fit[2][lock.at(2)] & fit[3][lock.at(3)] & fit[4][lock.at(4)])
		}
	}
	return pairs, nil
}
