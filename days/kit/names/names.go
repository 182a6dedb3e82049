// Package names numbers names from 0, in the order in which they first appear,
// so that slices and bit sets can take the place of maps.
package names

import (
	"encoding/binary"
	"math/bits"
)

// A Table holds the names so far. For names of up to seven bytes it is several
// times faster than a map. The zero value is empty.
type Table struct {
	keys  []uint64       // by number: a 1 and then the name's bytes, or 0 for a long name
	slots []uint32       // an open hash table, at most half full, of numbers plus 1
	long  map[string]int // the names that do not fit in a key
	room  int
}

const longestKey = 7

// New returns a table with room for so many names, which grows if there are more.
// It numbers the first names at once.
func New(room int, first ...string) *Table {
	t := &Table{keys: make([]uint64, 0, max(room, 0)), room: room}
	for _, name := range first {
		t.Number(name)
	}
	return t
}

// Len returns how many names there are.
func (t *Table) Len() int { return len(t.keys) }

// Number returns a name's number, and whether it has only now been given one.
func (t *Table) Number(name string) (n int, isNew bool) {
	var key uint64
	if len(name) > longestKey {
		if n, known := t.long[name]; known {
			return n, false
		}
		if t.long == nil {
			t.long = make(map[string]int, t.room)
		}
		t.long[name] = len(t.keys)
	} else {
		if 2*len(t.keys) >= len(t.slots) {
			t.grow()
		}
		key = keyOf(name)
		slot := t.slotOf(key)
		if *slot != 0 {
			return int(*slot) - 1, false
		}
		*slot = uint32(len(t.keys) + 1)
	}
	t.keys = append(t.keys, key)
	return len(t.keys) - 1, true
}

// Find returns a name's number, or -1 if it has none.
func (t *Table) Find(name string) (n int, found bool) {
	if len(name) <= longestKey && t.slots != nil {
		if slot := *t.slotOf(keyOf(name)); slot != 0 {
			return int(slot) - 1, true
		}
	} else if n, found := t.long[name]; found {
		return n, true
	}
	return -1, false
}

// Names returns a new slice with each name at its number.
func (t *Table) Names() []string {
	names := make([]string, len(t.keys))
	for name, n := range t.long {
		names[n] = name
	}
	for n, key := range t.keys {
		if key != 0 {
			names[n] = string(binary.BigEndian.AppendUint64(nil, key)[bits.LeadingZeros64(key)/8+1:])
		}
	}
	return names
}

func keyOf(name string) uint64 {
	key := uint64(1)
	for i := range len(name) {
		key = key<<8 | uint64(name[i])
	}
	return key
}

// slotOf returns the slot that has a key, or else the free one where it belongs.
func (t *Table) slotOf(key uint64) *uint32 {
	for h := key * 0x9e3779b97f4a7c15 >> bits.LeadingZeros64(uint64(len(t.slots)-1)); ; h++ {
		if slot := &t.slots[h&uint64(len(t.slots)-1)]; *slot == 0 || t.keys[*slot-1] == key {
			return slot
		}
	}
}

func (t *Table) grow() {
	t.slots = make([]uint32, 2<<bits.Len(uint(max(t.room, len(t.keys)))))
	for n, key := range t.keys {
		if key != 0 {
			*t.slotOf(key) = uint32(n + 1)
		}
	}
}
