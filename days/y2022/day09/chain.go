package day09

import "sync"

// A chain tabulates how a few links answer a pull. A link's state is the step
// that leads from its rear knot to its front one. A chain's state is those of
// its links as digits in base 9, the front link's lowest.
type chain struct {
	moves [9][9 * 9 * 9]move // by pull and state
	start uint16             // the state with all knots on one cell
}

// A move is what one pull does to a chain.
type move struct {
	state uint16
	step  step  // of the last knot
	moved uint8 // 1 unless that step is stay
}

var (
	oneLink    = sync.OnceValue(func() *chain { return newChain(1) })
	threeLinks = sync.OnceValue(func() *chain { return newChain(3) })
)

// pull turns the steps of the chain's first knot into those of its last, in
// place. Every step is written, but only a real one advances the write position.
func (c *chain) pull(steps []step) []step {
	state, n := c.start, 0
	for _, pull := range steps {
		m := &c.moves[pull][state]
		state, steps[n] = m.state, m.step
		n += int(m.moved)
	}
	return steps[:n]
}

// newChain tabulates one link by the puzzle's rule, and a longer chain as one
// link in front of a shorter chain.
func newChain(links int) *chain {
	c := &chain{start: uint16(stay)}
	if links == 1 {
		for pull := range step(9) {
			for state := range step(9) {
				front := offsets[state].add(offsets[pull])
				rear := follow(point{}, front)
				m := move{state: uint16(stepTo(front.sub(rear))), step: stepTo(rear)}
				if m.step != stay {
					m.moved = 1
				}
				c.moves[pull][state] = m
			}
		}
		return c
	}
	front, rest := newChain(1), newChain(links-1)
	c.start += 9 * rest.start
	for pull := range 9 {
		// All knots on one cell is the middle state.
		for state := range 2*c.start + 1 {
			first := front.moves[pull][state%9]
			m := rest.moves[first.step][state/9]
			m.state = 9*m.state + first.state
			c.moves[pull][state] = m
		}
	}
	return c
}

var offsets = [9]point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

func stepTo(offset point) step { return step(int(stay) + 3*offset.y + offset.x) }
