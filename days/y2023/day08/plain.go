package day08

import (
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/registry"
)

// The plain variant moves all the ghosts together, a step at a time.

const plainBudget = 50_000_000 // moves of a ghost

func plain1(n *network) (int, error) {
	start := slices.Index(n.names, "AAA")
	if start < 0 {
		return 0, errNoAAA
	}
	return march(n, []int32{int32(start)}, func(name string) bool { return name == "ZZZ" })
}

func plain2(n *network) (int, error) {
	ghosts := n.starts()
	if ghosts == nil {
		return 0, errNoGhost
	}
	return march(n, ghosts, endsInZ)
}

func march(n *network, ghosts []int32, isGoal func(name string) bool) (int, error) {
	states := len(n.turns) // after as many steps as there are states, nothing new can come
	for range ghosts {
		states = min(states*len(n.names), plainBudget)
	}
	for step := range states {
		if step*len(ghosts) >= plainBudget-len(ghosts) {
			return 0, errors.New("the way is too long to take step by step")
		}
		if registry.Explaining() {
			var places []string
			for _, at := range ghosts {
				places = append(places, n.names[at])
			}
			registry.Step("after step %d: at %s", step, strings.Join(places, " "))
		}
		if !slices.ContainsFunc(ghosts, func(at int32) bool { return !isGoal(n.names[at]) }) {
			return step, nil
		}
		for i, at := range ghosts {
			ghosts[i] = n.exits[at][n.turns[step%len(n.turns)]]
		}
	}
	return 0, errNever
}
