//go:build !purego

package lanes

import "sync"

func draw(room *Batch, next *Words, leap, mask uint32) int {
	if best == plainGo {
		return drawGo(room, next, leap, mask)
	}
	return drawNEON(room, next, leap, mask, gatherings())
}

func matches(a, b []uint32) int {
	if best == plainGo {
		return matchesGo(a, b)
	}
	return matchesNEON(a, b)
}

// gatherings lists, for each set of four lanes, the bytes of the others. NEON closes gaps with it.
var gatherings = sync.OnceValue(func() *[16][16]byte {
	table := new([16][16]byte)
	for dropped := range table {
		kept := table[dropped][:0]
		for i := range byte(16) {
			if dropped>>(i/4)&1 == 0 {
				kept = append(kept, i)
			}
		}
	}
	return table
})

//go:noescape
func drawNEON(room *Batch, next *Words, leap, mask uint32, gatherings *[16][16]byte) int

// matchesNEON wants a multiple of 16 numbers.
//
//go:noescape
func matchesNEON(a, b []uint32) int
