// Package day19 solves Tractor Beam: a program says whether one point lies in a beam. Part 1
// counts such points in an area of 50 by 50, and part 2 finds the nearest square of 100 by
// 100 that lies wholly within it.
//
// The beam is a cone from the origin, so one probe settles a whole direction. A point between
// two lit directions is lit, and one beyond a dark direction is dark. The program is asked
// only about the two slivers that are still in doubt, and each answer narrows one.
//
// More probes then check the result along its edges. If they disagree, the beam is no cone,
// and the plain variant takes over. The square must lie within 10,000 of the origin.
package day19

import (
	"cmp"
	_ "embed"
	"errors"
	"slices"
	"sort"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/y2019/internal/intcode"
	"github.com/sleigh/sleigh/registry"
)

var solver = registry.Parts(parse, part1, part2)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 19, Title: "Tractor Beam",
		Solver: solver,
		Params: intcode.Params(
			registry.Param{Name: "area", Default: 50, Min: 1, Max: 1000},
			registry.Param{Name: "ship", Default: 100, Min: 1, Max: 1000}),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const farthest = 10_000

// A beam keeps its first error, and is dark from then on.
type beam struct {
	drone      *intcode.Machine
	area, ship int
	err        error
}

func parse(in registry.Input) (*beam, error) {
	p, err := intcode.Parse(in)
	return &beam{drone: p.Start(), area: in.Int("area"), ship: in.Int("ship")}, err
}

func (b *beam) probe(p geom.Point) bool {
	if b.err != nil || p.X < 0 || p.Y < 0 {
		return false
	}
	b.drone.Restart()
	out, err := b.drone.Run(p.X, p.Y)
	if err != nil || len(out) != 1 || out[0]&^1 != 0 {
		b.err = cmp.Or(err, errors.New("the program does not answer a point with 0 or 1"))
		return false
	}
	return out[0] == 1
}

const left, inside, right = -1, 0, 1

// A cone has, for its left and its right edge, the directions between which that must lie.
type cone struct {
	*beam
	lit, dark [2]geom.Point
}

// findCone looks for the beam on a diagonal that is far enough out to have no gap.
func (b *beam) findCone() (_ *cone, found bool) {
	const distance = 64
	for x := distance; x >= 0; x-- {
		if p := geom.Pt(x, distance-x); b.probe(p) {
			return &cone{b, [2]geom.Point{p, p}, [2]geom.Point{{X: -1}, {Y: -1}}}, true
		}
	}
	return nil, false
}

// side says where a point lies.
func (c *cone) side(p geom.Point) int {
	for i, side := range [...]int{left, right} {
		beyond := func(q geom.Point) int { return side * (p.X*q.Y - p.Y*q.X) }
		switch {
		case beyond(c.lit[i]) <= 0:
		case beyond(c.dark[i]) >= 0:
			return side
		case c.probe(p):
			c.lit[i] = p
		default:
			c.dark[i] = p
			return side
		}
	}
	return inside
}

func part1(b *beam) (count int, _ error) {
	c, found := b.findCone()
	if !found {
		return plain1(b)
	}
	for y := range b.area {
		// The lit points of the row are those from first up to end.
		first := sort.Search(b.area, func(x int) bool { return c.side(geom.Pt(x, y)) != left })
		end := sort.Search(b.area, func(x int) bool { return c.side(geom.Pt(x, y)) == right })
		for _, x := range slices.Compact([]int{first - 1, first, end - 1, end}) {
			if x < b.area && b.probe(geom.Pt(x, y)) != (first <= x && x < end) {
				return plain1(b)
			}
		}
		count += end - first
	}
	return count, b.err
}

func part2(b *beam) (int, error) {
	c, found := b.findCone()
	if !found {
		return plain2(b)
	}
	// A corner that sticks out forces a step, so the ship never passes the nearest place.
	for p := geom.Pt(0, 0); max(p.X, p.Y) < farthest; {
		down, sureOfDown := c.slide(geom.Pt(p.X+b.ship-1, p.Y), right, geom.South)
		across, sureOfAcross := c.slide(geom.Pt(p.X, p.Y+down+b.ship-1), left, geom.East)
		if !sureOfDown || !sureOfAcross {
			break
		}
		if down+across == 0 {
			return farthest*p.X + p.Y, b.err
		}
		p = p.Add(geom.Pt(across, down))
	}
	return plain2(b)
}

// slide counts the steps until a corner is no longer out on one side. It reports whether
// the program confirms that the last of them crosses the edge of the beam.
func (c *cone) slide(corner geom.Point, side int, way geom.Dir) (steps int, sure bool) {
	after := func(steps int) geom.Point { return corner.Add(way.Step().Mul(steps)) }
	if c.side(corner) != side {
		return 0, c.probe(corner) == (c.side(corner) == inside)
	}
	steps = sort.Search(farthest, func(steps int) bool { return c.side(after(steps)) != side })
	return steps, c.probe(after(steps)) && !c.probe(after(steps-1))
}
