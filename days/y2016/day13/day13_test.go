package day13

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/search"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(25)
	day.Unfair("7", 2, "a way to the target")
}

// With the number 7 the office begins:
//
//	##.###
//	.....#
//	###..#
//	#.##..
func TestTheCorner(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day.With("x", 1).With("y", 1), "7", 1, 0)
	daytest.Want(day.With("steps", 0), "7", 2, 1)
	daytest.Want(day.With("x", 5).With("y", 3), "7", 1, 6)
	daytest.Want(day.With("steps", 2), "7", 2, 5)
	day.With("x", 0).With("y", 0).Fails("7", 1, "no way to 0,0")
	day.Fails("0", 2, "in a wall")
}

func TestDraw(t *testing.T) {
	picture, err := draw(daytest.New(t).With("x", 5).With("y", 3).With("steps", 2).Input("7"))
	if err != nil || len(picture.Frames) != 5 || len(picture.Frames[4]) != 7 { // walls, three of flood, the way
		t.Errorf("got %v, %v", picture.Frames, err)
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t).With("x", 5).With("y", 5).With("steps", 5)
	day.Rejects("-7", 1, "a favourite number")
	day.Rejects("7\n8", 2, "end")
	day.Survives("example")
}

func TestAgreesWithTheSearchOfTheKit(t *testing.T) {
	daytest.Seeded(100, func(r *rand.Rand) {
		o := office{favourite: r.IntN(100_000)}
		if !o.isOpen(start) {
			return
		}
		walk := search.BFS(func(p geom.Point, visit func(geom.Point)) {
			for _, q := range p.Neighbours() {
				if o.isOpen(q) {
					visit(q)
				}
			}
		}, start)
		cells, furthest, distance := 0, start, 0
		for p, steps := range walk.All() {
			if steps > 80 {
				break
			}
			cells, furthest, distance = cells+1, p, steps
		}
		day := daytest.New(t).With("x", furthest.X).With("y", furthest.Y).With("steps", 80)
		daytest.Want(day, strconv.Itoa(o.favourite), 1, distance)
		daytest.Want(day, strconv.Itoa(o.favourite), 2, cells)
	})
}
