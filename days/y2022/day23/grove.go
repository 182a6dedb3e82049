package day23

import (
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/internal/swar"
)

// A grove is as much of the plane as the elves need. Its strips run from west to
// east and are all equally tall. No elf stands in its outermost columns.
type grove struct {
	strips []strip
	elves  int
}

// margin is the free ground around a new grove. It saves growing, and no more.
const margin = 14

func newGrove(rows []string) *grove {
	g := &grove{strips: make([]strip, (len(rows[0])+2*margin+columns-1)/columns)}
	all := span{margin, margin + len(rows)}
	for i := range g.strips {
		s := strip{rows: make([]uint64, len(rows)+2*margin), restless: all}
		west := i*columns - overlap - margin // the map's column at bit 0
		from := min(max(west, 0), len(rows[0]))
		to := min(west+64, len(rows[0]))
		for y, row := range rows {
			s.rows[margin+y] = swar.Mask(row[from:to], '#') << max(-west, 0)
			g.elves += bits.OnesCount64(s.rows[margin+y] & own)
		}
		g.strips[i] = s
	}
	return g
}

// play plays a round, counted from 0, and reports whether an elf moved.
func (g *grove) play(round int) (moved bool) {
	for i := range g.strips {
		s := &g.strips[i]
		s.trim()
		s.play(round)
		moved = moved || s.arrivals&own != 0
	}
	g.widen()
	g.mendSeams()
	g.lengthen()
	return moved
}

// widen adds a strip where an elf has reached the west or east edge.
func (g *grove) widen() {
	height := len(g.strips[0].rows)
	if g.strips[0].arrivals&westmost != 0 {
		g.strips = slices.Insert(g.strips, 0, strip{rows: make([]uint64, height)})
		stitch(&g.strips[0], &g.strips[1], span{0, height})
	}
	if last := len(g.strips) - 1; g.strips[last].arrivals&eastmost != 0 {
		g.strips = append(g.strips, strip{rows: make([]uint64, height)})
		stitch(&g.strips[last], &g.strips[last+1], span{0, height})
	}
}

// mendSeams brings the overlaps up to date after a round, and the restless spans:
// an elf moves up to one row, and disturbs those up to one row further.
func (g *grove) mendSeams() {
	played := g.strips[0].restless
	g.strips[0].restless = played.widen(2)
	for i := 1; i < len(g.strips); i++ {
		west, east := &g.strips[i-1], &g.strips[i]
		playedWest := played
		played = east.restless
		stitch(west, east, playedWest.join(played).widen(1))
		east.restless = played.widen(2)
		if west.arrivals&eastSeam != 0 {
			east.restless = east.restless.join(playedWest.widen(2))
		}
		if east.arrivals&westSeam != 0 {
			west.restless = west.restless.join(played.widen(2))
		}
	}
}

// lengthen adds rows at both ends if the next round could run out of them.
func (g *grove) lengthen() {
	height := len(g.strips[0].rows)
	if !slices.ContainsFunc(g.strips, func(s strip) bool {
		reach := s.restless.widen(2)
		return !reach.empty() && (reach.top < 0 || reach.bottom > height)
	}) {
		return
	}
	extra := height / 2
	for i := range g.strips {
		s := &g.strips[i]
		rows := make([]uint64, height+2*extra)
		copy(rows[extra:], s.rows)
		s.rows, s.restless = rows, span{s.restless.top + extra, s.restless.bottom + extra}
	}
}

// area returns that of the smallest rectangle around the elves.
func (g *grove) area() int {
	var rows span
	west, east := len(g.strips)*64, 0
	for i, s := range g.strips {
		var occupied uint64
		for y, row := range s.rows {
			if row&own != 0 {
				occupied |= row & own
				rows = rows.join(span{y, y + 1})
			}
		}
		if occupied != 0 {
			west = min(west, i*columns+bits.TrailingZeros64(occupied))
			east = i*columns + bits.Len64(occupied)
		}
	}
	return (east - west) * (rows.bottom - rows.top)
}
