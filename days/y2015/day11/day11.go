// Package day11 solves Corporate Policy: find the next password, in the order of the
// alphabet, that has three rising letters in a row, two different doubled letters, and no
// i, l or o. Part 2 is the one after that.
//
// The search picks letters from the left, the lowest first. A letter can lengthen a rising
// run or complete a pair, but not both, which tells how many more a prefix needs. Giving up
// on those that lack the room leaves some dozens of steps, where counting takes millions.
// For example, the prefix axbxc lacks two letters for a run and two for the pairs, and has
// room for only three, so none of its 26³ endings is tried.
//
// A password has eight small letters. The search fails if it would pass zzzzzzzz.
package day11

import (
	_ "embed"
	"errors"
	"math/bits"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 11, Title: "Corporate Policy",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const length = 8

var errNoneLeft = errors.New("no valid password comes after this one")

type password [length]byte

func parse(in registry.Input) (p password, _ error) {
	s := scan.New(in.Text)
	s.SkipSpace()
	start, letters := s.Pos(), s.Run("abcdefghijklmnopqrstuvwxyz", "small letters")
	if len(letters) != length {
		s.WantAt(start, "a password of eight small letters")
	}
	s.End()
	copy(p[:], letters)
	return p, s.Err()
}

func part1(p password) (string, error) { return renew(p, 1) }

func part2(p password) (string, error) { return renew(p, 2) }

func renew(p password, times int) (string, error) {
	for range times {
		if !p.advance(0, progress{}, true) {
			return "", errNoneLeft
		}
	}
	return string(p[:]), nil
}

// progress is how far a prefix has come toward the rules.
type progress struct {
	last    byte
	rising  int    // the length of the rising run at its end, which stays 3 once it gets there
	doubled uint32 // a bit for each letter
}

func (p progress) with(letter byte) progress {
	if p.rising < 3 {
		if p.rising++; letter != p.last+1 {
			p.rising = 1
		}
	}
	if letter == p.last {
		p.doubled |= 1 << (letter - 'a')
	}
	p.last = letter
	return p
}

// lacks returns a number of letters without which the prefix cannot meet the rules.
func (p progress) lacks() int { return 3 - p.rising + max(0, 2-bits.OnesCount32(p.doubled)) }

// advance rewrites the letters from i on to make the lowest valid password, if it can.
// While those before i are unchanged, the result must exceed what was there.
func (p *password) advance(i int, sofar progress, unchanged bool) bool {
	spare := length - i - sofar.lacks()
	if spare < 0 || i == length {
		return spare >= 0 && !unchanged
	}
	lowest, highest := byte('a'), byte('z')
	if spare == 0 { // so this letter has to double the last, or rise from it
		lowest, highest = sofar.last, min(sofar.last+1, 'z')
	}
	if unchanged {
		lowest = max(lowest, p[i])
	}
	for letter := lowest; letter <= highest; letter++ {
		if letter != 'i' && letter != 'l' && letter != 'o' && p.advance(i+1, sofar.with(letter), unchanged && letter == p[i]) {
			p[i] = letter
			return true
		}
	}
	return false
}
