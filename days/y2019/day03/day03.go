// Package day03 solves Crossed Wires: two wires wind away from one port. Of the points
// where they meet, part 1 wants the nearest to the port, and part 2 the one that is
// reached in the fewest steps along both.
//
// No wire is walked cell by cell. A straight piece is a thin box, and two pieces meet
// where their boxes overlap, which also covers pieces that run along each other. A
// point that a wire visits twice needs no care: the later visit never wins.
//
// Most pairs are ruled out by a box around 16 pieces in a row. Time is O(pieces²) at worst.
package day03

import (
	_ "embed"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 3, Title: "Crossed Wires",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plainSolve)}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const mostPieces, longestPiece = 10_000, 1_000_000_000

var errApart = errors.New("the wires meet nowhere but at the port")

// A piece is one move of a wire.
type piece struct {
	lo, hi, from, to geom.Point // the corners of its box, and its ends
	before           int        // the steps of the wire up to from
}

func (p *piece) stepsTo(at geom.Point) int { return p.before + p.from.Manhattan(at) }

func parse(in registry.Input) (wires [2][]piece, _ error) {
	s := scan.New(in.Text)
	for i := range wires {
		unwrap.While(s, sameWire)
		wires[i] = make([]piece, 0, min(strings.Count(in.Text, ",")/2+1, mostPieces))
		for from, steps := geom.Pt(0, 0), 0; len(wires[i]) == 0 || s.Accept(","); {
			if len(wires[i]) == mostPieces {
				s.Want(fmt.Sprint("a wire of at most ", mostPieces, " moves"))
			}
			way, length := geom.Dir(s.OneOf("URDL", "a direction (U, R, D or L)")), s.IntIn(0, longestPiece, "a length")
			to := from.Add(way.Step().Mul(length))
			lo, hi := geom.Pt(min(from.X, to.X), min(from.Y, to.Y)), geom.Pt(max(from.X, to.X), max(from.Y, to.Y))
			wires[i] = append(wires[i], piece{lo, hi, from, to, steps})
			from, steps = to, steps+length
		}
		s.EndLine()
	}
	s.End()
	return wires, s.Err()
}

// A meeting is a point that two pieces share.
type meeting struct {
	at   geom.Point
	a, b *piece
}

func (m meeting) distance() int { return m.at.Manhattan(geom.Point{}) }
func (m meeting) steps() int    { return m.a.stepsTo(m.at) + m.b.stepsTo(m.at) }

// sameWire reports whether a line continues the one before. A new wire has a direction right after a length.
func sameWire(before, line string) bool { return before[len(before)-1]-'0' > 9 || line[0] < 'A' }

func solve(wires [2][]piece) (distance, steps int, _ error) { return best(meetings(wires)) }

func best(all iter.Seq[meeting]) (distance, steps int, _ error) {
	distance, steps = math.MaxInt, math.MaxInt
	for m := range all {
		distance, steps = min(distance, m.distance()), min(steps, m.steps())
	}
	if steps == math.MaxInt {
		return 0, 0, errApart
	}
	return distance, steps, nil
}

// meetings yields the shared points that could be best. Of a shared stretch, those are
// its two ends and what is nearest to the port, or next to it.
func meetings(wires [2][]piece) iter.Seq[meeting] {
	return func(yield func(meeting) bool) {
		for stretch := range slices.Chunk(wires[1], 16) {
			all := stretch[0]
			for _, p := range stretch {
				all.lo = geom.Pt(min(all.lo.X, p.lo.X), min(all.lo.Y, p.lo.Y))
				all.hi = geom.Pt(max(all.hi.X, p.hi.X), max(all.hi.Y, p.hi.Y))
			}
			for i := all.touches(wires[0], 0); i < len(wires[0]); i = all.touches(wires[0], i+1) {
				for a, j := &wires[0][i], wires[0][i].touches(stretch, 0); j < len(stretch); j = a.touches(stretch, j+1) {
					for _, aim := range [...]geom.Point{a.from, a.to, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
						if at := stretch[j].nearest(a.nearest(aim)); at != (geom.Point{}) && !yield(meeting{at, a, &stretch[j]}) {
							return
						}
					}
				}
			}
		}
	}
}

// touches returns the first index from i on of a piece that shares a point with p, or else their number.
func (p *piece) touches(others []piece, i int) int {
	// Any gap between the boxes sets the sign.
	for i < len(others) && (p.hi.X-others[i].lo.X)|(others[i].hi.X-p.lo.X)|(p.hi.Y-others[i].lo.Y)|(others[i].hi.Y-p.lo.Y) < 0 {
		i++
	}
	return i
}

// nearest returns the point of the piece that is nearest to another.
func (p *piece) nearest(to geom.Point) geom.Point {
	return geom.Pt(min(max(to.X, p.lo.X), p.hi.X), min(max(to.Y, p.lo.Y), p.hi.Y))
}
