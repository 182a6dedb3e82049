package day20

import "encoding/binary"

// A tally knows the sizes of some consecutive stretches of the list. It holds the
// place at which each one starts, as lanes of two words, so that one addition
// changes or compares many of them. The top bit of each lane must stay free.
type (
	wideTally   [16]byte // 8 lanes of 16 bits
	narrowTally [16]byte // 16 lanes of 8 bits
)

const (
	wideOnes   = 0x0001_0001_0001_0001
	narrowOnes = 0x0101_0101_0101_0101
)

var le = binary.LittleEndian

// These have a one in each lane after a given one.
var (
	wideLater = [8][2]uint64{
		{0x0001_0001_0001_0000, wideOnes}, {0x0001_0001_0000_0000, wideOnes}, {0x0001_0000_0000_0000, wideOnes}, {0, wideOnes},
		{0, 0x0001_0001_0001_0000}, {0, 0x0001_0001_0000_0000}, {0, 0x0001_0000_0000_0000}, {0, 0},
	}
	// The 16 bytes from index 15 less the lane.
	narrowLater = [32]byte{16: 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}
)

// evenTally returns the tally of eight stretches of one size.
func evenTally(size uint16) (t wideTally) {
	for i := range uint16(8) {
		le.PutUint16(t[2*i:], i*size)
	}
	return t
}

func (t *wideTally) start(i uint) uint   { return uint(le.Uint16(t[2*i:])) }
func (t *narrowTally) start(i uint) uint { return uint(t[i]) }

// shrink takes one off the size of stretch i, and returns where it starts.
func (t *wideTally) shrink(i uint) uint {
	le.PutUint64(t[:], le.Uint64(t[:])-wideLater[i][0])
	le.PutUint64(t[8:], le.Uint64(t[8:])-wideLater[i][1])
	return t.start(i)
}

func (t *narrowTally) shrink(i uint) uint {
	ones := (*[16]byte)(narrowLater[i^15:])
	le.PutUint64(t[:], le.Uint64(t[:])-le.Uint64(ones[:]))
	le.PutUint64(t[8:], le.Uint64(t[8:])-le.Uint64(ones[8:]))
	return uint(t[i])
}

// grow adds one to the size of the stretch that holds a place, and returns which
// it is. The bias carries into the top bit of just the lanes that start beyond
// that place. Those are the ones to move up, and a product counts them.
func (t *wideTally) grow(place uint) uint {
	bias := uint64(place^0x7fff) * wideOnes
	lo, hi := le.Uint64(t[:]), le.Uint64(t[8:])
	loBeyond, hiBeyond := (lo+bias)>>15&wideOnes, (hi+bias)>>15&wideOnes
	le.PutUint64(t[:], lo+loBeyond)
	le.PutUint64(t[8:], hi+hiBeyond)
	return uint(^((loBeyond + hiBeyond) * wideOnes >> 48) % 8)
}

func (t *narrowTally) grow(place uint) uint {
	bias := uint64(place^0x7f) * narrowOnes
	lo, hi := le.Uint64(t[:]), le.Uint64(t[8:])
	loBeyond, hiBeyond := (lo+bias)>>7&narrowOnes, (hi+bias)>>7&narrowOnes
	le.PutUint64(t[:], lo+loBeyond)
	le.PutUint64(t[8:], hi+hiBeyond)
	return uint(^((loBeyond + hiBeyond) * narrowOnes >> 56) % 16)
}
