//go:build !purego

package lanes

func compress(d *Digests, b *Block, n int) {
	if best == plainGo {
		compressGo(d, b, &sines, n)
		return
	}
	compressNEON(d, b, n)
}

func sift(d *Digests, own *Block, shared *addends, mask uint32) bool {
	if best == plainGo {
		return siftGo(d, own, shared, mask)
	}
	return siftNEON(d, own, shared, mask)
}

func stretch(d *Digests, digits *Block, padded *addends, rounds int) {
	if best == plainGo {
		stretchGo(d, digits, padded, rounds)
		return
	}
	stretchNEON(d, digits, padded, rounds)
}

// These lack go:noescape on purpose: on the heap, a block begins at a cache line.

func compressNEON(d *Digests, b *Block, n int)
func siftNEON(d *Digests, own *Block, shared *addends, mask uint32) bool
func stretchNEON(d *Digests, digits *Block, padded *addends, rounds int)
