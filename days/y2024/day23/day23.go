// Package day23 solves LAN Party: in a network of computers, part 1 counts the
// triangles with a name that starts with t, and part 2 names the largest group in
// which all are connected.
//
// There are only 26² names, so a computer's neighbours are a set of eleven words,
// and common neighbours are an AND. Part 2 is an exact branch-and-bound search for
// a maximum clique. Its bound is a colouring in which no two neighbours are alike: a
// clique has at most one computer of each colour.
//
// A name must be two lower-case letters. Part 2 refuses a network with two largest
// groups, as it has no one password. The problem is NP-hard, and the search also
// gives up after under a second's work, which takes a large and dense network.
package day23

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/bitset"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 23, Title: "LAN Party",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A computer is numbered by its name's place in the alphabet.
const letters, computers = 26, letters * letters

// A set has a bit for each computer. It is an array, so that a copy needs no allocation.
type set [(computers + 63) / 64]uint64

func (s *set) bits() bitset.Set { return s[:] }

// A network holds each computer's neighbours.
type network [computers]set

func parse(in registry.Input) (*network, error) {
	n := new(network)
	s := scan.New(in.Text)
	for range s.Lines() {
		start, a := s.Pos(), readComputer(s)
		s.Expect("-")
		b := readComputer(s)
		if a == b {
			s.WantAt(start, "two different computers")
		}
		n[a].bits().Add(b)
		n[b].bits().Add(a)
	}
	return n, s.Err()
}

func readComputer(s *scan.Scanner) int {
	const want = "a name of two lower-case letters"
	start, word := s.Pos(), s.Word(want)
	if len(word) != 2 || word[0]-'a' >= letters || word[1]-'a' >= letters {
		s.WantAt(start, want)
		return 0
	}
	return int(word[0]-'a')*letters + int(word[1]-'a')
}

// part1 counts each triangle at its first t, and from both of its other corners.
func part1(n *network) (int, error) {
	const firstT = ('t' - 'a') * letters
	twice := 0
	for t := firstT; t < firstT+letters; t++ {
		others := n[t]
		for earlier := firstT; earlier < t; earlier++ {
			others.bits().Remove(int(earlier))
		}
		for other := range others.bits().All() {
			twice += others.bits().CountCommon(n[other][:])
		}
	}
	return twice / 2, nil
}

func part2(n *network) (string, error) {
	party, err := largestClique(n, patience)
	var names []string
	for _, computer := range party {
		names = append(names, string([]byte{byte('a' + computer/letters), byte('a' + computer%letters)}))
	}
	return strings.Join(names, ","), err
}
