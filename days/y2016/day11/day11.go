// Package day11 solves Radioisotope Thermoelectric Generators: bring generators and their
// microchips to the fourth floor, in a lift that takes one or two things one floor at a
// step. A chip must never be with a generator unless its own is there too. Find the fewest
// steps. Part 2 adds two pairs on the first floor.
//
// Elements are interchangeable, so a state need only count the pairs of each kind: those
// with the generator on one floor and the chip on another. That makes a few thousand states
// of millions.
//
// If nothing could be fried, the lift would take two things up and one down, and n things
// would need 2n-3 trips through each ceiling above them. Any other ride costs exactly two
// steps more than that. So the search looks for a way that wastes no ride, then for one that
// wastes one, and so on. It goes depth first, and most real inputs need no waste at all.
//
// With four things on the first floor and none above, each of the three ceilings takes
// 2·4-3 = 5 trips. So the answer is 15 if no ride is wasted, and else 17, 19 and so on.
//
// A state has room for 15 pairs.
package day11

import (
	_ "embed"
	"errors"
	"math/bits"

	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 11, Title: "Radioisotope Thermoelectric Generators",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	floors     = 4
	extraPairs = 2
	maxPairs   = 15
)

var (
	errFried = errors.New("a microchip is fried before the first step")
	errStuck = errors.New("there is no safe way to bring everything to the fourth floor")
)

// A pair has the floors, from 0, of an element's generator and its chip.
type pair [2]int

const generator, chip = 0, 1

// A census has four bits to count each kind of pair.
type census uint64

func (p pair) census() census { return 1 << (16*p[generator] + 4*p[chip]) }

// These mask the kinds that have their generator, or their chip, on a floor.
func generatorsOn(floor int) census { return 0xffff << (16 * (floor & 3)) }
func chipsOn(floor int) census      { return 0x000f_000f_000f_000f << (4 * (floor & 3)) }

// total adds up the counts, which the product gathers in its top four bits.
func (c census) total() int { return int(c * 0x1111_1111_1111_1111 >> 60) }

// danger is 0 unless a floor has a generator, and a chip without its own.
func (c census) danger(floor int) census {
	return min(c&generatorsOn(floor), c&chipsOn(floor)&^generatorsOn(floor))
}

// things counts what is on the floors up to a given one.
func (c census) things(upTo int) int {
	return (c & (1<<(16*(upTo+1)) - 1)).total() + (c & ((1<<(4*(upTo+1)) - 1) * 0x0001_0001_0001_0001)).total()
}

// kinds makes each count that is not 0 a 1.
func (c census) kinds() census {
	c |= c >> 2
	return (c | c>>1) & 0x1111_1111_1111_1111
}

// move changes the kind of one pair, the first among some kinds, to that so many bits away.
func (c census) move(kinds census, distance int) census {
	first := kinds & -kinds
	return c - first + census(bits.RotateLeft64(uint64(first), distance))
}

type state struct {
	pairs census
	lift  int
}

// rides appends the state after each safe ride to a floor: to one if it takes one thing, else to two.
func (s state) rides(to int, one, two *[]state) {
	from, pairs := s.lift, s.pairs
	arrive := func(list *[]state, c census) {
		*list = append(*list, state{c, to}) // and taken back if unsafe, which needs no branch
		*list = (*list)[:len(*list)-int(min(c.danger(from)|c.danger(to), 1))]
	}
	// A chip can ride with no generator but its own.
	if both := (pair{from, from}).census(); pairs&(15*both) != 0 {
		arrive(two, pairs.move(both, 20*(to-from)))
	}
	// Generators come last, so that the search takes them first: that meets fewer dead ends.
	here, distance := chipsOn(from), 4*(to-from)
	if pairs&generatorsOn(to) != 0 {
		here &= generatorsOn(to) // any other chip would be fried
	}
	for range 2 {
		for first := pairs.kinds() & here; first != 0; first &= first - 1 {
			c := pairs.move(first, distance)
			arrive(one, c)
			for second := c.kinds() & first; second != 0; second &= second - 1 {
				arrive(two, c.move(second, distance))
			}
		}
		here, distance = generatorsOn(from), 16*(to-from)
	}
}

// next appends the states after the rides that waste no step, and after those that waste two.
func (s state) next(thrifty, wasteful *[]state) {
	if s.lift < floors-1 && s.pairs.things(s.lift) > 1 {
		s.rides(s.lift+1, wasteful, thrifty)
	} else if s.lift < floors-1 {
		s.rides(s.lift+1, thrifty, wasteful)
	}
	if s.lift > 0 && s.pairs.things(s.lift-1) > 0 {
		s.rides(s.lift-1, thrifty, wasteful)
	} else if s.lift > 0 {
		s.rides(s.lift-1, wasteful, wasteful)
	}
}

func part1(pairs []pair) (int, error) {
	var start state
	for _, p := range pairs {
		start.pairs += p.census()
	}
	for floor := range floors {
		if start.pairs.danger(floor) != 0 {
			return 0, errFried
		}
	}
	goal := state{census(len(pairs)) * pair{floors - 1, floors - 1}.census(), floors - 1}
	if start.pairs == goal.pairs {
		return 0, nil
	}
	return fewestSteps(start, goal)
}

func part2(pairs []pair) (int, error) { return part1(append(pairs, make([]pair, extraPairs)...)) }

func fewestSteps(start, goal state) (steps int, _ error) {
	for floor := range floors - 1 {
		steps += max(1, 2*start.pairs.things(floor)-3)
	}
	var seen set
	stack, later := append(make([]state, 0, 128), start), make([]state, 0, 256)
	for ; len(stack) > 0; steps, stack, later = steps+2, later, stack {
		for len(stack) > 0 {
			s := stack[len(stack)-1]
			if s == goal {
				return steps, nil
			}
			// The key leaves out the last count, which follows from the others.
			if stack = stack[:len(stack)-1]; seen.add(uint64(s.pairs)<<4 | uint64(s.lift+1)) {
				s.next(&stack, &later)
			}
		}
	}
	return 0, errStuck
}
