// Package day16 solves Permutation Promenade: programs in a line dance by spinning,
// swapping places and swapping names. Part 1 is their order after one dance, and
// part 2 after a billion.
//
// Moves by place never look at names, and swaps by name never look at places, so the
// two kinds do not disturb each other. A dance is therefore two permutations, and each
// is raised to the billionth power by squaring. A spin only moves the line's start.
//
// So "s1,pa/b" danced n times is a spin by n, with a and b swapped if n is odd.
//
// A dance has only some 500 different moves, so the parser looks up those that it has read before.
// Time is O(moves + programs × log dances).
package day16

import (
	_ "embed"
	"math/bits"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 16, Title: "Permutation Promenade",
		Solver: registry.Both(parse, solve),
		Params: []registry.Param{
			{Name: "programs", Default: len(names), Min: 2, Max: len(names)},
			{Name: "dances", Default: 1_000_000_000, Min: 1},
		},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plain)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const names = "abcdefghijklmnop"

const (
	spin = iota
	exchange
	partner
)

type move struct{ kind, a, b uint8 }

type dance struct {
	moves           []move
	programs, times int
}

func parse(in registry.Input) (dance, error) {
	d := dance{make([]move, 0, len(in.Text)/3), in.Int("programs"), in.Int("dances")}
	s, known := scan.New(in.Text), cache{}
	aName := "a program from a to " + names[d.programs-1:d.programs]
	operand := func(kind int) uint8 {
		if kind == partner {
			return uint8(s.OneOf(names[:d.programs], aName))
		}
		return uint8(s.IntIn(0, d.programs-1, "a place"))
	}
	unwrap.Line(s)
	for more := true; more; more = s.AcceptByte(',') {
		d.moves = known.read(s, d.moves)
		s.SkipSpace()
		text, kind := s.Rest(), s.OneOf("sxp", "a move (s, x or p)")
		m := move{kind: uint8(kind)}
		if kind == spin {
			m.a = uint8(s.IntIn(0, d.programs, "a spin"))
		} else {
			m.a = operand(kind)
			s.Expect("/")
			m.b = operand(kind)
		}
		if length := len(text) - len(s.Rest()) + 1; s.Peek() == ',' && length < 8 && len(text) >= 8 {
			key := swar.Load(text) & (1<<(8*length) - 1)
			known.keys[slot(key)], known.moves[slot(key)] = key, m
		}
		d.moves = append(d.moves, m)
	}
	s.End()
	return d, s.Err()
}

// A cache has moves that have been read. The key of each is its text and comma, as a word.
type cache struct {
	keys  [1 << 11]uint64
	moves [1 << 11]move
}

func slot(key uint64) uint64 { return key * 0x9e3779b97f4a7c15 >> (64 - 11) }

// read appends the moves that come next, for as long as the cache has them.
func (c *cache) read(s *scan.Scanner, moves []move) []move {
	text, at := s.Rest(), 0
	for at+8 <= len(text) {
		word := swar.Load(text[at : at+8])
		commas := swar.Equal(word, ',')
		key := word & (commas ^ (commas - 1))
		if commas == 0 || c.keys[slot(key)] != key {
			break
		}
		moves, at = append(moves, c.moves[slot(key)]), at+bits.TrailingZeros64(commas)/8+1
	}
	s.Skip(at)
	return moves
}

type permutation [len(names)]uint8

func identity() (p permutation) {
	for i := range p {
		p[i] = uint8(i)
	}
	return p
}

// after returns the permutation that looks a number up in q, and then in p.
func (p permutation) after(q permutation) permutation {
	for i, n := range q {
		q[i] = p[n]
	}
	return q
}

func (p permutation) power(n int) permutation {
	result := identity()
	for ; n > 0; n, p = n/2, p.after(p) {
		if n%2 == 1 {
			result = result.after(p)
		}
	}
	return result
}

// permutations returns the place from which each place is filled, and each name's new one.
func (d dance) permutations() (places, renaming permutation) {
	n, start := uint8(d.programs), uint8(0)
	ring, bearer := identity(), identity() // who is at each place, and who has each name
	for _, m := range d.moves {
		switch m.kind {
		case spin:
			start = (start + n - m.a) % n
		case exchange:
			a, b := (start+m.a)%n, (start+m.b)%n
			ring[a], ring[b] = ring[b], ring[a]
		case partner:
			bearer[m.a], bearer[m.b] = bearer[m.b], bearer[m.a]
		}
	}
	places, renaming = identity(), identity()
	for i := range n {
		places[i], renaming[bearer[i]] = ring[(start+i)%n], i
	}
	return places, renaming
}

func solve(d dance) (once, atEnd string, _ error) {
	places, renaming := d.permutations()
	order := func(times int) string {
		line := renaming.power(times).after(places.power(times))
		for i := range line {
			line[i] += 'a'
		}
		return string(line[:d.programs])
	}
	return order(1), order(d.times), nil
}
