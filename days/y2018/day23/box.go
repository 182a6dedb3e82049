package day23

import (
	"sort"

	"github.com/sleigh/sleigh/days/kit/num"
)

const axes = 4

// A box runs from lo to hi, both included, in the coordinates -x-y-z, -x+y+z, x-y+z
// and x+y-z. The largest of them, without its sign, is a point's distance from the origin.
type box struct{ lo, hi [axes]int }

func around(b bot) (r box) {
	x, y, z := b.at.X, b.at.Y, b.at.Z
	for k, centre := range [axes]int{-x - y - z, -x + y + z, x - y + z, x + y - z} {
		r.lo[k], r.hi[k] = centre-b.radius, centre+b.radius
	}
	return r
}

// core returns a box around all points that lie outside at most spare of the ranges.
func core(ranges []box, spare int) (b box) {
	for k := range axes {
		var lows, highs []int // the tightest bounds so far, in order; the lower ones negated
		for i := range ranges {
			lows, highs = keepLeast(lows, -ranges[i].lo[k], spare), keepLeast(highs, ranges[i].hi[k], spare)
		}
		b.lo[k], b.hi[k] = -lows[spare], highs[spare]
	}
	return b
}

// keepLeast adds n to a sorted list, and drops what is beyond the index last.
func keepLeast(list []int, n, last int) []int {
	list = append(list, n)
	for i := len(list) - 1; i > 0 && n < list[i-1]; i-- {
		list[i], list[i-1] = list[i-1], n
	}
	return list[:min(len(list), last+1)]
}

// The bits of some differences, ORed, make a negative number if any of them is one.

// misses returns 1 if b has nothing of c, and else 0.
func (b *box) misses(c *box) int {
	return int(uint((b.hi[0]-c.lo[0])|(b.hi[1]-c.lo[1])|(b.hi[2]-c.lo[2])|(b.hi[3]-c.lo[3])|
		(c.hi[0]-b.lo[0])|(c.hi[1]-b.lo[1])|(c.hi[2]-b.lo[2])|(c.hi[3]-b.lo[3])) >> 63)
}

// lacks returns 1 unless b has all of c.
func (b *box) lacks(c *box) int {
	return int(uint((c.lo[0]-b.lo[0])|(c.lo[1]-b.lo[1])|(c.lo[2]-b.lo[2])|(c.lo[3]-b.lo[3])|
		(b.hi[0]-c.hi[0])|(b.hi[1]-c.hi[1])|(b.hi[2]-c.hi[2])|(b.hi[3]-c.hi[3])) >> 63)
}

// tightened cuts off the ends of each axis that the others cannot balance.
func (b box) tightened() box {
	least, most := num.Sum(b.lo[:]), num.Sum(b.hi[:])
	for k := range axes {
		b.lo[k], b.hi[k] = max(b.lo[k], b.hi[k]-most), min(b.hi[k], b.lo[k]-least)
	}
	return b
}

// hasPoint reports whether the box holds four numbers of one parity that add up to 0.
func (b box) hasPoint() bool {
	for parity := range 2 {
		least, most, fits := 0, 0, true
		for k := range axes {
			lo, hi := b.lo[k]+(b.lo[k]^parity)&1, b.hi[k]-(b.hi[k]^parity)&1
			least, most, fits = least+lo, most+hi, fits && lo <= hi
		}
		if fits && least <= 0 && 0 <= most {
			return true
		}
	}
	return false
}

// nearest returns the least distance from the origin of a point in the box, which must hold one.
func (b box) nearest() int {
	return sort.Search(4*maxNumber, func(distance int) bool {
		near := b
		for k := range axes {
			near.lo[k], near.hi[k] = max(b.lo[k], -distance), min(b.hi[k], distance)
		}
		return near.hasPoint()
	})
}
