package day16

import (
	"fmt"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const (
	maxFlow    = 1_000_000_000
	maxWorking = 64
)

// A cave is all the valves, in the order of their lines.
type cave struct {
	valves []valve
	start  int // AA
}

type valve struct {
	name    string
	flow    int
	tunnels []int // to those valves
}

// A mention is a valve's name in the text, at the end of a tunnel from another.
type mention struct {
	name      string
	pos, from int
}

func parse(in registry.Input) (*network, error) {
	c, err := parseCave(in)
	if err != nil {
		return nil, err
	}
	return newNetwork(c), nil
}

func parseCave(in registry.Input) (cave, error) {
	valves := make([]valve, 0, 64)
	mentions := make([]mention, 0, 160)
	numbers, working := make(map[string]int, 64), 0
	s := scan.New(in.Text)
	for s.More() {
		start := s.Pos()
		s.Expect("Valve ")
		name := readName(s)
		s.Expect(" has flow rate=")
		flow := s.IntIn(0, maxFlow, "a flow rate")
		for _, word := range [...]string{"; tunnel", " lead", " to valve"} { // in the singular or the plural
			s.Expect(word)
			s.AcceptByte('s')
		}
		for range s.Items(",") {
			pos := s.Pos()
			mentions = append(mentions, mention{readName(s), pos, len(valves)})
		}
		s.EndLine()
		if _, twice := numbers[name]; twice {
			s.WantAt(start, "a valve that has no line yet")
		}
		if working += min(flow, 1); working > maxWorking {
			s.WantAt(start, fmt.Sprintf("at most %d valves with a flow", maxWorking))
		}
		numbers[name], valves = len(valves), append(valves, valve{name: name, flow: flow})
	}
	for _, m := range mentions {
		to, known := numbers[m.name]
		if !known {
			s.WantAt(m.pos, "a valve that has a line of its own")
		}
		valves[m.from].tunnels = append(valves[m.from].tunnels, to)
	}
	start, known := numbers["AA"]
	if !known {
		s.Want("a line for valve AA")
	}
	return cave{valves, start}, s.Err()
}

func readName(s *scan.Scanner) string {
	s.MoreInLine()
	rest := s.Rest()
	if len(rest) < 2 || rest[0]-'A' >= 26 || rest[1]-'A' >= 26 {
		s.Want("a valve's name of two capital letters")
		return ""
	}
	s.Skip(2)
	return rest[:2]
}
