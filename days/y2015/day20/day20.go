// Package day20 solves Infinite Elves and Infinite Houses: elf n brings 10n presents to every
// nth house. Find the first house that gets a given number. In part 2 an elf brings 11n, but
// only to 50 houses.
//
// A house's presents come from its divisors, so the search builds houses from prime factors,
// the least first. Any multiple of a house gets at least that multiple of its presents, which
// gives each house found a candidate for the answer. And a further prime p can improve on
// that by no more than p/(p-1), so a branch ends once its primes are too large to catch up.
// In part 2 a power above 50 brings no new elf, so a house that has one is just such a multiple.
//
// House 12 = 2²·3 has the divisor sum (1+2+4)(1+3) = 28. If the goal is 100, then house
// 4·12 = 48 surely reaches it, and only lower houses remain to be tried.
//
// A real input takes some hundreds of steps. The number may be up to a million million.
package day20

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 20, Title: "Infinite Elves and Infinite Houses",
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
	gift1, gift2 = 10, 11 // presents for each unit of an elf's number
	stops        = 50     // of an elf in part 2
)

func parse(in registry.Input) (int, error) {
	s := scan.New(in.Text)
	s.SkipSpace()
	presents := s.IntIn(1, 1_000_000_000_000, "a number of presents")
	s.End()
	return presents, s.Err()
}

func part1(presents int) (int, error) { return firstHouse(num.CeilDiv(presents, gift1), false), nil }
func part2(presents int) (int, error) { return firstHouse(num.CeilDiv(presents, gift2), true), nil }

type street struct {
	goal   int   // for the sum of the elves who call
	isLazy bool  // whether they give up after their stops
	primes []int // as many as have been needed
	best   int
}

func firstHouse(goal int, isLazy bool) int {
	s := street{goal: goal, isLazy: isLazy, primes: []int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53}, best: goal}
	s.visit(48, 124, 2) // a head start: 48 has many divisors, none above 50, whose sum is 124
	s.visit(1, 1, 0)
	return s.best
}

// visit tries a house, given the sum of its elves, and its multiples by the primes from the ith on.
func (s *street) visit(house, elves, i int) {
	s.best = min(s.best, house*num.CeilDiv(s.goal, elves))
	for ; s.canImprove(house, elves, i); i++ {
		// A further factor p multiplies the elves so far, and adds those of the house who get this far.
		for p, power, sum := s.primes[i], s.primes[i], elves; house*power < s.best && (!s.isLazy || power <= stops); power *= p {
			if sum *= p; !s.isLazy {
				sum += elves
			}
			for stop := 1; s.isLazy && stop*power <= stops; stop++ {
				if house%stop == 0 {
					sum += house / stop
				}
			}
			s.visit(house*power, sum, i+1)
		}
	}
}

// canImprove reports whether primes from the ith on might make of a house one that beats the best.
func (s *street) canImprove(house, elves, i int) bool {
	room := (s.best - 1) / house
	most := float64(elves * room)
	for product := s.primes[i]; product <= room; product *= s.primes[i] {
		p := s.primes[i]
		gain := most * (1 / float64(p-1))
		if s.isLazy { // stop p adds a pth of the house, and each multiple of it at most half of that
			gain = min(gain, float64(s.best*(stops/p+1))/float64(2*p))
		}
		if most, i = most+gain+1, i+1; i == len(s.primes) { // the 1 outweighs any rounding
			s.primes = append(s.primes, primeAfter(p))
		}
	}
	return most >= float64(s.goal)
}

func primeAfter(n int) int {
	if len(num.Factors(n+1)) > 1 {
		return primeAfter(n + 1)
	}
	return n + 1
}
