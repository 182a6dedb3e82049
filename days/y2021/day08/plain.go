package day08

import (
	"slices"

	"github.com/sleigh/sleigh/days/kit/combo"
)

// The plain variant tries all 5040 wirings.

func plain2(displays []display) (int, error) {
	return total(displays, func(shown display) (w wiring) {
		// The shortest patterns rule out the most.
		slices.SortFunc(shown.patterns[:], func(p, q pattern) int { return p.size() - q.size() })
		for order := range combo.Permutations([]pattern{a, b, c, d, e, f, g}) {
			if w = wiring(order); w.explains(&shown) {
				break
			}
		}
		return w
	})
}
