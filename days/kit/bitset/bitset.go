// Package bitset has sets of small numbers, with one bit for each. A [Small] holds
// those below 64 and can be a map's key or part of a search's state. A [Set] has any size.
package bitset

import (
	"iter"
	"math/bits"
)

// A Set holds numbers from 0 up to a limit, and panics on one beyond its last word.
// It is a slice, so slices.Clone, slices.Equal and clear work on it.
// Two sets that meet in a method must have the same limit.
type Set []uint64

// New returns an empty set for the numbers below limit.
func New(limit int) Set { return make(Set, (limit+63)/64) }

// Add puts n into the set.
func (s Set) Add(n int) { s[n>>6] |= 1 << (n & 63) }

// Remove takes n out of the set.
func (s Set) Remove(n int) { s[n>>6] &^= 1 << (n & 63) }

// Has reports whether n is in the set.
func (s Set) Has(n int) bool { return s[n>>6]>>(n&63)&1 != 0 }

// AddAll adds the members of t.
func (s Set) AddAll(t Set) {
	for i, word := range t {
		s[i] |= word
	}
}

// RemoveAll removes the members of t.
func (s Set) RemoveAll(t Set) {
	for i := range s {
		s[i] &^= t[i]
	}
}

// Keep removes the members that are not in t.
func (s Set) Keep(t Set) {
	for i := range s {
		s[i] &= t[i]
	}
}

// Len returns the number of members.
func (s Set) Len() int { return s.CountCommon(s) }

// CountCommon returns the number of members that are also in t.
func (s Set) CountCommon(t Set) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}

// All yields the members in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
