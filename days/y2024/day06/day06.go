// Package day06 solves Guard Gallivant: a guard walks straight on and turns right
// at each obstacle. Part 1 counts the cells that she covers before she leaves the
// map, and part 2 the cells where one more obstacle would trap her in a loop.
//
// Only a cell on her route is worth blocking, and no such trial is walked. Each
// leg, the walk from one obstacle to the next, has one successor, so the legs form
// a forest that the new obstacle cuts in at most four places, one for each of its
// sides. With the legs numbered by an Euler tour, those that lead to one side are
// a range of numbers. A few comparisons then tell which side she meets next,
// however far away that is, and she is trapped once she meets a side twice.
//
// So a trial is O(1), and time and memory are O(cells). The guard may start in any
// direction. A map that she never leaves is refused.
package day06

import (
	"bytes"

	"github.com/sleigh/sleigh/days/internal/grid"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 6, Title: "Guard Gallivant",
		Solver: registry.Both(parse, solve),
	})
}

const (
	floor, obstacle, covered, outside = '.', '#', 'X', ' '

	guards = "^>v<" // by heading
)

var format = grid.Format{Cells: ".#" + guards, Want: `".", "#" or the guard (^, >, v or <)`, Border: outside}

// A heading is up, right, down or left, from 0 to 3.
type heading uint

func (h heading) right() heading { return (h + 1) % 4 }

type lab struct {
	grid.Grid
	start   int
	heading heading
}

func parse(in registry.Input) (*lab, error) {
	g, err := format.Parse(in.Text)
	if err != nil {
		return nil, err
	}
	l := &lab{Grid: g}
	for h := range heading(4) {
		at := bytes.IndexByte(g.Cells, guards[h])
		if at < 0 {
			continue
		}
		if l.start > 0 {
			return nil, g.Error(max(at, l.start), "one guard on the map", "a second")
		}
		l.start, l.heading = at, h
	}
	// This names a guard that is missing, or a second with the same heading.
	if _, err := g.FindOne(guards[l.heading], "guard"); err != nil {
		return nil, err
	}
	return l, nil
}

func solve(l *lab) (cells, traps int, err error) {
	route, err := l.patrol()
	if err != nil {
		return 0, 0, err
	}
	f := newForest(&l.Grid)
	for _, v := range route {
		if at := f.locate(l.XY(int(v.cell))); f.traps(&at, heading(v.heading)) {
			traps++
		}
	}
	return 1 + len(route), traps, nil
}

// A visit is the guard's first step onto a cell. An obstacle there would leave
// her route up to that step as it is.
type visit struct {
	cell    int32
	heading uint8
}

// patrol returns the guard's visits to all cells but her start.
func (l *lab) patrol() ([]visit, error) {
	cells, steps := l.Cells, l.Steps()
	route := make([]visit, 0, len(cells)/3)
	at, h := l.start, l.heading
	cells[at] = covered
	// With more moves than there are places and headings, one has come twice.
	for range 4 * len(cells) {
		switch ahead := at + steps[h%4]; cells[ahead] {
		case floor:
			route = append(route, visit{int32(ahead), uint8(h)})
			at, cells[ahead] = ahead, covered
		case covered:
			at = ahead
		case obstacle:
			h = h.right()
		default:
			return route, nil
		}
	}
	return nil, l.Error(l.start, "a guard who leaves the map", "one who walks in a loop")
}
