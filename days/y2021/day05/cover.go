package day05

import (
	"math/bits"

	"github.com/sleigh/sleigh/days/kit/geom"
)

// A cover tells of 64 points which are covered at least once, and which at least twice.
type cover struct{ once, twice uint64 }

func (c *cover) add(d cover) {
	c.twice |= d.twice | c.once&d.once
	c.once |= d.once
}

// coverSpan adds the points from first to last to a row.
func coverSpan(row []cover, first, last int) {
	const all = ^uint64(0)
	for i := first / 64; i <= last/64; i++ {
		row[i].add(cover{once: all << max(0, first-64*i) & (all >> max(0, 64*i+63-last))})
	}
}

// lanes holds the lines of one slope that the sweep is passing.
type lanes struct {
	slope, height int
	total         int     // lines in all lanes
	lines         []int32 // in each lane
	covers        []cover
}

func newLanes(slope, width, height int) lanes {
	n := width + 2*height
	return lanes{slope: slope, height: height, lines: make([]int32, n), covers: make([]cover, n/64+2)}
}

// through returns the lane that passes through a point.
func (l *lanes) through(p geom.Point) int { return p.X - l.slope*p.Y + l.height }

// change alters the number of lines in the lane through a point.
func (l *lanes) change(p geom.Point, by int32) {
	lane := l.through(p)
	l.total += int(by)
	l.lines[lane] += by
	c, bit := &l.covers[lane/64], uint64(1)<<(lane%64)
	n := uint64(min(2, l.lines[lane]))
	c.once, c.twice = c.once&^bit|min(1, n)*bit, c.twice&^bit|n/2*bit
}

// addTo adds what the lanes cover of row y.
func (l *lanes) addTo(row []cover, y int) {
	if l.total == 0 {
		return
	}
	first := l.through(geom.Pt(0, y))
	// Turned right by the offset, a word has its own share below, and its neighbour's above.
	turn, own := -(first % 64), ^uint64(0)>>(first%64)
	turned := func(c cover) cover { return cover{bits.RotateLeft64(c.once, turn), bits.RotateLeft64(c.twice, turn)} }
	this := turned(l.covers[first/64])
	for i, c := range l.covers[first/64+1:][:len(row)] {
		next := turned(c)
		row[i].add(cover{this.once&own | next.once&^own, this.twice&own | next.twice&^own})
		this = next
	}
}
