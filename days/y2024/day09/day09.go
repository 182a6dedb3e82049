// Package day09 solves Disk Fragmenter: a string of digits gives the lengths of
// files and of the gaps between them. Part 1 fills the gaps block by block from
// the end; part 2 moves each whole file, from the last, to the first gap that fits.
// The answers are checksums: each block's position times its file's ID.
//
// No block is laid out: file 7 at positions 4 to 6 adds 7 × (4+5+6), an arithmetic series.
// Part 1 merges the gaps from the left with the files from the right. In part 2 gaps
// only shrink, so the first that fits a given length only moves right: nine cursors
// each cross the disk once.
//
// Time and memory are O(digits). A file of no blocks joins the gaps on its two sides.
package day09

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/internal/wide"
	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 9, Title: "Disk Fragmenter",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A diskMap is digits. File i has the one at 2i and the gap after it the next.
// It ends in a file.
type diskMap string

func (d diskMap) length(at int) int { return int(d[at] - '0') }

func parse(in registry.Input) (diskMap, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	text := s.Rest()
	digits := swar.Span(text, '0', '9')
	if s.Skip(digits); digits == 0 || s.MoreInLine() {
		s.Want("a digit")
		return "", s.Err()
	}
	s.End()
	// A gap at the end plays no part.
	return diskMap(text[:(digits-1)|1]), s.Err()
}

// checksum is that of a run of blocks from one file.
func checksum(id, start, blocks int) int { return id * (blocks * (2*start + blocks - 1) >> 1) }

func part1(d diskMap) (string, error) {
	var total wide.Sum
	position, last := 0, len(d)-1
	left := d.length(last) // how many blocks of the last file have yet to move
	for file := 0; file < last; file += 2 {
		total = total.Plus(checksum(file>>1, position, d.length(file)))
		position += d.length(file)
		room := d.length(file + 1)
		for room > left && last > file+2 {
			total = total.Plus(checksum(last>>1, position, left))
			position, room = position+left, room-left
			last -= 2
			left = d.length(last)
		}
		room = min(room, left)
		total = total.Plus(checksum(last>>1, position, room))
		position, left = position+room, left-room
	}
	return total.Plus(checksum(last>>1, position, left)).String(), nil
}

const longest = 9 // of the files

// freeSpace returns the gaps, each under the ID of the file before it, and the size of the disk.
func freeSpace(d diskMap) (gaps []interval.Interval, size int) {
	gaps = make([]interval.Interval, len(d)/2)
	open := 0 // the gap that is growing
	for id := range gaps {
		if file := d.length(2 * id); file > 0 {
			size += file
			open, gaps[id].Lo = id, size
		}
		size += d.length(2*id + 1)
		gaps[open].Hi = size
	}
	return gaps, size + d.length(len(d)-1)
}

// part2 does not free the place that a file leaves: all that have yet to move lie
// to its left.
func part2(d diskMap) (string, error) {
	var total wide.Sum
	var cursors [longest + 1]int // by length, no gap before this one fits
	gaps, position := freeSpace(d)
	for id := len(d) / 2; id > 0; id-- {
		length := d.length(2 * id)
		start := position - length
		position = start - d.length(2*id-1)
		i := cursors[length]
		for i < id && gaps[i].Len() < length {
			i++
		}
		if cursors[length] = i; i < id {
			start = gaps[i].Lo
			gaps[i].Lo += length
		}
		total = total.Plus(checksum(id, start, length))
	}
	return total.String(), nil
}
