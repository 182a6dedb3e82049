package day22

import (
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const maxSide, maxSize = 1_000_000, 1_000_000_000

// parse takes the nodes in any order, with or without the command and the headings above them.
func parse(in registry.Input) (nodes grid.Grid[node], _ error) {
	type listing struct {
		node
		place geom.Point
		at    int // in the text
	}
	s := scan.New(in.Text)
	for _, heading := range []string{"root@", "Filesystem"} {
		if s.SkipSpace(); s.Accept(heading) {
			s.Line()
		}
	}
	amount := func(least, most int, what string) int {
		n := s.IntIn(least, most, what)
		s.Expect("T")
		return n
	}
	listings := make([]listing, 0, strings.Count(in.Text, "\n"))
	var width, height int
	for range s.Lines() {
		l := listing{at: s.Pos()}
		s.Expect("/dev/grid/node-x")
		l.place.X = s.IntIn(0, maxSide, "a column")
		s.Expect("-y")
		l.place.Y = s.IntIn(0, maxSide, "a row")
		l.size = amount(1, maxSize, "a size")
		l.used = amount(0, l.size, "the space used")
		amount(l.free(), l.free(), "the space left")
		s.IntIn(0, 100, "a percentage")
		s.Expect("%")
		listings, width, height = append(listings, l), max(width, l.place.X+1), max(height, l.place.Y+1)
	}
	if width*height > len(listings) {
		s.Want(fmt.Sprintf("a line for every node of a grid of %d by %d", width, height))
	}
	if s.Err() != nil {
		return nodes, s.Err()
	}
	nodes = grid.New(width, height, node{})
	for _, l := range listings {
		if nodes.At(l.place) != (node{}) {
			s.WantAt(l.at, "each node only once")
		}
		nodes.Set(l.place, l.node)
	}
	return nodes, s.Err()
}
