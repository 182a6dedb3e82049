package day10

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/combo"
	"github.com/sleigh/sleigh/registry"
)

func (p place) String() string { return fmt.Sprint([...]string{"bot ", "output "}[p%2], uint(p/2)) }

// generate has one bot for each pair of chips, and so exactly one for the pair of part 1.
func generate(r *rand.Rand, size int) string {
	n := invent.Side(size, 3, 21)
	chips := invent.Distinct(n, func(have int) int {
		if have < 2 {
			return [2]int{usualLow, usualHigh}[have]
		}
		return invent.Between(r, 2, 4*n+60)
	})
	var meetings [][2]int // of chips
	for a, b := range combo.Pairs(chips) {
		meetings = append(meetings, [2]int{min(a, b), max(a, b)})
	}
	invent.Shuffle(r, meetings)
	// Going back in time, this is where each chip goes next.
	next := map[int]place{}
	for i, output := range r.Perm(n) {
		next[chips[i]] = place(2*output + 1)
	}
	var lines []string
	for i, number := range r.Perm(len(meetings)) {
		bot, low, high := place(2*number), meetings[i][0], meetings[i][1]
		lines = append(lines, fmt.Sprintf("%v gives low to %v and high to %v\n", bot, next[low], next[high]))
		next[low], next[high] = bot, bot
	}
	for _, chip := range chips {
		lines = append(lines, fmt.Sprintf("value %d goes to %v\n", chip, next[chip]))
	}
	invent.Shuffle(r, lines)
	return strings.Join(lines, "")
}

func isFair(in registry.Input, _ int) error {
	f, err := parse(in)
	if err != nil {
		return err
	}
	if _, err := f.run(); err != nil {
		return err
	}
	busy := !slices.ContainsFunc(f.holders[1:], func(h holder) bool { return h.count != 2-int(h.place%2) })
	var chips []int
	for _, d := range f.inputs {
		chips = append(chips, d.chip)
	}
	const n, target = fair.Number, `(?:bot|output) ` + fair.Number
	return cmp.Or(
		fair.Lines(in.Text, 1, `value [1-9]\d{0,2} goes to bot `+n+`|bot `+n+` gives low to `+target+` and high to `+target),
		fair.Want(fair.Distinct(chips), "chips that all differ"),
		fair.Want(busy, "two chips for every bot and one for every output"))
}
