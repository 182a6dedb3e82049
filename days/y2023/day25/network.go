package day25

import (
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// A network has components, numbered as they are named. Wire w is the twin arcs 2w and 2w+1.
type network struct {
	ends   []int32 // the component that each arc leaves
	arcs   []arc   // in order of that component
	starts []int32 // where those of each begin
	lowest []int32 // the lowest number among each component and its neighbours
	names  *names.Table
}

type arc struct{ id, to int32 }

func (n *network) size() int          { return len(n.starts) - 1 }
func (n *network) from(c int32) []arc { return n.arcs[n.starts[c]:n.starts[c+1]] }

// shortPaths counts paths of one or two wires from c to lower numbers. Each has its own neighbour of c, so they share no wire.
func (n *network) shortPaths(c int32) (paths int32) {
	for _, a := range n.from(c) {
		paths += int32(uint32(n.lowest[a.to]-c) >> 31)
	}
	return paths
}

func parse(in registry.Input) (network, error) {
	s, ends := scan.New(in.Text), make([]int32, 0, len(in.Text)/2)
	numbers := names.New(strings.Count(in.Text, "\n"))
	readName := func() int32 {
		c, _ := numbers.Number(s.Word("the name of a component"))
		return int32(c)
	}
	for s.More() {
		from := readName()
		s.Expect(":")
		for more := true; more; more = s.MoreInLine() {
			pos, to := s.Pos(), readName()
			if to == from {
				s.WantAt(pos, "a wire to another component")
			}
			ends = append(ends, from, to)
		}
		s.EndLine()
	}
	if len(ends) == 0 {
		s.Want("a wire")
	}
	if s.Err() != nil {
		return network{}, s.Err()
	}
	n := connect(ends, numbers.Len())
	if once := n.distinctEnds(); len(once) < len(ends) {
		n = connect(once, numbers.Len())
	}
	n.names = numbers
	return n, nil
}

// connect sorts the arcs by counting.
func connect(ends []int32, components int) network {
	n := network{ends: ends, arcs: make([]arc, len(ends)), starts: make([]int32, components+1)}
	for _, c := range ends {
		n.starts[c+1]++
	}
	n.lowest = make([]int32, components)
	for c := range components {
		n.lowest[c] = int32(c)
		n.starts[c+1] += n.starts[c]
	}
	next := slices.Clone(n.starts)
	for id, c := range ends {
		n.arcs[next[c]], n.lowest[c] = arc{int32(id), ends[id^1]}, min(n.lowest[c], ends[id^1])
		next[c]++
	}
	return n
}

// distinctEnds returns the ends of the wires, without any wire that has been listed before, from either end.
func (n *network) distinctEnds() []int32 {
	ends, lastFrom := n.ends, make([]int32, n.size()) // from 1
	var repeats []int32
	for _, a := range n.arcs {
		from := ends[a.id] + 1
		if lastFrom[a.to] == from {
			repeats = append(repeats, a.id)
		}
		lastFrom[a.to] = from
	}
	if repeats == nil {
		return ends
	}
	ends = slices.Clone(ends)
	for _, id := range repeats { // both twins are among them
		ends[id] = -1
	}
	return slices.DeleteFunc(ends, func(c int32) bool { return c < 0 })
}
