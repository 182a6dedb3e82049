package lanes

import (
	"crypto/md5"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"testing"
)

// padded returns the blocks of a message for each lane. All must take equally many.
func padded(messages *[MD5Width][]byte) []Block {
	blocks := make([]Block, (len(messages[0])+8)/64+1)
	for lane, message := range messages {
		bytes := make([]byte, 64*len(blocks))
		bytes[copy(bytes, message)] = 0x80
		binary.LittleEndian.PutUint64(bytes[len(bytes)-8:], 8*uint64(len(message)))
		for i := range len(bytes) / 4 {
			blocks[i/16][i%16][lane] = binary.LittleEndian.Uint32(bytes[4*i:])
		}
	}
	return blocks
}

func digestOf(d *Digests, lane int) (digest [md5.Size]byte) {
	for i := range d {
		binary.LittleEndian.PutUint32(digest[4*i:], d[i][lane])
	}
	return digest
}

func TestCompressAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	var messages [MD5Width][]byte
	for lane := range messages {
		messages[lane] = make([]byte, 56+lane%64) // which takes two blocks
		_, _ = random.Read(messages[lane])
	}
	blocks := padded(&messages)
	onEachUnit(t, func(t *testing.T) {
		for n := 1; n <= MD5Width; n++ {
			var d Digests
			d.Begin()
			d.Compress(&blocks[0], n)
			d.Compress(&blocks[1], n)
			for lane := range n {
				if got, want := digestOf(&d, lane), md5.Sum(messages[lane]); got != want {
					t.Fatalf("lane %d of %d: got %x, want %x", lane, n, got, want)
				}
			}
		}
	})
}

func TestStretchAgreesWithHashingAgain(t *testing.T) {
	onEachUnit(t, func(t *testing.T) {
		r := rand.New(rand.NewPCG(1, 2))
		var d Digests
		for i := range 4 * MD5Width {
			d[i%4][i/4] = r.Uint32()
		}
		for _, rounds := range []int{0, 1, 2, 17} {
			before := d
			d.Stretch(rounds)
			for lane := range MD5Width {
				want := digestOf(&before, lane)
				for range rounds {
					want = md5.Sum(hex.AppendEncode(nil, want[:]))
				}
				if got := digestOf(&d, lane); got != want {
					t.Fatalf("lane %d after %d rounds: got %x, want %x", lane, rounds, got, want)
				}
			}
		}
	})
}

func TestSieveAgreesWithTheStandardLibrary(t *testing.T) {
	onEachUnit(t, func(t *testing.T) {
		var s Sieve
		random := rand.NewChaCha8([32]byte{})
		for _, c := range []struct {
			length, differing int
			short             bool
		}{{55, 16, true}, {55, 17, false}, {12, 12, true}, {70, 16, false}} {
			common := make([]byte, c.length)
			var messages [MD5Width][]byte
			for lane := range messages {
				messages[lane] = slices.Clone(common)
				_, _ = random.Read(messages[lane][:c.differing])
				for i := range common {
					messages[lane][i] &= 0x7f // so that no addition carries
				}
			}
			if s.Load(padded(&messages)); s.short != c.short {
				t.Errorf("%+v: the wrong kernel is chosen", c)
			}
			// The masks leave about one lane at a time, so that many a sift finds none.
			for try := range 400 {
				at, mask := try%c.length, uint32(0x7f)<<(try%25)
				s.Add(at/4, 1<<(at%4*8))
				var want []int
				for lane, message := range messages {
					message[at]++
					if digest := md5.Sum(message); binary.LittleEndian.Uint32(digest[:])&mask == 0 {
						want = append(want, lane)
					}
				}
				if got := s.Sift(nil, mask); !slices.Equal(got, want) {
					t.Fatalf("%+v, try %d: got the lanes %v, want %v", c, try, got, want)
				}
				if s.short && len(want) == 0 && sift(&s.digests, &s.blocks[0], &s.shared, mask) {
					t.Fatalf("%+v, try %d: the kernel reports a lane, and none passes", c, try)
				}
			}
		}
	})
}

func BenchmarkCompress(b *testing.B) {
	onEachUnit(b, func(b *testing.B) {
		d, block := new(Digests), new(Block)
		for b.Loop() {
			d.Compress(block, MD5Width)
		}
	})
}

func BenchmarkSift(b *testing.B) {
	onEachUnit(b, func(b *testing.B) {
		var s Sieve
		s.Load(make([]Block, 1))
		for b.Loop() {
			s.Add(3, 1)
			s.Sift(nil, 1<<32-1)
		}
	})
}

func BenchmarkStretch(b *testing.B) {
	onEachUnit(b, func(b *testing.B) {
		d := new(Digests)
		for b.Loop() {
			d.Stretch(100)
		}
	})
}
