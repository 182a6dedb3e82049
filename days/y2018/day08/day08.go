// Package day08 solves Memory Maneuver: a list of numbers spells a tree. A node is
// its counts of children and of entries, then the children, then the entries. Part
// 1 adds up all entries. Part 2 is the root's value: a leaf's is the sum of its
// entries, and any other node's entries name children, whose values are added up.
//
// No tree is built. The parser descends as the text does, and keeps the values of
// finished children on one stack until their parent has used them.
//
// Time is O(n). The tree may be 10,000 deep. A value that overflows is refused.
package day08

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 8, Title: "Memory Maneuver",
		Solver:   registry.Both(parse, solve),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxDepth, maxNumber = 10000, 1_000_000_000
	tooLarge            = 1 << 61 // values stop growing here, since the root may never use them
)

type licence struct{ entries, value int }

type reader struct {
	*scan.Scanner
	entries int   // the sum of those read so far
	values  []int // of the finished children of every open node
}

func parse(in registry.Input) (licence, error) {
	l, err := readTree(in.Text)
	if err != nil {
		// Where the lines leave it open, a whole tree shows that no break splits a number.
		if whole, err := readTree(strings.ReplaceAll(in.Text, "\n", " ")); err == nil {
			return whole, nil
		}
	}
	return l, err
}

func readTree(text string) (licence, error) {
	r := reader{Scanner: scan.New(text)}
	unwrap.Numbers(r.Scanner, nil)
	value := r.node(1)
	r.End()
	return licence{r.entries, value}, r.Err()
}

// node reads a node and returns its value.
func (r *reader) node(depth int) (value int) {
	if depth > maxDepth {
		r.Want(fmt.Sprint("a tree at most ", maxDepth, " deep"))
	}
	children := r.IntIn(0, len(r.Rest()), "a count of children")
	entries := r.IntIn(0, len(r.Rest()), "a count of entries")
	first := len(r.values)
	for i := 0; i < children && r.Err() == nil; i++ {
		child := r.node(depth + 1)
		r.values = append(r.values, child)
	}
	for i := 0; i < entries && r.Err() == nil; i++ {
		entry := r.IntIn(0, maxNumber, "an entry")
		r.entries += entry
		if children == 0 {
			value += entry
		} else if entry >= 1 && entry <= children {
			value = min(tooLarge, value+r.values[first+entry-1])
		}
	}
	if registry.Explaining(1) {
		registry.Step("a node at depth %d ends (children %d, entries %d): the sum is now %d", depth, children, entries, r.entries)
	}
	if registry.Explaining(2) {
		registry.Step("a node at depth %d, whose children have the values %v, has the value %d", depth, r.values[first:], value)
	}
	r.values = r.values[:first]
	return value
}

func solve(l licence) (int, int, error) {
	if l.value >= tooLarge {
		return 0, 0, errors.New("the root's value does not fit in 61 bits")
	}
	return l.entries, l.value, nil
}
