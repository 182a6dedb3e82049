package day18

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

// generate makes two unrelated loops with as many corners, one for each reading of the plan.
func generate(r *rand.Rand, size int) string {
	corners := 2 * invent.Count(size, 2, 300+r.IntN(60))
	written, coloured := outline(r, grow(r, corners)), outline(r, grow(r, corners))
	longest := slices.MaxFunc(coloured, func(a, b side) int { return cmp.Compare(a.cells(), b.cells()) })
	short, long := ruler(r, 2, 6), ruler(r, 50, 0xfffff/max(2, longest.cells()))
	var b strings.Builder
	for i := range corners {
		w, c := written[i], coloured[i]
		fmt.Fprintf(&b, "%c %d (#%05x%d)\n", letters[w.dir.Left()], short(w), long(c), c.dir.Left())
	}
	return b.String()
}

// grow returns a branching patch of cells with that many corners, which has no hole and never touches itself.
func grow(r *rand.Rand, corners int) map[geom.Point]bool {
	patch, first := map[geom.Point]bool{{}: true}, geom.Point{}.Neighbours()
	for have, edge := 4, first[:]; have < corners; {
		i := r.IntN(len(edge))
		p := edge[i]
		gain, runs := survey(patch, p)
		if have+gain > corners {
			continue
		}
		edge[i] = edge[len(edge)-1]
		edge = edge[:len(edge)-1]
		if !patch[p] && runs == 1 && gain >= 0 {
			next := p.Neighbours()
			patch[p], have, edge = true, have+gain, append(edge, next[:]...)
		}
	}
	return patch
}

// survey returns the corners that a patch gains with p, and how many runs of its cells lie around p.
func survey(patch map[geom.Point]bool, p geom.Point) (gain, runs int) {
	var in [8]bool
	for i, q := range p.Around() {
		in[i] = patch[q]
	}
	for i := range in {
		if in[i] && !in[(i+1)%8] {
			runs++
		}
	}
	for i := 0; i < 8; i += 2 {
		if wasCorner := in[i] != in[i+1] != in[(i+2)%8]; wasCorner {
			gain--
		} else {
			gain++
		}
	}
	return gain, runs
}

// A side of a patch runs between the top left corners of two cells.
type side struct {
	from, to geom.Point
	dir      geom.Dir
}

func (s side) cells() int { return s.from.Manhattan(s.to) }

// outline returns the sides of a patch, clockwise from any one.
func outline(r *rand.Rand, patch map[geom.Point]bool) (sides []side) {
	start := slices.MinFunc(slices.Collect(maps.Keys(patch)), geom.Point.Compare)
	// The cell ahead and to the right of a corner; that to the left is the one for a left turn.
	ahead := [4]geom.Point{geom.North: {Y: -1}, geom.South: {X: -1}, geom.West: {X: -1, Y: -1}}
	for s := (side{start, start, geom.East}); len(sides) == 0 || s.from != start; {
		s.to = s.to.Next(s.dir)
		switch {
		case patch[s.to.Add(ahead[s.dir.Left()])]:
			sides, s = append(sides, s), side{s.to, s.to, s.dir.Left()}
		case !patch[s.to.Add(ahead[s.dir])]:
			sides, s = append(sides, s), side{s.to, s.to, s.dir.Right()}
		}
	}
	i := r.IntN(len(sides))
	return slices.Concat(sides[i:], sides[:i])
}

// ruler gives each row and each column a width from low to high, and measures sides by those.
func ruler(r *rand.Rand, low, high int) func(side) int {
	widths := map[geom.Point]int{}
	return func(s side) (length int) {
		axis, lo := geom.Pt(1, 0), min(s.from.X, s.to.X)
		if s.from.X == s.to.X {
			axis, lo = geom.Pt(0, 1), min(s.from.Y, s.to.Y)
		}
		for i := range s.cells() {
			line := axis.Mul(2*(lo+i) + 1) // odd, so that no row is taken for a column
			if widths[line] == 0 {
				widths[line] = invent.Between(r, low, high)
			}
			length += widths[line]
		}
		return length
	}
}

func isFair(in registry.Input, part int) error {
	p, err := parse(in)
	if err = cmp.Or(err, fair.Lines(in.Text, 4, `[UDLR] [1-9]\d{0,2} \(#[0-9a-f]{5}[0-3]\)`)); err != nil {
		return err
	}
	moves := [][]move{p.written, p.coloured}[part-1]
	turns := true
	for i, m := range moves {
		turns = turns && m.length > 0 && m.dir%2 != moves[(i+1)%len(moves)].dir%2
	}
	trench, _ := geom.MeasurePolygon(cornersOf(moves))
	return cmp.Or(
		fair.Want(turns, "a turn after every move"),
		fair.Want(isRoomy(moves), "a trench that never meets itself or runs beside itself"),
		fair.Want(trench.Clockwise, "a clockwise trench"))
}

// isRoomy reports whether only moves that follow each other come within a square of each other.
// A flood from one square inside needs that.
func isRoomy(moves []move) bool {
	stretches, _ := dig(moves)
	for i, a := range stretches {
		if moves[i].length < 2 {
			return false
		}
		for j, b := range stretches[:max(0, i-1)] {
			near := a.lo.X <= b.hi.X+1 && b.lo.X <= a.hi.X+1 && a.lo.Y <= b.hi.Y+1 && b.lo.Y <= a.hi.Y+1
			if near && i-j < len(stretches)-1 {
				return false
			}
		}
	}
	return true
}
