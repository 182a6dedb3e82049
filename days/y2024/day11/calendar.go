package day11

import "slices"

// A calendar counts the small stones that are due at each of the next blinks.
type calendar struct {
	due      *[horizon * row]int // a ring with a row for each blink
	unseen   []uint16            // the small stones that have never been due
	bequests []bequest           // of all the others
}

const row = 1024 // small, rounded up so that the ring wraps with a mask

func newCalendar() calendar {
	unseen := make([]uint16, small)
	for stone := range unseen {
		unseen[stone] = uint16(stone)
	}
	return calendar{new([horizon * row]int), unseen, make([]bequest, 0, 4*small)}
}

// wake takes on the bequests of the stones that are due for the first time. A
// third of the small stones never are, and in the first blinks only a few.
func (c *calendar) wake(now []int) {
	unseen := c.unseen
	for i, stone := range slices.Backward(unseen) {
		if now[stone] != 0 {
			c.bequests = append(c.bequests, lineages().bequests[stone]...)
			unseen[i] = unseen[len(unseen)-1]
			unseen = unseen[:len(unseen)-1]
		}
	}
	c.unseen = unseen
}

// bequeath enters the heirs of the stones that are due at a blink.
func (c *calendar) bequeath(blink int) {
	due, today := c.due, uint(blink)%horizon*row
	now := (*[row]int)(due[today:])
	for _, b := range c.bequests {
		due[(today+uint(b.heir))%uint(len(due))] += now[b.stone%row]
	}
}
