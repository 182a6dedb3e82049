package hashes

import (
	"crypto/md5"
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/sleigh/sleigh/days/internal/lanes"
)

// A hasher is the memory in which one core hashes batch after batch.
type hasher struct {
	sieve   lanes.Sieve
	digests lanes.Digests
	blocks  []lanes.Block
	message []byte
}

// load puts in each lane the padded message of a number, from from and below to. Spare
// lanes repeat the last one. All must have equally many digits. It returns the messages' length.
func (h *hasher) load(prefix string, from, to, step int) (length int) {
	length = len(prefix) + len(strconv.Itoa(from))
	count := (length+8)/md5.BlockSize + 1
	h.blocks = slices.Grow(h.blocks[:0], count)[:count]
	h.message = append(h.message[:0], make([]byte, count*md5.BlockSize)...)
	copy(h.message, prefix)
	h.message[length] = 0x80
	binary.LittleEndian.PutUint64(h.message[len(h.message)-8:], 8*uint64(length))
	for lane := range lanes.MD5Width {
		if number := from + step*lane; number < to {
			strconv.AppendInt(h.message[:len(prefix)], int64(number), 10)
		}
		for b := range h.blocks {
			block, bytes := &h.blocks[b], (*[md5.BlockSize]byte)(h.message[b*md5.BlockSize:])
			for i := range block {
				block[i][lane] = binary.LittleEndian.Uint32(bytes[4*i:])
			}
		}
	}
	return length
}

// candidates returns, in order, the numbers below to whose digest's first word has none
// of the bits of mask. Each lane has a thousand, and from is a multiple of that.
func (h *hasher) candidates(prefix string, from, to int, mask uint32) (numbers []int) {
	last := h.load(prefix, from, to, 1000) - 1
	h.sieve.Load(h.blocks)
	add := func(at int, amount uint32) { h.sieve.Add(at/4, amount<<(at%4*8)) } // to one byte
	var passed []int
	for i := range 1000 {
		passed = h.sieve.Sift(passed[:0], mask)
		for _, lane := range passed {
			if number := from + 1000*lane + i; number < to {
				numbers = append(numbers, number)
			}
		}
		at := last
		for carried := i; carried%10 == 9; carried, at = carried/10, at-1 {
			add(at, 1<<32-9)
		}
		add(at, 1)
	}
	slices.Sort(numbers)
	return numbers
}

// stretch appends the results of Stretched for some numbers, at most one for each lane.
func (h *hasher) stretch(results []result, prefix string, from, to, rounds int) []result {
	h.load(prefix, from, to, 1)
	d := &h.digests
	d.Begin()
	for b := range h.blocks {
		d.Compress(&h.blocks[b], lanes.MD5Width)
	}
	d.Stretch(rounds)
	for lane := range to - from {
		r := result{number: from + lane}
		for i := range d {
			binary.LittleEndian.PutUint32(r.digest[4*i:], d[i][lane])
		}
		results = append(results, r)
	}
	return results
}
