// Package day14 solves Docking Data: a program writes to a 36-bit memory through masks,
// and both parts want the sum of what is left there. In part 1 a mask overwrites bits
// of the value. In part 2 it sets bits of the address, and lets others float, so that a
// write goes to every address that they can make.
//
// Those addresses form a cube, with a dimension for each floating bit. A value counts
// once for each address of its cube that no later write covers. Few cubes meet, and
// one that does is cut into the smaller cubes that lie outside the other. So no address
// is ever listed, and a mask may float all its bits. The writes of one mask lie close
// together, so they share one search for the cubes that they may meet.
//
// For example, of the cube 1XX a later write to X01 leaves the cubes 1X0 and 111.
//
// Part 2 takes O(writes²), and refuses cubes that cut each other into too many pieces.
package day14

import (
	_ "embed"
	"errors"
	"math/bits"
	"strings"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 14, Title: "Docking Data",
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
	width   = 36
	largest = 1<<width - 1
)

type mask struct{ ones, floating int }

type write struct {
	mask
	address, value int
}

func parse(in registry.Input) ([]write, error) {
	writes := make([]write, 0, strings.Count(in.Text, "\n"))
	s := scan.New(in.Text)
	s.SkipSpace()
	s.Expect("mask")
	m := readMask(s)
	for s.More() {
		if s.Keyword("mem", "mask") == 1 {
			m = readMask(s)
			continue
		}
		s.Expect("[")
		address := s.IntIn(0, largest, "an address")
		s.Expect("] =")
		writes = append(writes, write{m, address, s.IntIn(0, largest, "a value")})
		s.EndLine()
	}
	return writes, s.Err()
}

func readMask(s *scan.Scanner) (m mask) {
	s.Expect(" =")
	s.MoreInLine()
	text := s.Rest()[:min(width, len(s.Rest()))]
	where := func(c byte) int { return int(bits.Reverse64(swar.Mask(text, c)) >> (64 - width)) }
	if m := (mask{where('1'), where('X')}); m.ones|m.floating|where('0') == largest {
		s.Skip(width)
		s.EndLine()
		return m
	}
	for range width { // it has blanks in it, or a fault
		bit := s.OneOf("01X", "36 bits, each 0, 1 or X")
		m = mask{2*m.ones + bit&1, 2*m.floating + bit>>1}
	}
	s.EndLine()
	return m
}

func part1(writes []write) (int, error) {
	memory := make(map[int]int, len(writes))
	for _, w := range writes {
		memory[w.address] = w.value&w.floating | w.ones
		if registry.Explaining() {
			registry.Step("the mask turns %d into %d, stored at %d", w.value, memory[w.address], w.address)
		}
	}
	return sum(memory)
}

func sum(memory map[int]int) (total int, _ error) {
	var c num.Checked
	for _, value := range memory {
		total = c.Add(total, value)
	}
	registry.Step("the values at %d addresses add up to %d", len(memory), total)
	return total, c.Err()
}

// A cube is the addresses that agree with one in the fixed bits.
type cube struct{ address, fixed int }

func (c cube) meets(other cube) bool { return (c.address^other.address)&c.fixed&other.fixed == 0 }

func part2(writes []write) (total int, _ error) {
	cubes := make([]cube, len(writes))
	for i, w := range writes {
		cubes[i] = cube{w.address | w.ones, largest &^ w.floating}
	}
	// A cube with nine floating bits, the most in a real input, makes under 1024 cuts.
	k := cutter{cuts: 1<<18 + 1024*len(writes)}
	var c num.Checked
	var near []cube
	for from, to := 0, 0; from < len(writes); from = to {
		around := cubes[from] // grows to hold all the cubes of one mask
		for ; to < len(writes) && writes[to].mask == writes[from].mask; to++ {
			around.fixed &^= around.address ^ cubes[to].address
		}
		near = near[:0]
		for _, later := range cubes[from:] {
			if around.meets(later) {
				near = append(near, later)
			}
		}
		for i, w := range writes[from:to] { // whose cubes are the first of those
			total = c.Add(total, c.Mul(w.value, k.uncovered(near[i], near[i+1:])))
		}
	}
	if k.cuts < 0 {
		return 0, errors.New("the writes overlap in too many ways: the masks have far more floating bits than real ones")
	}
	return total, c.Err()
}

// A cutter is good for a number of cuts.
type cutter struct{ cuts int }

// uncovered counts the addresses of a cube that are in none of the later ones.
func (k *cutter) uncovered(c cube, later []cube) (n int) {
	i := 0
	for i < len(later) && !c.meets(later[i]) {
		i++
	}
	if i == len(later) {
		return 1 << (width - bits.OnesCount(uint(c.fixed)))
	}
	// Halve c at each bit that only the other fixes. One half is clear of it, and the
	// other is halved further, until what is left lies within it.
	for open := later[i].fixed &^ c.fixed; open != 0 && k.cuts >= 0; open &= open - 1 {
		k.cuts--
		bit := open & -open
		c = cube{c.address&^bit | later[i].address&bit, c.fixed | bit}
		n += k.uncovered(cube{c.address ^ bit, c.fixed}, later[i+1:])
	}
	return n
}
