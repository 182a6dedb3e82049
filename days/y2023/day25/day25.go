// Package day25 solves Snowverload: cutting three wires divides a network of components
// in two, and the answer is the product of the sizes of the two groups.
//
// As many wires must be cut between two places as there are paths between them that share
// no wire (Menger's theorem). The components are settled in turn: each looks for four such paths to those
// before it. The first one on the far side finds only three, and what it can still reach
// is its group. As the settled ones multiply, the paths get very short, so it costs little
// to go on to the last, which proves that no other cut would do. Most need no search, as four of
// their neighbours are settled or wired to one that is. No search depends on another, so the cores share them.
//
// On a well-mixed network that takes about O(wires × log components), and on any other it
// has a budget. A network that fewer wires divide, or three in several ways, is refused.
// A wire that is listed twice, also from its other end, is one wire.
package day25

import (
	_ "embed"
	"errors"
	"iter"

	"github.com/sleigh/sleigh/days/internal/parallel"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 25, Title: "Snowverload",
		Solver:   registry.Part1(parse, func(n network) (int, error) { return divide(n, maxVisits) }),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Part1(parse, plain), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	cuts      = 3
	maxVisits = 100_000_000
)

var (
	errLoose     = errors.New("fewer than three wires divide the components")
	errTight     = errors.New("no three wires divide the components")
	errAmbiguous = errors.New("three wires divide the components in more than one way")
)

// A cut has three wires. Its far side has a size, unless several cuts lie close together.
type cut struct {
	size    int
	several bool
}

// A finding is what one core has learnt about its share of the components.
type finding struct {
	cuts          []cut
	loose, gaveUp bool
}

// divide gives each core a budget of visits to components.
func divide(n network, visits int) (int, error) {
	var all finding
	for _, found := range parallel.Map(n.size(), 4, func(batches iter.Seq2[int, int]) finding { return n.settle(batches, visits) }) {
		all = finding{append(all.cuts, found.cuts...), all.loose || found.loose, all.gaveUp || found.gaveUp}
	}
	switch {
	case all.loose:
		return 0, errLoose
	case all.gaveUp:
		return 0, errors.New("the paths between the components are too long to search")
	case len(all.cuts) == 0:
		return 0, errTight
	case len(all.cuts) > 1 || all.cuts[0].several:
		return 0, errAmbiguous
	}
	return all.cuts[0].size * (n.size() - all.cuts[0].size), nil
}

// settle looks for the paths from some components, in rising order, to those with lower numbers.
func (n *network) settle(batches iter.Seq2[int, int], visits int) (found finding) {
	f := flow{network: *n, load: make([]int8, len(n.ends)), seen: make([]int32, n.size()), via: make([]int32, n.size())}
	f.queue = make([]arc, n.size()+1)
	for lo, hi := range batches {
		for c := int32(max(lo, 1)); int(c) < hi; c++ {
			if n.shortPaths(c) > cuts {
				continue
			}
			// Earlier paths need no undoing: both their ends are settled, so they take nothing from c.
			paths, size := 0, 0
			for ; paths <= cuts; paths++ {
				var ok bool
				if size, ok = f.addPath(c); !ok {
					break
				}
				visits -= size
			}
			if paths == cuts {
				found.cuts = append(found.cuts, cut{size, size+f.nearSide(c) < n.size()})
				visits -= n.size()
			}
			if found.loose, found.gaveUp = paths < cuts, visits < 0; found.loose || found.gaveUp {
				return found
			}
		}
	}
	return found
}
