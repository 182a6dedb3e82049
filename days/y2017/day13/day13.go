// Package day13 solves Packet Scanners: a packet crosses a firewall, a layer to a
// picosecond, while a scanner sweeps up and down in each layer. Part 1 adds up the
// severity of being caught. Part 2 is the least delay with which no scanner catches it.
//
// A scanner is back at the top every 2×(range-1) picoseconds, so it rules out one
// remainder of the delay. Taking the layers by rising period, keep the delays that are
// still safe, modulo the least common multiple of the periods so far. In a real input
// only a handful ever are.
//
//	layer 0: 2   period 2, rules out 0   safe: 1 modulo 2
//	layer 3: 3   period 4, rules out 1   safe: 3 modulo 4
//	layer 9: 4   period 6, rules out 3   safe: 7 and 11 modulo 12
//
// If they grow too many, the layers that are left are tried on one safe delay after
// another, within a limit.
package day13

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 13, Title: "Packet Scanners",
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
	maxNumber         = 1_000_000_000    // so that a depth times a range fits
	maxSafe, maxCycle = 1 << 12, 1 << 32 // at which the list of safe delays stops growing
	maxChecks         = 1 << 27
)

var errNoDelay = errors.New("the packet is caught whatever the delay")

type layer struct{ depth, span int } // span is the scanner's range

func (l layer) period() int { return max(1, 2*(l.span-1)) }

func (l layer) catches(delay int) bool { return (delay+l.depth)%l.period() == 0 }

func parse(in registry.Input) ([]layer, error) {
	s, layers := scan.New(in.Text), make([]layer, 0, strings.Count(in.Text, "\n"))
	for next := 0; s.More() || len(layers) == 0; {
		depth := s.IntIn(next, maxNumber, "a depth")
		s.Expect(":")
		layers = append(layers, layer{depth, s.IntIn(1, maxNumber, "a range")})
		s.EndLine()
		next = depth + 1
	}
	return layers, s.Err()
}

func part1(layers []layer) (severity int, _ error) {
	var exact num.Checked
	for _, l := range layers {
		if l.catches(0) {
			severity = exact.Add(severity, l.depth*l.span)
		}
	}
	return severity, exact.Err()
}

func part2(layers []layer) (int, error) {
	slices.SortFunc(layers, func(a, b layer) int { return a.span - b.span })
	safe, cycle := make([]int, 1, 64), 1
	for ; len(layers) > 0; layers = layers[1:] {
		l := layers[0]
		turns := l.period() / num.GCD(cycle, l.period())
		if turns*len(safe) > maxSafe || turns*cycle > maxCycle {
			break
		}
		for i := range (turns - 1) * len(safe) {
			safe = append(safe, safe[i]+cycle)
		}
		if safe, cycle = slices.DeleteFunc(safe, l.catches), turns*cycle; len(safe) == 0 {
			return 0, errNoDelay
		}
	}
	return firstToPass(layers, safe, cycle, maxChecks)
}

// firstToPass tries the safe delays on the layers, cycle after cycle.
func firstToPass(layers []layer, safe []int, cycle, checks int) (int, error) {
	for start := 0; checks > 0; start += cycle {
		for _, delay := range safe {
			caught := slices.IndexFunc(layers, func(l layer) bool { return l.catches(start + delay) })
			if caught < 0 {
				return start + delay, nil
			}
			checks -= 1 + caught
		}
	}
	return 0, errors.New("found no safe delay within the limit of the search")
}
