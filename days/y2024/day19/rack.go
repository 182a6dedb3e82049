package day19

import "math/big"

// A rack holds towels of any length, as a tree of their stripes.
type rack struct {
	next  [len(colours)]*rack
	towel bool // whether one ends here
}

func newRack(towels []string) *rack {
	root := new(rack)
	for _, towel := range towels {
		at := root
		for i := range len(towel) {
			child := &at.next[colourOf[towel[i]]%isColour]
			if *child == nil {
				*child = new(rack)
			}
			at = *child
		}
		at.towel = true
	}
	return root
}

// ways counts the ways to lay a design of any length.
func (r *rack) ways(design string) *big.Int {
	ways := make([]big.Int, len(design)+1) // by the number of stripes laid
	ways[0].SetInt64(1)
	for start := range len(design) {
		at := r
		for end := start; end < len(design) && at != nil; end++ {
			if at = at.next[colourOf[design[end]]%isColour]; at != nil && at.towel {
				ways[end+1].Add(&ways[end+1], &ways[start])
			}
		}
	}
	return &ways[len(design)]
}
