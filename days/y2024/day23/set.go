package day23

import "math/bits"

// A set has a bit for each computer.
type set [(computers + 63) / 64]uint64

func (s *set) add(computer uint)    { s[computer/64] |= 1 << (computer % 64) }
func (s *set) remove(computer uint) { s[computer/64] &^= 1 << (computer % 64) }

// all yields the members in order.
func (s *set) all(yield func(computer uint) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(uint(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// keep removes the members that are not in t.
func (s *set) keep(t *set) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s *set) countCommon(t *set) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}
