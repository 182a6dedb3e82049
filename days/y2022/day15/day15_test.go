package day15

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func describe(sensors ...sensor) string {
	var b strings.Builder
	for _, s := range sensors {
		fmt.Fprintf(&b, "Sensor at x=%d, y=%d: closest beacon is at x=%d, y=%d\n", s.x, s.y, s.beacon.x, s.beacon.y)
	}
	return b.String()
}

func distance(p, q point) int { return max(p.x-q.x, q.x-p.x) + max(p.y-q.y, q.y-p.y) }

func covered(sensors []sensor, p point) bool {
	return slices.ContainsFunc(sensors, func(s sensor) bool { return distance(s.point, p) <= distance(s.point, s.beacon) })
}

// generate makes sensors that stop short of one cell, often on an edge or in a
// corner, and now and then a sensor that covers it.
func generate(r *rand.Rand, bound int) []sensor {
	coordinate := func() int { return []int{0, bound, r.IntN(bound + 1)}[r.IntN(3)] }
	hidden := point{coordinate(), coordinate()}
	sensors := make([]sensor, 1+r.IntN(45))
	for i := range sensors {
		at := point{r.IntN(bound+9) - 4, r.IntN(bound+9) - 4}
		radius := max(0, distance(at, hidden)-1-r.IntN(3)/2)
		dx := r.IntN(2*radius+1) - radius
		dy := (radius - max(dx, -dx)) * (2*r.IntN(2) - 1)
		sensors[i] = sensor{at, point{at.x + dx, at.y + dy}}
	}
	return sensors
}

func plain1(sensors []sensor, row int) (count int) {
	for x := -70; x <= 90; x++ {
		p := point{x, row}
		if covered(sensors, p) && !slices.ContainsFunc(sensors, func(s sensor) bool { return s.beacon == p }) {
			count++
		}
	}
	return count
}

func freeCells(sensors []sensor, bound int) (free []point) {
	for x := range bound + 1 {
		for y := range bound + 1 {
			if !covered(sensors, point{x, y}) {
				free = append(free, point{x, y})
			}
		}
	}
	return free
}

func TestAgreesWithPlain(t *testing.T) {
	var outcomes [3]int
	daytest.Seeded(1500, func(r *rand.Rand) {
		row, bound := r.IntN(50)-15, r.IntN(21)
		day := daytest.New(t).With("row", row).With("bound", bound)
		sensors := generate(r, bound)
		text, free := describe(sensors...), freeCells(sensors, bound)
		daytest.Want(day, text, 1, plain1(sensors, row))
		outcomes[min(len(free), 2)]++
		switch len(free) {
		case 0:
			day.Fails(text, 2, "got none")
		case 1:
			daytest.Want(day, text, 2, 4_000_000*free[0].x+free[0].y)
		default:
			day.Fails(text, 2, "got several")
		}
	})
	if slices.Min(outcomes[:]) < 100 {
		t.Errorf("inputs with no, one and several free cells: %v; want 100 of each", outcomes)
	}
}

func TestCorners(t *testing.T) {
	for _, bound := range []int{4_000_000, maxCoordinate} {
		day := daytest.New(t).With("bound", bound)
		for _, free := range []point{{0, 0}, {0, bound}, {bound, 0}, {bound, bound}} {
			opposite, beside := point{bound - free.x, bound - free.y}, point{max(free.x-1, 1), free.y}
			daytest.Want(day, describe(sensor{opposite, beside}), 2, 4_000_000*free.x+free.y)
		}
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t).With("row", 10).With("bound", 20)
	day.Rejects(" ", 1, `want "Sensor at x="`)
	day.Rejects(describe(sensor{})+"Sensor at x=2, y=18", 2, "closest beacon")
	day.Rejects("Sensor at x=2, y=18: closest beacon is at x=-2, y=", 1, "want a coordinate")
	day.Rejects("Sensor at x=2, y=18: closest beacon is at x=-2, y=1.5", 1, "want the end of the line")
	day.Rejects(describe(sensor{point: point{maxCoordinate + 1, 0}}), 1, "want a coordinate from")
	day.Survives("example")
}
