//go:build !purego

package lanes

func compress(d *Digests, b *Block, n int) {
	switch best {
	case avx512:
		compressAVX512(d, b, n)
	case avx2:
		compressAVX2(d, b, n)
	default:
		compressGo(d, b, &sines, n)
	}
}

func sift(d *Digests, own *Block, shared *addends, mask uint32) bool {
	switch best {
	case avx512:
		return siftAVX512(d, own, shared, mask)
	case avx2:
		return siftAVX2(d, own, shared, mask)
	}
	return siftGo(d, own, shared, mask)
}

func stretch(d *Digests, digits *Block, padded *addends, rounds int) {
	switch best {
	case avx512:
		stretchAVX512(d, digits, padded, rounds)
	case avx2:
		stretchAVX2(d, digits, padded, rounds)
	default:
		stretchGo(d, digits, padded, rounds)
	}
}

// These lack go:noescape on purpose. On the heap a block begins at a cache line, and on
// the stack it may not, so that many vectors would lie across two.

func compressAVX512(d *Digests, b *Block, n int)
func compressAVX2(d *Digests, b *Block, n int)

func siftAVX512(d *Digests, own *Block, shared *addends, mask uint32) bool
func siftAVX2(d *Digests, own *Block, shared *addends, mask uint32) bool

func stretchAVX512(d *Digests, digits *Block, padded *addends, rounds int)
func stretchAVX2(d *Digests, digits *Block, padded *addends, rounds int)
