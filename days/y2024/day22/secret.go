package day22

import "sync"

const (
	rounds = 2000
	pruned = 1<<24 - 1
)

// evolve takes two secrets, one in each half of a word, through one round.
func evolve(pair uint64) uint64 {
	const both = 1<<32 | 1
	pair = (pair ^ pair<<6) & (pruned * both)
	pair = (pair ^ pair>>5) & (pruned * both)
	return pair ^ (pair&(pruned>>11*both))<<11
}

// fates tabulates what all the rounds make of each value of each byte of a secret.
var fates = sync.OnceValue(func() *[3][256]uint32 {
	var fate [3][256]uint32
	for bit := range 24 {
		secret := uint64(1) << bit
		for range rounds {
			secret = evolve(secret)
		}
		table, high := &fate[bit/8], 1<<(bit%8)
		for low := range high {
			table[high+low] = table[low] ^ uint32(secret)
		}
	}
	return &fate
})
