package day11

import (
	"math/bits"
	"sync"
)

const (
	small   = 1000 // stones below this have a counter
	slowest = 10   // the most blinks that an heir of a small stone takes to appear
	horizon = 16   // more than that, and a power of two
)

// A bequest leads from a small stone to one of its first small descendants. That
// heir is given as its number plus a calendar row for every blink that it takes.
type bequest struct{ stone, heir uint16 }

// A lineage tabulates the rule from one small stone to the next.
type lineage struct {
	bequests [small][]bequest

	// underway counts, by age, the stone and its descendants short of its heirs.
	underway [slowest][small]uint8
}

var lineages = sync.OnceValue(func() *lineage {
	table := new(lineage)
	all := make([]bequest, 0, 5*small)
	for ancestor := range small {
		first := len(all)
		table.underway[0][ancestor] = 1
		descend(ancestor, 0, slowest, func(stone, age int) {
			if stone < small {
				all = append(all, bequest{uint16(ancestor), uint16(age*row + stone)})
			} else {
				table.underway[age][ancestor]++
			}
		})
		table.bequests[ancestor] = all[first:]
	}
	return table
})

// follow visits a stone of some age, and its descendants until they are small or
// of the last age.
func follow(stone, age, last int, visit func(stone, age int)) {
	visit(stone, age)
	if stone >= small && age < last {
		descend(stone, age, last, visit)
	}
}

// descend blinks at a stone, and follows what it turns into.
func descend(stone, age, last int, visit func(stone, age int)) {
	// A product may need 87 bits, but by then it has an even number of digits
	// and its halves are far shorter.
	hi, lo := uint64(0), uint64(stone)
	for age++; stone != 0; age++ {
		if n := digits(hi, lo); n%2 == 0 {
			left, right := bits.Div64(hi, lo, powersOfTen[n/2])
			follow(int(left), age, last, visit)
			follow(int(right), age, last, visit)
			return
		}
		carry, product := bits.Mul64(lo, 2024)
		hi, lo = hi*2024+carry, product
		if visit(small, age); age == last { // any large number stands for the product
			return
		}
	}
	follow(1, age, last, visit)
}

var powersOfTen = [...]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19}

// digits returns the length in decimal of a 128-bit number below 10³⁰.
func digits(hi, lo uint64) int {
	if hi != 0 {
		lead, _ := bits.Div64(hi, lo, 1e15)
		return 15 + digits(0, lead)
	}
	n := 1
	for n < len(powersOfTen) && lo >= powersOfTen[n] {
		n++
	}
	return n
}
