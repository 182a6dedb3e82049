// Package day10 solves Balance Bots: a bot that holds two chips passes the lower one way and
// the higher another, to a bot or an output. Part 1 finds the bot that compares two given
// chips, and part 2 multiplies the chips that end in outputs 0, 1 and 2.
//
// Chips on their way wait on a stack, so each is handled once for each bot that it passes.
// Time is O(lines). A bot that gets a third chip is refused, as what it compares would
// depend on timing. So each bot acts at most once, and the work ends.
package day10

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 10, Title: "Balance Bots",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "low", Default: usualLow}, {Name: "high", Default: usualHigh}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const usualLow, usualHigh = 17, 61

// A place is twice the number of a bot, or one more than twice that of an output.
type place uint

// A holder is a bot or an output.
type holder struct {
	place
	rule        [2]int // the holders of its lower and its higher chip, or zeros
	chip, count int    // the first chip to come, and how many have
}

type delivery struct{ chip, to int }

type factory struct {
	holders []holder      // the first is nobody
	index   map[place]int // in holders
	inputs  []delivery
	sought  [2]int
}

func parse(in registry.Input) (*factory, error) {
	low, high, lines := in.Int("low"), in.Int("high"), strings.Count(in.Text, "\n")
	s := scan.New(in.Text)
	f := &factory{make([]holder, 1, 1+lines), make(map[place]int, lines), nil, [2]int{min(low, high), max(low, high)}}
	holderOf := func(kind int) int {
		p := place(2*s.Uint() + kind)
		i := f.index[p]
		if i == 0 {
			i, f.index[p], f.holders = len(f.holders), len(f.holders), append(f.holders, holder{place: p})
		}
		return i
	}
	holderAfter := func(words string) int {
		s.Expect(words)
		return holderOf(s.Keyword("bot", "output"))
	}
	for range s.Lines() {
		if at := s.Pos(); s.Keyword("value", "bot") == 0 {
			f.inputs = append(f.inputs, delivery{s.Uint(), holderAfter("goes to")})
		} else if bot := holderOf(0); f.holders[bot].rule[0] != 0 {
			s.WantAt(at, "only one rule for each bot")
		} else {
			rule := [2]int{holderAfter("gives low to"), holderAfter("and high to")}
			f.holders[bot].rule = rule
		}
	}
	return f, s.Err()
}

// run delivers every chip, and returns the bots that compare those which are sought.
func (f *factory) run() (bots []int, _ error) {
	for waiting := slices.Clone(f.inputs); len(waiting) > 0; {
		d := waiting[len(waiting)-1]
		h := &f.holders[d.to]
		waiting, h.count = waiting[:len(waiting)-1], h.count+1
		switch {
		case h.count == 1 || h.place%2 == 1:
			h.chip = d.chip
			continue
		case h.rule[0] == 0:
			return nil, fmt.Errorf("%v has two chips and no rule", h.place)
		case h.count > 2:
			return nil, fmt.Errorf("%v gets a third chip", h.place)
		}
		low, high := delivery{min(h.chip, d.chip), h.rule[0]}, delivery{max(h.chip, d.chip), h.rule[1]}
		if registry.Explaining() {
			registry.Step("%v gives %d to %v, and %d to %v",
				h.place, low.chip, f.holders[low.to].place, high.chip, f.holders[high.to].place)
		}
		if waiting = append(waiting, low, high); [2]int{low.chip, high.chip} == f.sought {
			bots = append(bots, int(h.place/2))
		}
	}
	return bots, nil
}

func part1(f *factory) (int, error) {
	bots, err := f.run()
	if err != nil || len(bots) != 1 {
		return 0, cmp.Or(err, fmt.Errorf("want one bot that compares chips %d and %d, got %d", f.sought[0], f.sought[1], len(bots)))
	}
	registry.Step("chips %d and %d are compared by bot %d", f.sought[0], f.sought[1], bots[0])
	return bots[0], nil
}

func part2(f *factory) (int, error) {
	if _, err := f.run(); err != nil {
		return 0, err
	}
	var exact num.Checked
	product := 1
	for output := range 3 {
		h := f.holders[f.index[place(2*output+1)]]
		if h.count != 1 {
			return 0, fmt.Errorf("want one chip in output %d, got %d", output, h.count)
		}
		product = exact.Mul(product, h.chip)
		registry.Step("output %d holds %d: the product is %d", output, h.chip, product)
	}
	return product, exact.Err()
}
