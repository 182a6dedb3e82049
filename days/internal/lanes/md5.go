package lanes

import (
	"math/bits"
	"sync"
)

// MD5Width is the number of messages that are hashed side by side. A step of MD5 waits for
// the one before, so the kernels interleave as many vectors as their registers hold: three
// of 8 lanes with AVX2, six of 16 with AVX-512, and six of 4 with NEON.
const MD5Width = 96

// A Row holds one 32-bit word of each message.
type Row [MD5Width]uint32

// A Block is 64 bytes of each lane's message, as little-endian words.
type Block [16]Row

// Digests is the state of MD5 in each lane. After a message's last block, its
// little-endian words are the digest.
type Digests [4]Row

// Begin sets every lane to the state before any message.
func (d *Digests) Begin() { *d = *begun() }

// Compress takes in one more block of the first n messages, whose padding is the caller's
// job. It may spoil the other lanes. n is from 1 to MD5Width.
func (d *Digests) Compress(b *Block, n int) { compress(d, b, min(n, MD5Width)) }

// Stretch replaces each digest, so many times over, with the digest of its 32 lower-case
// hexadecimal digits.
func (d *Digests) Stretch(rounds int) {
	if rounds <= 0 {
		return
	}
	padded := sines
	padded.add(8, 0x80)
	padded.add(14, 8*32)
	stretch(d, new(Block), &padded, rounds)
}

var initial = [4]uint32{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476}

var begun = sync.OnceValue(func() *Digests {
	d := new(Digests)
	for i, word := range initial {
		for lane := range MD5Width {
			d[i][lane] = word
		}
	}
	return d
})

// addends has what each of the 64 steps adds in every lane: its constant and, if all
// messages share the word that the step takes in, that word. Sharing saves an addition.
type addends [64]uint32

// sines has the constant of each step: the first 32 binary places of |sin(step+1)|.
//
// Those of the last round are one less. It should add c^(b|^d), but subtracts the
// complement of that, which takes one instruction fewer, and ^x is -x-1.
var sines = addends{
	0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
	0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
	0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
	0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
	0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
	0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
	0xf4292244 - 1, 0x432aff97 - 1, 0xab9423a7 - 1, 0xfc93a039 - 1,
	0x655b59c3 - 1, 0x8f0ccc92 - 1, 0xffeff47d - 1, 0x85845dd1 - 1,
	0x6fa87e4f - 1, 0xfe2ce6e0 - 1, 0xa3014314 - 1, 0x4e0811a1 - 1,
	0xf7537e82 - 1, 0xbd3af235 - 1, 0x2ad7d2bb - 1, 0xeb86d391 - 1,
}

// add adds n to a word of every message: to the one step of each round that takes it in.
// The formulas are the inverses, modulo 16, of those in compressGo.
func (a *addends) add(word int, n uint32) {
	a[word&15] += n
	a[16+13*(word-1)&15] += n
	a[32+11*(word-5)&15] += n
	a[48+7*word&15] += n
}

// compressGo takes a step in every lane before the next, so that no instruction waits for the last.
func compressGo(state *Digests, block *Block, shared *addends, n int) {
	work := *state
	a, b, c, d := &work[0], &work[1], &work[2], &work[3]
	for step, k := range shared {
		switch step / 16 {
		case 0:
			turn := [4]int{7, 12, 17, 22}[step%4]
			for l, m := range block[step][:n] {
				a[l] = b[l] + bits.RotateLeft32(a[l]+k+m+(d[l]^b[l]&(c[l]^d[l])), turn)
			}
		case 1:
			turn := [4]int{5, 9, 14, 20}[step%4]
			for l, m := range block[(5*step+1)%16][:n] {
				a[l] = b[l] + bits.RotateLeft32(a[l]+k+m+(c[l]^d[l]&(b[l]^c[l])), turn)
			}
		case 2:
			turn := [4]int{4, 11, 16, 23}[step%4]
			for l, m := range block[(3*step+5)%16][:n] {
				a[l] = b[l] + bits.RotateLeft32(a[l]+k+m+(b[l]^c[l]^d[l]), turn)
			}
		default:
			turn := [4]int{6, 10, 15, 21}[step%4]
			for l, m := range block[7*step%16][:n] {
				a[l] = b[l] + bits.RotateLeft32(a[l]+k+m-(c[l]^d[l]&^b[l]), turn)
			}
		}
		a, b, c, d = d, a, b, c
	}
	for i := range state {
		for l, word := range work[i][:n] {
			state[i][l] += word
		}
	}
}

// stretchGo wants a block of zeros to write the digits in, and the addends of their padding.
func stretchGo(d *Digests, digits *Block, padded *addends, rounds int) {
	for range rounds {
		spellGo(digits, d)
		d.Begin()
		compressGo(d, digits, padded, MD5Width)
	}
}

func spellGo(b *Block, d *Digests) {
	for i := range d {
		for l, word := range &d[i] {
			// Give each half of a byte its own byte, the upper half first.
			x := uint64(word)
			x = (x | x<<16) & 0x0000ffff0000ffff
			x = (x | x<<8) & 0x00ff00ff00ff00ff
			x = (x>>4 | x<<8) & 0x0f0f0f0f0f0f0f0f
			const ones = 0x0101010101010101
			x += '0'*ones + (x+6*ones)>>4&ones*('a'-'9'-1)
			b[2*i][l], b[2*i+1][l] = uint32(x), uint32(x>>32)
		}
	}
}
