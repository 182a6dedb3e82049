package day11

import "math/bits"

// A set is an open hash table, at most half full. It is several times faster than a map.
type set struct {
	slots []uint64
	count int
}

// add reports whether a key, which must not be 0, is new.
func (t *set) add(key uint64) bool {
	if old := t.slots; 2*t.count >= len(old) {
		*t = set{slots: make([]uint64, max(1024, 16*len(old)))}
		for _, key := range old {
			if key != 0 {
				t.add(key)
			}
		}
	}
	for i, _ := bits.Mul64(key*0x9e3779b97f4a7c15, uint64(len(t.slots))); ; i++ {
		switch slot := &t.slots[int(i)&(len(t.slots)-1)]; *slot {
		case key:
			return false
		case 0:
			*slot, t.count = key, t.count+1
			return true
		}
	}
}
