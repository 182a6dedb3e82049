package day09

import "cmp"

// The plain variant moves every knot and keeps a set of the tail's cells.

func plain1(r rope) (int, error) { return simulate(r.steps, 2), nil }
func plain2(r rope) (int, error) { return simulate(r.steps, r.knots), nil }

func simulate(steps []step, length int) int {
	knots := make([]point, length)
	visited := map[point]bool{{}: true}
	for _, s := range steps {
		drag(knots, s)
		visited[knots[length-1]] = true
	}
	return len(visited)
}

// drag moves the head by one step and lets the other knots follow.
func drag(knots []point, s step) {
	knots[0] = knots[0].add(offsets[s])
	for i := 1; i < len(knots); i++ {
		knots[i] = follow(knots[i], knots[i-1])
	}
}

// follow returns where a knot stands once it has caught up with the one ahead.
func follow(knot, ahead point) point {
	if gap := ahead.sub(knot); max(gap.x, -gap.x, gap.y, -gap.y) > 1 {
		return knot.add(point{cmp.Compare(gap.x, 0), cmp.Compare(gap.y, 0)})
	}
	return knot
}

type point struct{ x, y int }

func (p point) add(q point) point { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point { return point{p.x - q.x, p.y - q.y} }
