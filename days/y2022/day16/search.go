package day16

import "github.com/sleigh/sleigh/registry"

const (
	maxBranches = 20_000_000
	// A search starts to remember its states only once it has proved to be long.
	shortSearch   = 20_000
	maxRemembered = 1 << 20
)

type search struct {
	*network
	ahead    []outlooks // by room
	best     int
	branches int
	seen     map[state]int // the most pressure released on the way to each
}

type state struct {
	closed      set
	at, minutes uint8
	leading     bool
}

func newSearch(n *network, minutes int) *search {
	return &search{network: n, ahead: n.lookAhead(minutes)}
}

func (s *search) result() (int, error) {
	if s.branches > maxBranches {
		return 0, &registry.InputError{Want: "a network that takes at most 20 million branches to search", Got: "a harder one"}
	}
	return s.best, nil
}

// finish tries the routes of the last to set out. released counts all that the
// open valves will ever release. To take a longer way or to wait gains nothing,
// for it only opens the same valves later.
func (s *search) finish(at, minutes int, closed set, released int) {
	s.best = max(s.best, released)
	choices := closed & s.rooms[at].inReach[minutes]
	if released+s.hopping(at, minutes, choices) <= s.best ||
		s.skip(state{closed, uint8(at), uint8(minutes), false}, released) {
		return
	}
	for costs := &s.rooms[at].cost; choices != 0; choices &= choices - 1 {
		next := choices.strongest()
		left := minutes - int(costs[next])
		if total := released + left*s.flows[next]; total+s.ahead[next][left].roaming > s.best {
			s.finish(next, left, closed&^(1<<next), total)
		}
	}
}

// lead tries our routes, and lets the elephant finish after each. The two can
// swap routes, so we may take the one that releases no less than the other. In
// any plan that beats the best, ours thus releases more than half of that best.
func (s *search) lead(at, minutes int, closed set, released int) {
	choices := closed & s.rooms[at].inReach[minutes]
	if 2*(released+s.hopping(at, minutes, choices)) <= s.best ||
		released+s.hoppingTogether(at, minutes, closed) <= s.best ||
		s.skip(state{closed, uint8(at), uint8(minutes), true}, released) {
		return
	}
	for costs := &s.rooms[at].cost; choices != 0; choices &= choices - 1 {
		next := choices.strongest()
		left := minutes - int(costs[next])
		if total := released + left*s.flows[next]; 2*(total+s.ahead[next][left].roaming) > s.best {
			s.lead(next, left, closed&^(1<<next), total)
		}
	}
	if 2*released > s.best {
		s.finish(s.start(), minutesTogether, closed, released)
	}
}

// skip counts a branch, and reports whether to leave it out.
func (s *search) skip(st state, released int) bool {
	s.branches++
	return s.branches > shortSearch && (s.branches > maxBranches || s.outdone(st, released))
}

// outdone reports whether a state has been reached before with no less pressure
// released. All that could follow now was open to that visit too.
func (s *search) outdone(st state, released int) bool {
	if before, ok := s.seen[st]; ok && before >= released {
		return true
	}
	if s.seen == nil || len(s.seen) == maxRemembered {
		s.seen = map[state]int{}
	}
	s.seen[st] = released
	return false
}
