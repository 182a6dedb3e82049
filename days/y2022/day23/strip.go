package day23

// A strip is some columns of the grove, a word for each row, with west in the low
// bits. Whether an elf leaves its cell depends on cells up to three away, so a
// word also holds that many columns of the strip on either side.
type strip struct {
	rows     []uint64
	restless span   // covers every row in which an elf has a neighbour
	arrivals uint64 // the columns that an elf stepped into in the last round
}

const (
	overlap = 3
	columns = 64 - 2*overlap // a strip's own

	own      uint64 = (1<<columns - 1) << overlap
	westmost uint64 = 1 << overlap
	eastmost uint64 = westmost << (columns - 1)
	westSeam uint64 = 1<<(2*overlap) - 1 // the columns that two strips both hold
	eastSeam uint64 = westSeam << columns
)

// A span is the rows from top to bottom-1. The zero span is empty.
type span struct{ top, bottom int }

func (s span) empty() bool { return s.top == s.bottom }

func (s span) widen(by int) span {
	if s.empty() {
		return s
	}
	return span{s.top - by, s.bottom + by}
}

func (s span) join(t span) span {
	switch {
	case s.empty():
		return t
	case t.empty():
		return s
	}
	return span{min(s.top, t.top), max(s.bottom, t.bottom)}
}

// trim takes the settled rows off both ends of the restless span.
func (s *strip) trim() {
	r := &s.restless
	for !r.empty() && s.settled(r.top) {
		r.top++
	}
	for !r.empty() && s.settled(r.bottom-1) {
		r.bottom--
	}
}

func (s *strip) settled(y int) bool {
	row, around := s.rows[y], s.rows[y-1]|s.rows[y+1]
	return row&(row<<1|blur(around)) == 0
}

// blur adds to a row the cells next to its own.
func blur(row uint64) uint64 { return row<<1 | row | row>>1 }

// play moves the strip's elves, in place. What it leaves in the columns of the
// neighbouring strips is unreliable, until stitch mends it.
func (s *strip) play(round int) {
	s.arrivals = 0
	if !s.restless.empty() {
		s.arrivals = sweeps[round%4](s.rows[s.restless.top-2 : s.restless.bottom+1])
	}
}

// The side that elves try first is given as a type, whose length is a constant.
// So sweep is compiled once for each, without the switch in its loop.
type (
	northFirst [0]byte
	southFirst [1]byte
	westFirst  [2]byte
	eastFirst  [3]byte
)

var sweeps = [4]func([]uint64) uint64{sweep[northFirst], sweep[southFirst], sweep[westFirst], sweep[eastFirst]}

// sweep moves the elves of all rows but the first two and the last, and returns
// the columns that they step into. Two elves that want the same cell stand two
// apart: XOR keeps both out of it, and AND puts both back.
func sweep[Order northFirst | southFirst | westFirst | eastFirst](rows []uint64) (arrivals uint64) {
	var southFromAbove, southFromTwoAbove uint64
	above, row := rows[1], rows[2]
	for y := 3; y < len(rows); y++ {
		below := rows[y]
		upright := above | row | below
		north, south, west, east := blur(above), blur(below), upright<<1, upright>>1
		crowded := row & (north | south | west | east)
		var stuck uint64
		var order Order
		switch len(order) {
		case len(northFirst{}):
			north, south, west, east, stuck = propose(crowded, north, south, west, east)
		case len(southFirst{}):
			south, west, east, north, stuck = propose(crowded, south, west, east, north)
		case len(westFirst{}):
			west, east, north, south, stuck = propose(crowded, west, east, north, south)
		case len(eastFirst{}):
			east, north, south, west, stuck = propose(crowded, east, north, south, west)
		}
		sideways, sideClash := (west^east<<2)>>1, west&(east<<2)
		next := row ^ crowded | stuck | sideways | sideClash | sideClash>>2
		arrivals |= sideways
		upDown, clash := north^southFromTwoAbove, north&southFromTwoAbove
		rows[y-3] |= clash
		rows[y-2] |= upDown
		rows[y-1] = next | clash
		arrivals |= upDown
		above, row, southFromTwoAbove, southFromAbove = row, below, southFromAbove, south
	}
	rows[len(rows)-2] |= southFromTwoAbove
	rows[len(rows)-1] |= southFromAbove
	return arrivals | southFromTwoAbove | southFromAbove
}

// propose sorts elves by the first of four sides that is not blocked for them.
func propose(elves, blocked1, blocked2, blocked3, blocked4 uint64) (first, second, third, fourth, stuck uint64) {
	past1 := elves & blocked1
	past2 := past1 & blocked2
	past3 := past2 & blocked3
	stuck = past3 & blocked4
	return elves ^ past1, past1 ^ past2, past2 ^ past3, past3 ^ stuck, stuck
}

// stitch gives each of two neighbours the other's columns, in some rows.
func stitch(west, east *strip, rows span) {
	const westOwn, eastOwn = own | own>>overlap, own | own<<overlap
	ws := west.rows[rows.top:rows.bottom]
	es := east.rows[rows.top:rows.bottom][:len(ws)]
	for y := range ws {
		w, e := ws[y]&westOwn, es[y]&eastOwn
		ws[y], es[y] = w|e<<columns, e|w>>columns
	}
}
