// Package day18 solves Boiling Boulders: a droplet of lava is made of unit cubes,
// and we count their faces that touch air, then those that steam from outside reaches.
//
// A real droplet is small enough for each column of cells to be one word. Faces
// are then counted, and steam is spread, a whole column at a time. A droplet more
// than 62 cells across is kept as sorted lists of cubes instead, which takes
// O(n log n) time for n cubes, however far apart they lie.
//
// Coordinates may reach ±10⁹. A cube that is listed twice counts once.
package day18

import (
	"strings"

	"github.com/sleigh/sleigh/days/internal/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 18, Title: "Boiling Boulders",
		Solver: registry.Parts(parse, part1, part2),
	})
}

const maxCoordinate = 1_000_000_000

type cube struct{ x, y, z int32 }

type droplet interface {
	surface() int
	exterior() int
}

func part1(d droplet) (int, error) { return d.surface(), nil }
func part2(d droplet) (int, error) { return d.exterior(), nil }

func parse(in registry.Input) (droplet, error) {
	cubes := make([]cube, 0, strings.Count(in.Text, "\n"))
	s := scan.New(in.Text)
	for s.More() || len(cubes) == 0 {
		var read int
		if cubes, read = appendUsual(cubes, s.Rest()); read > 0 {
			s.Skip(read)
		} else {
			cubes = append(cubes, readCube(s))
		}
	}
	if s.Err() != nil {
		return nil, s.Err()
	}
	if d, ok := newDense(cubes); ok {
		return d, nil
	}
	return newSparse(cubes), nil
}

func readCube(s *scan.Scanner) cube {
	coordinate := func() int32 { return int32(s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate")) }
	x := coordinate()
	s.Expect(",")
	y := coordinate()
	s.Expect(",")
	z := coordinate()
	s.EndLine()
	return cube{x, y, z}
}

// appendUsual reads lines for as long as they hold three numbers of one or two
// digits and nothing else. It returns how many bytes those lines take.
func appendUsual(cubes []cube, text string) ([]cube, int) {
	pos := 0
	for pos+9 <= len(text) {
		line := text[pos : pos+9]
		x, i, badX := shortNumber(line, 0, ',')
		y, j, badY := shortNumber(line, i, ',')
		z, k, badZ := shortNumber(line, j, '\n')
		if badX|badY|badZ != 0 {
			break
		}
		cubes = append(cubes, cube{x, y, z})
		pos += k
	}
	return cubes, pos
}

// shortNumber reads one or two digits and the byte end, without a branch: the
// length of a number is the kind of thing that a processor guesses badly.
func shortNumber(line string, at int, end byte) (n int32, next int, bad uint32) {
	two := int(line[at+1] >> 4 & 1) // set in a digit, clear in a comma or newline
	first, last := uint32(line[at]-'0'), uint32(line[at+two]-'0')
	return int32(10*first*uint32(two) + last), at + two + 2, ((first+6)|(last+6))>>4 | uint32(line[at+two+1]^end)
}
