package day08

import (
	"cmp"
	"slices"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/search"
	"github.com/sleigh/sleigh/registry"
)

// isFair keeps what lets solvers take a least common multiple, or a product, of
// the steps to each first goal or of the shortest ways there.
func isFair(in registry.Input, _ int) error {
	n, err := parse(in)
	if err := cmp.Or(err, fair.Text(in.Text, `[LR]+\n\n([A-Z]{3} = \([A-Z]{3}, [A-Z]{3}\)\n)+`)); err != nil {
		return err
	}
	starts := n.starts()
	walks, err := n.walk(starts, endsInZ)
	if err != nil {
		return err
	}
	var ends []string
	periods := []int{len(n.turns)}
	for i, w := range walks {
		goal, distance, found := search.BFS(func(at int32, visit func(int32)) {
			visit(n.exits[at][0])
			visit(n.exits[at][1])
		}, starts[i]).Find(func(at int32) bool { return endsInZ(n.names[at]) })
		if !found || !slices.Equal(w.goals, []int{w.loop}) || w.loop != distance*len(n.turns) {
			return fair.Want(false, "ghosts that are at a goal just once a loop, at its end, "+
				"after as many lists of turns as the shortest way has steps")
		}
		if slices.ContainsFunc(periods, func(p int) bool { return num.GCD(p, distance) > 1 }) {
			return fair.Want(false, "no common factor in the lengths of the rings and of the list")
		}
		periods = append(periods, distance)
		ends = append(ends, n.names[starts[i]]+n.names[goal])
	}
	_, lost := part1(n)
	return fair.Want(lost == nil && slices.Contains(ends, "AAAZZZ"), "a ghost that goes from AAA to ZZZ")
}
