package day14

import (
	"github.com/sleigh/sleigh/days/kit/bitset"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const (
	sourceX  = 500
	maxX     = 1_000_000_000
	maxDepth = 10_000
)

// A cave has a bit for each cell above the floor. Sand strays by at most one
// column a row, so x, which counts from the source, runs from -floor to floor.
type cave struct {
	blocked bitset.Set
	stride  int // words in a row
	floor   int
}

func (c *cave) cell(x, y int) int { return 64*c.stride*y + c.floor + x }

// A wall is a straight line of rock, from its top left end to its bottom right one.
// x counts from the source.
type wall struct{ from, to geom.Point }

func parse(in registry.Input) (cave, error) {
	walls, err := parseWalls(in)
	if err != nil {
		return cave{}, err
	}
	return newCave(walls), nil
}

func parseWalls(in registry.Input) ([]wall, error) {
	walls, s := make([]wall, 0, len(in.Text)/len(" -> 500,10")), scan.New(in.Text)
	for range s.Lines() {
		for from, more := readPoint(s), true; more; more = s.MoreInLine() {
			s.Expect("->")
			at, to := s.Pos(), readPoint(s)
			w := wall{geom.Pt(min(from.X, to.X), min(from.Y, to.Y)), geom.Pt(max(from.X, to.X), max(from.Y, to.Y))}
			switch {
			case from.X != to.X && from.Y != to.Y:
				s.WantAt(at, "a point in the row or column of the one before")
			case w.from.Y == 0 && w.from.X <= 0 && 0 <= w.to.X:
				s.WantAt(at, "a path that leaves the source of the sand free")
			}
			walls, from = append(walls, w), to
		}
	}
	return walls, s.Err()
}

func readPoint(s *scan.Scanner) geom.Point {
	x := s.IntIn(-maxX, maxX, "a column")
	s.Expect(",")
	return geom.Pt(x-sourceX, s.IntIn(0, maxDepth, "a depth"))
}

// newCave draws as much of the walls as sand can reach.
func newCave(walls []wall) cave {
	var c cave
	for _, w := range walls {
		c.floor = max(c.floor, w.to.Y+2)
	}
	c.stride = 2*c.floor/64 + 1
	c.blocked = make([]uint64, c.floor*c.stride)
	for _, w := range walls {
		for y := w.from.Y; y <= w.to.Y; y++ {
			for x := max(w.from.X, -c.floor); x <= min(w.to.X, c.floor); x++ {
				c.blocked.Add(c.cell(x, y))
			}
		}
	}
	return c
}
