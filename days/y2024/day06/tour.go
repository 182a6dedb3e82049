package day06

import "math"

// A tour walks round a forest of legs, and notes the time as it enters each and
// as it departs. In between it sees just the legs that lead to that one, and it
// takes a leg's children in the order of their numbers.
//
// Legs that never reach the exit end in a loop. That is cut open before one of
// its legs, which then is both the root of a tree and one of its leaves.
type tour struct {
	// A leg has two events: entry and departure. Each holds the event after it
	// until the tour passes, and its time from then on.
	events []uint32
	roots  []uint32 // by leg
	clock  uint32
}

// What a leg has for its root until the tour passes.
const unseen, seen = math.MaxUint32, math.MaxUint32 - 1

func (t *tour) entry(leg uint32) uint32     { return t.events[2*leg] }
func (t *tour) departure(leg uint32) uint32 { return t.events[2*leg+1] }

func newTour(l links) *tour {
	events, roots := make([]uint32, 2*len(l)), make([]uint32, len(l))
	for leg := range roots {
		events[2*leg], roots[leg] = uint32(2*leg+1), unseen
	}
	for leg := uint32(len(l)) - 1; leg > exit; leg-- {
		// Splice the leg in as its parent's first child.
		parent := l.parent(leg)
		events[2*leg+1], events[2*parent] = events[2*parent], 2*leg
	}
	t := &tour{events: events, roots: roots}
	t.walk(2*exit, exit)
	for leg, root := range roots {
		if root != unseen {
			continue
		}
		for root = uint32(leg); roots[root] == unseen; root = l.parent(root) {
			roots[root] = seen
		}
		// A loop has two banks. One ends as the root is entered, as a leaf, and
		// the other goes on from its departure.
		t.walk(events[2*root], root)
		t.walk(2*root+1, root)
	}
	return t
}

// walk times the events from start until it comes round again.
func (t *tour) walk(start, root uint32) {
	events, roots, clock := t.events, t.roots, t.clock
	for event := start; ; {
		next := events[event]
		events[event], roots[event/2] = clock, root
		clock++
		if event = next; event == start {
			t.clock = clock
			return
		}
	}
}
