// Package lanes does one calculation on many numbers at once. Each kernel is written
// in Go, and again in assembly for the vector units of amd64 and arm64. The Go twin serves
// other processors and the build tag purego, and the tests hold them all together.
package lanes

// Width is the number of lanes, except for MD5. It is that of four of the widest vectors,
// since a processor needs several independent ones to stay busy.
const Width = 64

// Words holds one 32-bit word of each lane.
type Words [Width]uint32

// A unit is what a kernel runs on.
type unit int

const (
	plainGo unit = iota
	avx2
	avx512
	neon
)
