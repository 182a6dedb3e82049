package day10

import (
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/read"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, _ int, mistake string) string {
	f, _ := parse(in)
	held := map[place][]int{}
	give := func(chip int, to place) {
		if mistake == "outputs" {
			to -= to % 2
		}
		held[to] = append(held[to], chip)
	}
	for _, d := range f.inputs {
		give(d.chip, f.holders[d.to].place)
	}
	for pass := 0; pass == 0 || pass < 3 && mistake != "order"; pass++ {
		for line := range strings.Lines(in.Text) {
			bot := place(2 * read.MustInts(line)[0])
			if chips := held[bot]; line[0] == 'b' && len(chips) >= 2 {
				low, high := min(chips[0], chips[1]), max(chips[0], chips[1])
				if mistake == "text-order" && strconv.Itoa(low) > strconv.Itoa(high) {
					low, high = high, low
				}
				if [2]int{low, high} == f.sought {
					return strconv.Itoa(int(bot / 2))
				}
				delete(held, bot)
				rule := f.holders[f.index[bot]].rule
				give(low, f.holders[rule[0]].place)
				give(high, f.holders[rule[1]].place)
			}
		}
	}
	return ""
}
