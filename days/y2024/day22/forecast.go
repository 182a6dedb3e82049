package day22

import "encoding/binary"

// A tag stands for a price and is cheaper to find. It is the top byte of
// secret/10's fraction, which comes out as tagOf(price) or one more.
type tag = byte

// tenth is 1/10 in 32 bits, rounded up.
const tenth = 1<<32/10 + 1

func tagOf(price int) tag { return tag(price * 256 / 10) }

const (
	abreast = 4           // how many buyers evolve in one loop
	stride  = 4 * abreast // the bytes that they take for a round
)

// A forecast holds, round by round, the 32-bit fractions of a few buyers' secrets.
type forecast [(rounds + 1) * stride]byte

// tags are one buyer's prices, one at every stride.
type tags [rounds * stride]tag

func (f *forecast) tags(buyer int) *tags { return (*tags)(f[4*buyer+3:]) }

// fill evolves up to four buyers. One multiplication finds two fractions: what
// the lower one carries into the upper is too small to spoil a tag.
func (f *forecast) fill(secrets []int) {
	var pairs [abreast / 2]uint64
	for i, secret := range secrets {
		pairs[i/2] |= uint64(secret&pruned) << (i % 2 * 32)
	}
	a, b := pairs[0], pairs[1]
	for at := 0; at < rounds*stride; at += stride {
		a, b = evolve(a), evolve(b)
		round := (*[stride]byte)(f[at:])
		binary.LittleEndian.PutUint64(round[:], a*tenth)
		binary.LittleEndian.PutUint64(round[8:], b*tenth)
	}
}
