package day21

import (
	"math"
	"strings"
)

// A keypad is its keys in rows of three. A space is the gap.
type keypad string

const (
	numeric     keypad = "789" + "456" + "123" + " 0A"
	directional keypad = " ^A" + "<v>"
)

// costs tells how many of our presses it takes to move from one key of a keypad
// to another and press that.
type costs struct {
	index   [256]uint8 // of a key on the keypad
	presses [len(numeric)][len(numeric)]uint64
}

// typing returns the cost of a series of keys, starting from A.
func (c *costs) typing(keys string) (total uint64) {
	from := c.index['A']
	for i := range len(keys) {
		to := c.index[keys[i]]
		total += c.presses[from][to]
		from = to
	}
	return total
}

// doorCosts returns the costs of the door's keypad, with so many robots at
// directional keypads between its own robot and us.
func doorCosts(robots int) *costs {
	typing := func(keys string) uint64 { return uint64(len(keys)) }
	for range robots {
		typing = directional.steeredBy(typing).typing
	}
	return numeric.steeredBy(typing)
}

// steeredBy returns the keypad's costs, given those of typing orders to its robot.
func (k keypad) steeredBy(typing func(keys string) uint64) *costs {
	c := new(costs)
	for from := range len(k) {
		c.index[k[from]] = uint8(from)
		for to := range len(k) {
			c.presses[from][to] = k.cheapest(from, to, typing)
		}
	}
	return c
}

// cheapest tries the two routes with at most one turn. A zigzag cannot win:
// repeating a key costs one press, and changing it costs more.
func (k keypad) cheapest(from, to int, typing func(keys string) uint64) uint64 {
	dx, dy := to%3-from%3, to/3-from/3
	across := strings.Repeat("<", max(-dx, 0)) + strings.Repeat(">", max(dx, 0))
	upDown := strings.Repeat("^", max(-dy, 0)) + strings.Repeat("v", max(dy, 0))
	best := uint64(math.MaxUint64)
	if corner := from + dx; k[corner] != ' ' {
		best = typing(across + upDown + "A")
	}
	if corner := to - dx; k[corner] != ' ' {
		best = min(best, typing(upDown+across+"A"))
	}
	return best
}
