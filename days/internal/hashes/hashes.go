// Package hashes searches the MD5 digests of many messages, a batch of lanes at a time
// and on every core. Results come in order, however the work was shared.
package hashes

import (
	"crypto/md5"
	"encoding/binary"
	"iter"
	"math/bits"
	"strconv"

	"github.com/sleigh/sleigh/days/internal/lanes"
)

// A Digest is that of one message.
type Digest [md5.Size]byte

// Digit returns the value of the digest's i-th hexadecimal digit.
func (d Digest) Digit(i int) byte { return d[i/2] >> (4 - i%2*4) & 15 }

type result struct {
	number int
	digest Digest
}

func sum(prefix string, number int) Digest {
	return md5.Sum(strconv.AppendInt(append(make([]byte, 0, 64), prefix...), int64(number), 10))
}

// Zeros yields each number below limit, from 0, for which the digest of the prefix and that
// number in decimal begins with so many zeros in hexadecimal. zeros is from 1 to 8.
func Zeros(prefix string, zeros, limit int) iter.Seq2[int, Digest] {
	mask := bits.ReverseBytes32(^uint32(0) << (32 - 4*zeros))
	// Each lane counts through a thousand numbers of its own.
	end := func(from int) int { return min(from+1000*lanes.MD5Width, max(1000, longer(from)), limit) }
	return inOrder(limit, end, func(h *hasher, from, to int) (found []result) {
		keep := func(number int) {
			if d := sum(prefix, number); binary.LittleEndian.Uint32(d[:])&mask == 0 {
				found = append(found, result{number, d})
			}
		}
		if from == 0 {
			for number := range to {
				keep(number)
			}
			return found
		}
		for _, number := range h.candidates(prefix, from, to, mask) {
			keep(number)
		}
		return found
	})
}

// Stretched yields each number below limit, from 0, with the digest of the prefix and that
// number, which is then spelt in hexadecimal and hashed again for so many rounds.
func Stretched(prefix string, rounds, limit int) iter.Seq2[int, Digest] {
	batch := lanes.MD5Width * max(1, 32/(1+rounds/16))
	end := func(from int) int { return min(from+batch, longer(from), limit) }
	return inOrder(limit, end, func(h *hasher, from, to int) []result {
		results := make([]result, 0, to-from)
		for ; from < to; from += lanes.MD5Width {
			results = h.stretch(results, prefix, from, min(from+lanes.MD5Width, to), rounds)
		}
		return results
	})
}

// longer returns the least number with more digits than n. A batch ends there, so that
// its messages are equally long.
func longer(n int) int {
	power := 10
	for power <= n {
		power *= 10
	}
	return power
}
