//go:build !(amd64 || arm64) || purego

package lanes

var best = plainGo

func compress(d *Digests, b *Block, n int) { compressGo(d, b, &sines, n) }

func sift(d *Digests, own *Block, shared *addends, mask uint32) bool {
	return siftGo(d, own, shared, mask)
}

func stretch(d *Digests, digits *Block, padded *addends, rounds int) {
	stretchGo(d, digits, padded, rounds)
}

func draw(room *Batch, next *Words, leap, mask uint32) int { return drawGo(room, next, leap, mask) }
func matches(a, b []uint32) int                            { return matchesGo(a, b) }

func forecast(o *Offers, secret int, leaps *[secretBits]Words) { forecastGo(o, secret, leaps) }
