// Package swar looks at eight bytes of text at once, held in one word with the
// first byte lowest. A test on all eight answers with marks: the high bit of
// each byte that passes.
package swar

import "math/bits"

const (
	// Ones times a byte gives a word of eight such bytes.
	Ones = 0x0101010101010101
	// Highs is the word in which every byte is marked.
	Highs = 0x8080808080808080
)

// Load returns the first eight bytes of text, which must have that many. It
// compiles to one instruction.
func Load(text string) uint64 {
	_ = text[7]
	return uint64(text[0]) | uint64(text[1])<<8 | uint64(text[2])<<16 | uint64(text[3])<<24 |
		uint64(text[4])<<32 | uint64(text[5])<<40 | uint64(text[6])<<48 | uint64(text[7])<<56
}

// Equal marks the bytes of word that are c.
func Equal(word uint64, c byte) uint64 {
	word ^= Ones * uint64(c)
	return ^(word&^Highs + Ones*0x7f | word) & Highs
}

// NonDigits marks the bytes of word that are not decimal digits.
func NonDigits(word uint64) uint64 {
	word ^= Ones * '0'
	return (word&^Highs + Ones*(0x80-10) | word) & Highs
}

// First returns the index of the first marked byte, or 8 if there is none.
func First(marks uint64) int { return bits.TrailingZeros64(marks) >> 3 }

// Pack gathers marks into eight bits, the first byte's lowest.
func Pack(marks uint64) uint64 { return marks * 0x0002040810204081 >> 56 }

// Number returns the value of the first n bytes of word, which must be digits.
// n is from 1 to 8.
func Number(word uint64, n int) int {
	word = word << (uint(64-8*n) & 63) & (Ones * 0x0f)
	word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return int(word * (10000<<32 + 1) >> 32)
}

// ShortNumber is Number for an n from 1 to 4, and takes half the work.
func ShortNumber(word uint64, n int) int {
	half := uint32(word) << (uint(32-8*n) & 31) & 0x0f0f0f0f
	half = half * (10<<8 + 1) >> 8 & 0x00ff00ff
	return int(half * (100<<16 + 1) >> 16)
}
