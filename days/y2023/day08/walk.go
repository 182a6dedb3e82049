package day08

import (
	"errors"
	"math"
	"slices"

	"github.com/sleigh/sleigh/days/kit/num"
)

const (
	mostSteps        = 100_000_000 // of all ghosts together
	mostGoals        = 1_000_000   // that they may pass on those steps
	mostCombinations = 2_000_000
)

// A walk is all that matters of one ghost's endless way.
type walk struct {
	lead, loop int   // the steps before it starts to repeat, and those of one repeat
	goals      []int // the steps below lead+loop at which it is at a goal, in order
}

// walk follows a ghost from each start until it repeats itself.
func (n *network) walk(starts []int32, isGoal func(name string) bool) ([]walk, error) {
	goal := make([]bool, len(n.names))
	for node, name := range n.names {
		goal[node] = isGoal(name)
	}
	walks, steps, goals := make([]walk, len(starts)), 0, 0
	type visit struct{ ghost, step int } // ghosts count from 1
	begun := make([]visit, len(n.names)) // who last began the list of turns at a node
	for i, at := range starts {
		w, step := &walks[i], 0
		if len(starts)*len(goal) <= mostSteps/len(n.turns) && n.circle(at, goal, w) { // if so, within the budget
			continue
		}
		for begun[at].ghost != i+1 {
			if steps+step > mostSteps || goals+len(w.goals) > mostGoals {
				return nil, errors.New("the walks take too many steps, or pass too many goals, before they repeat")
			}
			begun[at] = visit{i + 1, step}
			for _, turn := range n.turns {
				if goal[at] {
					w.goals = append(w.goals, step)
				}
				at = n.exits[at][turn]
				step++
			}
		}
		w.lead, w.loop = begun[at].step, step-begun[at].step
		steps, goals = steps+step, goals+len(w.goals)
	}
	return walks, nil
}

// after returns the nodes one step after two others, in order, and reports whether they are at most two.
func (n *network) after(p pair) (_ pair, ok bool) {
	a, b := n.exits[p[0]], n.exits[p[1]]
	next := pair{min(a[0], a[1], b[0], b[1]), max(a[0], a[1], b[0], b[1])}
	return next, !slices.ContainsFunc([]int32{a[0], a[1], b[0], b[1]}, func(node int32) bool { return next[0] < node && node < next[1] })
}

// circle fills in the walk of a ghost that goes round a ring of pairs with goals only in the last, and
// reports whether it is one. Where both nodes of a pair have the same exits, it does not matter at which
// the ghost is. So the turns from the last such pair on decide whether a lap ends at a goal.
func (n *network) circle(start int32, goal []bool, w *walk) bool {
	first, ok := n.after(pair{start, start})
	p, length, from, since := first, 1, start, 0 // from is a node of the last such pair, at step since of a lap
	for ; ok && !goal[p[0]] && !goal[p[1]] && length < len(goal); length++ {
		if n.exits[p[0]] == n.exits[p[1]] {
			from, since = p[0], length
		}
		p, ok = n.after(p)
	}
	if next, narrow := n.after(p); !ok || !narrow || next != first || since == 0 {
		return false
	}
	w.lead, w.loop = 1, length*len(n.turns)/num.GCD(length, len(n.turns))
	for end, at := length, from; end <= w.loop; end, at = end+length, from {
		for step := end - length + since; step < end; step++ {
			at = n.exits[at][n.turns[step%len(n.turns)]]
		}
		if goal[at] {
			w.goals = append(w.goals, end)
		}
	}
	return true
}

func (w walk) atGoal(step int) bool {
	if step > w.lead {
		step = w.lead + (step-w.lead)%w.loop
	}
	_, found := slices.BinarySearch(w.goals, step)
	return found
}

// meet returns the first step at which every walk is at a goal.
func meet(walks []walk) (int, error) {
	// Try the early goals one by one: those of the walk that is the last to enter its loop.
	last, budget := slices.MaxFunc(walks, func(a, b walk) int { return a.lead - b.lead }), mostSteps
	for _, step := range last.goals {
		absent := slices.IndexFunc(walks, func(w walk) bool { return !w.atGoal(step) })
		if absent < 0 {
			return step, nil
		}
		if budget -= absent; budget < 0 {
			return 0, errCombinations
		}
	}
	meetings, err := combine(walks)
	if err != nil {
		return 0, err
	}
	wait := math.MaxInt
	for _, m := range meetings {
		wait = min(wait, num.Mod(m.Rest-last.lead, m.Mod))
	}
	var checked num.Checked
	step := checked.Add(last.lead, wait)
	return step, checked.Err()
}

var errCombinations = errors.New("the ghosts pass too many goals to try all their combinations")

// combine returns the steps at which all the walks are at goals, once all are in their loops.
func combine(walks []walk) ([]num.Congruence, error) {
	meetings, budget := []num.Congruence{{Rest: 0, Mod: 1}}, mostCombinations
	for _, w := range walks {
		early, _ := slices.BinarySearch(w.goals, w.lead)
		if budget -= len(meetings) * len(w.goals[early:]); budget < 0 {
			return nil, errCombinations
		}
		var next []num.Congruence
		for _, m := range meetings {
			for _, step := range w.goals[early:] {
				both, err := num.CRT(m, num.Congruence{Rest: step % w.loop, Mod: w.loop})
				if err == nil {
					next = append(next, both)
				} else if !errors.Is(err, num.ErrNoSolution) {
					return nil, err
				}
			}
		}
		if meetings = next; meetings == nil {
			return nil, errNever
		}
	}
	return meetings, nil
}
