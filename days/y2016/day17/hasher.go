package day17

import (
	"crypto/md5"
	"slices"

	"github.com/sleigh/sleigh/days/internal/lanes"
)

const blockSize = md5.BlockSize

// A trail is a path as MD5 sees it, with the room where it ends.
type trail struct {
	state [4]uint32             // after the whole blocks
	tail  [blockSize / 4]uint32 // the bytes since, as little-endian words
	room  int
}

// A hasher hashes trails whose messages all have one length, a lane for each.
type hasher struct {
	length  int
	digests lanes.Digests
	block   lanes.Block
}

// newHasher also returns the only path without a step.
func newHasher(passcode string) (*hasher, []trail) {
	h, first := new(hasher), make([]trail, 1)
	h.digests.Begin()
	h.save(first)
	for _, c := range []byte(passcode) {
		h.write(&first[0], c)
		h.advance(first)
	}
	return h, first
}

// write adds a byte to one message. When each has its own, call advance.
func (h *hasher) write(t *trail, c byte) {
	at := uint(h.length) % blockSize
	t.tail[at/4] |= uint32(c) << (at % 4 * 8)
}

// advance counts the new byte, and takes in the tails if they have become whole blocks.
func (h *hasher) advance(all []trail) {
	if h.length++; h.length%blockSize != 0 {
		return
	}
	for trails := range slices.Chunk(all, lanes.MD5Width) {
		h.load(trails, len(h.block))
		h.digests.Compress(&h.block, len(trails))
		h.save(trails)
	}
}

// firstWords returns the first word of each trail's digest.
func (h *hasher) firstWords(trails []trail) []uint32 {
	const lengthAt = blockSize - 8 // where the padding ends with the number of bits
	used := h.length % blockSize
	h.load(trails, used/4+1)
	clear(h.block[used/4+1:])
	for lane := range trails {
		h.block[used/4][lane] |= 0x80 << (used % 4 * 8)
	}
	if used >= lengthAt {
		h.digests.Compress(&h.block, len(trails))
		clear(h.block[:])
	}
	for lane := range trails {
		h.block[lengthAt/4][lane] = uint32(8 * h.length)
	}
	h.digests.Compress(&h.block, len(trails))
	return h.digests[0][:len(trails)]
}

// load puts the states in the lanes, with so many words of the tails.
func (h *hasher) load(trails []trail, words int) {
	for lane := range min(len(trails), lanes.MD5Width) {
		t, d := &trails[lane], &h.digests
		d[0][lane], d[1][lane], d[2][lane], d[3][lane] = t.state[0], t.state[1], t.state[2], t.state[3]
		for i, word := range t.tail[:words] {
			h.block[i][lane] = word
		}
	}
}

// save takes the states from the lanes, and empties the tails.
func (h *hasher) save(trails []trail) {
	for lane := range trails {
		d := &h.digests
		trails[lane] = trail{state: [4]uint32{d[0][lane], d[1][lane], d[2][lane], d[3][lane]}, room: trails[lane].room}
	}
}
