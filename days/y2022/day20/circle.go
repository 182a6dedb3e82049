package day20

import "bytes"

// An id names a number by its place in the file.
type id uint32

// A circle is the list that is being mixed, cut open at some point.
type circle struct {
	blocks []block
	counts counts
	seats  []seat // by id
	buffer []id   // for gather
}

const (
	capacity = 128 // of a block
	fill     = 80  // the most numbers that a block starts with
)

// A block is a stretch of the list. A number keeps one slot for as long as it
// stays in the block, so the order is a string of bytes, quick to search and shift.
type block struct {
	order [2 * capacity]uint8 // slots, with room for a shift to have a fixed length
	free  [capacity]uint8     // from index size on, the slots that are not in use
	ids   [capacity]id        // by slot
	size  uint
}

// A seat is a block's index times capacity, plus a slot.
type seat uint32

func newCircle(n int) *circle {
	blocks := 4
	for blocks*fill < n {
		blocks *= 4
	}
	c := &circle{make([]block, blocks), newCounts(blocks), make([]seat, n), make([]id, n)}
	for i := range c.buffer {
		c.buffer[i] = id(i)
	}
	c.deal(c.buffer, 0, uint(blocks))
	return c
}

// mix moves each number forward by its distance.
func (c *circle) mix(distances []uint32) {
	lap := uint(len(distances) - 1)
	for number, distance := range distances {
		from := uint(c.seats[number])
		place := c.blocks[from/capacity].remove(uint8(from%capacity)) + uint(distance)
		place += c.counts.remove(from / capacity)
		to, offset := c.counts.insert(min(place, place-lap))
		b := &c.blocks[to]
		c.seats[number] = seat(to*capacity) + seat(b.insert(offset, id(number)))
		if b.size == capacity {
			c.relieve(to)
		}
	}
}

// remove frees a slot and returns where it stood in the order.
func (b *block) remove(slot uint8) uint {
	at := uint(bytes.IndexByte(b.order[:capacity], slot)) % capacity
	copy(b.order[at:at+capacity], b.order[at+1:])
	b.size--
	b.free[b.size%capacity] = slot
	return at
}

// insert puts a number into the order and returns its slot.
func (b *block) insert(at uint, number id) uint8 {
	at %= capacity
	slot := b.free[b.size%capacity]
	b.size++
	copy(b.order[at+1:], b.order[at:at+capacity])
	b.order[at], b.ids[slot%capacity] = slot, number
	return slot
}

// relieve evens out the smallest subtree around a full block that has room to
// spare. A larger subtree must have more, which makes dealing it again rare.
func (c *circle) relieve(full uint) {
	const slack = 6 // a level; the root of the tallest tree still qualifies
	for span, most := uint(4), uint(capacity-slack); ; span, most = 4*span, most-slack {
		first := full &^ (span - 1)
		blocks, total := c.blocks[first:first+span], uint(0)
		for i := range blocks {
			total += blocks[i].size
		}
		if total <= span*most {
			c.deal(c.gather(blocks), first, span)
			return
		}
	}
}

// gather lists the numbers of some blocks in order. The next call overwrites the list.
func (c *circle) gather(blocks []block) []id {
	numbers := c.buffer[:0]
	for i := range blocks {
		b := &blocks[i]
		for _, slot := range b.order[:b.size] {
			numbers = append(numbers, b.ids[slot])
		}
	}
	return numbers
}

// deal shares numbers out evenly over span blocks, in place of what they held.
func (c *circle) deal(numbers []id, first, span uint) {
	n := uint(len(numbers))
	for i := range span {
		b, hand := &c.blocks[first+i], numbers[i*n/span:(i+1)*n/span]
		c.counts.add(first+i, len(hand)-int(b.size))
		b.size = uint(copy(b.ids[:], hand))
		for slot := range b.free {
			b.free[slot] = uint8(slot)
		}
		copy(b.order[:], b.free[:])
		for slot, number := range hand {
			c.seats[number] = seat((first+i)*capacity) + seat(slot)
		}
	}
}
