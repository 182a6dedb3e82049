// Package day06 solves Memory Reallocation: again and again the fullest bank is
// emptied, and its blocks are dealt to the banks after it, in a circle. Part 1 counts
// the deals until a state comes back, and part 2 those between its two visits.
//
// Sixteen banks with up to 255 blocks in all fit in two words, so a deal is two additions.
// Larger memories go to the plain variant.
//
// Only the states in which bank 0 is the fullest are kept. Every loop has one, since a bank
// that is emptied fills the next, which must then be emptied too. The first of them to come
// back gives the loop's length. The loop began just before its first visit, so a few deals
// are made again to find where.
//
// Time is O(deals × banks) and memory O(deals). It may give up after 200,000 deals.
package day06

import (
	_ "embed"
	"fmt"
	"math"
	"math/bits"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 6, Title: "Memory Reallocation",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plain)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxBanks, maxBlocks = 32, 1_000_000
	maxDeals            = 200_000
	realBanks           = 16
)

var errNoRepeat = fmt.Errorf("no state comes back within %d deals", maxDeals)

func parse(in registry.Input) ([]int, error) {
	s := scan.New(in.Text)
	unwrap.Numbers(s, nil)
	banks := s.List(" ", 0, maxBlocks, "a count of blocks")
	if len(banks) > maxBanks {
		s.Want(fmt.Sprintf("at most %d banks", maxBanks))
	}
	s.End()
	return banks, s.Err()
}

// A state has a byte for each bank.
type state struct{ low, high uint64 }

// A moment is the state after so many deals, with the first of its fullest banks.
type moment struct {
	state
	deals      int32
	at, blocks uint8
}

// one returns the state that has one block, in a given bank.
func one(bank int) state { return state{1 << uint(8*bank), 1 << uint(8*(bank^8))} }

func (s state) plus(t state, times int) state {
	return state{s.low + t.low*uint64(times), s.high + t.high*uint64(times)}
}

func solve(banks []int) (deals, loop int, _ error) {
	if len(banks) > realBanks || num.Sum(banks) > math.MaxUint8 {
		return plain(banks)
	}
	now := moment{blocks: math.MaxUint8}
	for i, blocks := range banks {
		now.state = now.plus(one(i), blocks)
	}
	now = now.withFullest()
	// The kept moments that share a hash form a list. It ends at the first, which is in none.
	d, kept, before, latest := newDealer(len(banks)), append(make([]moment, 0, 800), now), make([]int32, 1, 800), [1 << 12]int32{}
	for ; now.deals <= 3*maxDeals; now = d.deal(now) {
		if now.at != 0 {
			continue
		}
		list := &latest[(now.low+3*now.high)*0x9e3779b97f4a7c15>>(64-12)]
		for i := *list; i > 0; i = before[i] {
			if kept[i].state == now.state {
				loop := now.deals - kept[i].deals
				return d.firstRepeat(kept[i-1], kept[len(kept)-1], loop), int(loop), nil
			}
		}
		*list, kept, before = int32(len(kept)), append(kept, now), append(before, *list)
	}
	return 0, 0, errNoRepeat
}

// firstRepeat deals on from two moments, until they are a loop apart and alike.
func (d dealer) firstRepeat(early, late moment, loop int32) (deals int) {
	for late.deals-early.deals != loop || early.state != late.state {
		if late.deals-early.deals < loop {
			late = d.deal(late)
		} else {
			early = d.deal(early)
		}
	}
	return int(late.deals)
}

// withFullest finds the fullest bank, which has at most m.blocks, and seldom far fewer.
func (m moment) withFullest() moment {
	for ; ; m.blocks-- {
		if low, high := swar.Equal(m.low, m.blocks), swar.Equal(m.high, m.blocks); low|high != 0 {
			first := bits.TrailingZeros64(low)
			m.at = uint8((first + first>>6*bits.TrailingZeros64(high)) >> 3)
			return m
		}
	}
}

// A dealer has, for each bank, the changes from dealing none of its blocks, one, and so on up to a lap.
type dealer [][realBanks + 1]state

func newDealer(banks int) dealer {
	d := make(dealer, banks)
	for at := range d {
		for n := 1; n <= banks; n++ {
			d[at][n] = d[at][n-1].plus(one((at+n)%banks), 1).plus(one(at), -1)
		}
	}
	return d
}

// deal empties the fullest bank, one lap round the circle at a time.
func (d dealer) deal(m moment) moment {
	for left := int(m.blocks); left > 0; left -= len(d) {
		m.state, m.blocks = m.plus(d[m.at][min(left, len(d))], 1), max(m.blocks, m.blocks+1)
	}
	m.deals++
	return m.withFullest()
}
