// Package day08 solves Seven Segment Search: the wires of each display are mixed
// up. From its ten patterns, read the four digits that it shows. Part 1 counts the
// digits that their length gives away, and part 2 adds up the readings.
//
// Over the ten digits, segments b, e and f are lit 6, 4 and 9 times, and no other
// is. Of a and c, lit 8 times, only c is in the digit 1. Of d and g, lit 7 times,
// only d is in the digit 4. That names every wire without a search.
//
// Time and memory are O(displays). Part 2 refuses patterns that no wiring explains.
// A line may be wrapped after its "|".
package day08

import (
	_ "embed"
	"fmt"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 8, Title: "Seven Segment Search",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, part1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A pattern is a set of wires or segments, with "a" as its lowest bit.
type pattern uint8

const (
	a pattern = 1 << iota
	b
	c
	d
	e
	f
	g
	wires = iota
)

var digits = [10]pattern{
	a | b | c | e | f | g, c | f, a | c | d | e | g, a | c | d | f | g, b | c | d | f,
	a | b | d | f | g, a | b | d | e | f | g, a | c | f, a | b | c | d | e | f | g, a | b | c | d | f | g,
}

func (p pattern) size() int { return bits.OnesCount8(uint8(p)) }

type display struct {
	patterns [10]pattern
	output   [4]pattern
}

func parse(in registry.Input) (displays []display, _ error) {
	s := scan.New(in.Text)
	for range s.Lines() {
		var next display
		readPatterns(s, next.patterns[:])
		s.Expect(" |")
		s.SkipSpace()
		readPatterns(s, next.output[:])
		displays = append(displays, next)
	}
	return displays, s.Err()
}

func readPatterns(s *scan.Scanner, patterns []pattern) {
	for i := range patterns {
		s.MoreInLine()
		p, n := pattern(0), 0
		for text := s.Rest(); n < len(text) && text[n]-'a' < wires; n++ {
			p |= 1 << (text[n] - 'a')
		}
		if n == 0 || n != p.size() {
			s.Want("a pattern of different letters from a to g")
			return
		}
		s.Skip(n)
		patterns[i] = p
	}
}

func part1(displays []display) (count int, _ error) {
	for i, shown := range displays {
		for _, p := range shown.output {
			if n := p.size(); n == 2 || n == 3 || n == 4 || n == 7 {
				count++
			}
		}
		if out := shown.output; registry.Explaining() {
			registry.Step("display %d shows %d, %d, %d and %d segments; 1s, 4s, 7s and 8s so far: %d",
				i+1, out[0].size(), out[1].size(), out[2].size(), out[3].size(), count)
		}
	}
	return count, nil
}

func part2(displays []display) (int, error) { return total(displays, display.wiring) }

// A wiring has the segment that each wire lights.
type wiring [wires]pattern

// wiring deduces the only one that can explain the patterns.
func (shown display) wiring() (w wiring) {
	var bySize [wires + 1]pattern
	for _, p := range shown.patterns {
		bySize[p.size()] = p
	}
	one, four := bySize[2], bySize[4]
	for wire := range w {
		var lit pattern
		for _, p := range shown.patterns {
			lit += p >> wire & 1
		}
		aOrC, dOrG := [2]pattern{a, c}[one>>wire&1], [2]pattern{g, d}[four>>wire&1]
		w[wire] = [11]pattern{4: e, 6: b, 7: dOrG, 8: aOrC, 9: f}[lit]
	}
	return w
}

// digit returns the digit that a pattern lights, or -1.
func (w *wiring) digit(p pattern) int {
	var lit pattern
	for wire, segment := range w {
		lit |= segment * (p >> wire & 1)
	}
	return slices.Index(digits[:], lit)
}

// explains reports whether the patterns light all ten digits.
func (w *wiring) explains(shown *display) bool {
	seen := 0
	for _, p := range shown.patterns {
		digit := w.digit(p)
		if digit < 0 {
			return false
		}
		seen |= 1 << digit
	}
	return seen == 1<<10-1
}

// total adds up the readings, by the wirings that find proposes.
func total(displays []display, find func(display) wiring) (sum int, _ error) {
	for i, shown := range displays {
		w, reading := find(shown), 0
		if !w.explains(&shown) {
			return 0, fmt.Errorf("no wiring makes ten digits of the patterns of display %d", i+1)
		}
		for _, p := range shown.output {
			digit := w.digit(p)
			if digit < 0 {
				return 0, fmt.Errorf("display %d shows a pattern that is not among its ten", i+1)
			}
			reading = 10*reading + digit
		}
		if sum += reading; registry.Explaining() {
			registry.Step("display %d reads %04d", i+1, reading)
		}
	}
	registry.Step("the readings add up to %d", sum)
	return sum, nil
}
