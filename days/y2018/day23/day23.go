// Package day23 solves Experimental Emergency Teleportation: each nanobot reaches
// the points within some Manhattan distance. Part 1 counts the bots that the
// strongest one reaches. Part 2 takes the points that most bots reach, and gives the
// least distance of one from the origin.
//
// A bot's range is an octahedron, whose faces come in four directions. Measured
// along those, it is a plain box in four dimensions, where space is the points whose
// coordinates add up to 0 and are all even or all odd. The search cuts that space
// along the bots' own faces, always in the piece that most bots still touch, until
// no face crosses a piece. It is exact, for whole points too. Since nearly all real
// bots share a point, it first tries the small box in which such a point must lie.
//
// In two dimensions the same change of axes turns a diamond into a square:
// |x| + |y| ≤ r just if both x+y and x-y lie between -r and r.
//
// A real input takes about O(n log n). Bots that overlap in very many ways are
// refused. If several are the strongest, the first counts.
package day23

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 23, Title: "Experimental Emergency Teleportation",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, part1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	maxBots, maxNumber = 60000, 1_000_000_000_000
	maxWork            = 200_000_000 // bots looked at
)

var errTangled = errors.New("the bots overlap in too many ways to search them all")

type bot struct {
	at     geom.Point3
	radius int
}

func (b bot) reaches(p geom.Point3) bool { return b.at.Manhattan(p) <= b.radius }

func parse(in registry.Input) ([]bot, error) {
	bots := make([]bot, 0, strings.Count(in.Text, "\n"))
	s := scan.New(in.Text)
	after := func(mark string, least int, what string) int {
		s.Expect(mark)
		return s.IntIn(least, maxNumber, what)
	}
	for range s.Lines() {
		if len(bots) == maxBots {
			s.Want(fmt.Sprint("at most ", maxBots, " bots"))
		}
		at := geom.Pt3(after("pos=<", -maxNumber, "a coordinate"), after(",", -maxNumber, "a coordinate"), after(",", -maxNumber, "a coordinate"))
		bots = append(bots, bot{at, after(">, r=", 0, "a radius")})
	}
	return bots, s.Err()
}

func strongest(bots []bot) bot {
	return slices.MaxFunc(bots, func(a, b bot) int { return a.radius - b.radius })
}

func part1(bots []bot) (reached int, _ error) {
	leader := strongest(bots)
	registry.Step("the strongest bot is at %v, with a radius of %d", leader.at, leader.radius)
	for _, b := range bots {
		if leader.reaches(b.at) {
			reached++
		}
		if registry.Explaining() {
			registry.Step("the bot at %v is %d away; in range so far: %d", b.at, b.at.Manhattan(leader.at), reached)
		}
	}
	return reached, nil
}

func part2(bots []bot) (int, error) { return closestBest(bots, maxWork) }

// A piece is a box, with the count of the bots that touch it, and a list of those that do not fill it.
type piece struct {
	box
	touching int
	partial  []uint16
}

func closestBest(bots []bot, work int) (int, error) {
	ranges, whole := make([]box, len(bots)), &piece{box: around(bot{radius: 4 * maxNumber}), touching: len(bots)}
	for i, b := range bots {
		ranges[i], whole.partial = around(b), append(whole.partial, uint16(i))
	}
	spare := min(len(bots)/4, 40)
	if b := core(ranges, spare); b.hasPoint() {
		if distance, err := search(whole.restrict(b, ranges), ranges, len(bots)-spare, work/10); err == nil && distance < math.MaxInt {
			return distance, nil
		}
	}
	return search(whole, ranges, 0, work)
}

// search returns the distance of a piece's best point, or math.MaxInt if fewer than least bots reach that.
func search(whole *piece, ranges []box, least, work int) (distance int, _ error) {
	byTouching := make([][]*piece, len(ranges)+1) // the queue: the count never rises as a piece is cut
	byTouching[whole.touching], distance = []*piece{whole}, math.MaxInt
	for count, kept := whole.touching, len(ranges); distance == math.MaxInt && count >= least; count-- {
		for queue := &byTouching[count]; len(*queue) > 0; {
			p := (*queue)[len(*queue)-1]
			(*queue)[len(*queue)-1], *queue = nil, (*queue)[:len(*queue)-1]
			if kept -= pieceSize + cap(p.partial); len(p.partial) == 0 {
				distance = min(distance, p.nearest())
				continue
			}
			if work -= pieceSize + len(p.partial); work < 0 || kept > maxKept {
				return 0, errTangled
			}
			for _, half := range p.cut(ranges) {
				if half.hasPoint() {
					next := p.restrict(half.tightened(), ranges)
					byTouching[next.touching] = append(byTouching[next.touching], next)
					kept += pieceSize + cap(next.partial)
				}
			}
		}
	}
	return distance, nil
}

// The memory of waiting pieces is counted in entries of their lists.
const pieceSize, maxKept = 60, 40_000_000

// cut splits a piece along the face that lies deepest inside it, of those of a few bots.
func (p *piece) cut(ranges []box) [2]box {
	axis, at, deepest := 0, 0, 0
	for i := 0; i < len(p.partial); i += 1 + len(p.partial)/samples {
		r := &ranges[p.partial[i]]
		for k := range axes {
			for _, face := range [2]int{r.lo[k], r.hi[k] + 1} {
				if depth := min(face-p.lo[k], p.hi[k]+1-face); depth > deepest {
					axis, at, deepest = k, face, depth
				}
			}
		}
	}
	halves := [2]box{p.box, p.box}
	halves[0].hi[axis], halves[1].lo[axis] = at-1, at
	return halves
}

const samples = 4 // more cost more than their better cuts save

// restrict returns the part of a piece that lies in a box.
func (p *piece) restrict(b box, ranges []box) *piece {
	partial, n, touching := make([]uint16, len(p.partial)), 0, p.touching
	for _, i := range p.partial { // each is written to the list and kept by counting it, which needs no branch
		r := &ranges[i]
		misses := r.misses(&b)
		partial[n], n, touching = i, n+r.lacks(&b)-misses, touching-misses
	}
	return &piece{b, touching, partial[:n]}
}
