package day20

import (
	"encoding/binary"
	"math/bits"
)

// margin is how far from a point its marks may be looked for.
const margin = long + 1

// marks is a set of points, kept twice so that both a row and a column of the
// turned map are a run of bits.
type marks struct{ byU, byV plane }

func newMarks(width, height int) *marks {
	// The map is a slanted band in the turned plane. A line need only be as long
	// as that band is wide, even if its bits then lie beyond its nominal end.
	stride := 2 * (min(width, height) + margin + 1)
	size := (width+height+2*margin)*(stride+1)/8 + 8
	return &marks{plane{make([]byte, size), stride}, plane{make([]byte, size), stride}}
}

func (m *marks) add(p point) {
	m.byU.set(p.u, p.v)
	m.byV.set(p.v, p.u)
}

// gain returns by how much the marks within a long cheat's reach grow in the
// step from p to q. The square slides along u and then along v.
func (m *marks) gain(p, q point) int {
	const side = 1<<(2*long+1) - 1
	du, dv := long*(q.u-p.u), long*(q.v-p.v)
	return bits.OnesCount64(m.byU.run(q.u+du, p.v-long)&side) -
		bits.OnesCount64(m.byU.run(p.u-du, p.v-long)&side) +
		bits.OnesCount64(m.byV.run(q.v+dv, q.u-long)&side) -
		bits.OnesCount64(m.byV.run(p.v-dv, q.u-long)&side)
}

// near counts the marks at a short cheat's distance from p. Nearer cells are
// neighbours on the track, and so are never marked.
func (m *marks) near(p point) int {
	const side = 1<<(2*short+1) - 1
	before := m.byU.run(p.u-short, p.v-short) & side
	level := m.byU.run(p.u, p.v-short) & side
	after := m.byU.run(p.u+short, p.v-short) & side
	return bits.OnesCount64(before<<16 | level<<8 | after)
}

// A plane is lines of bits.
type plane struct {
	bits   []byte
	stride int
}

func (p *plane) set(line, at int32) {
	i := int(line)*p.stride + int(at)
	p.bits[i>>3] |= 1 << (i & 7)
}

// run returns at least 57 bits of a line, the one at from lowest.
func (p *plane) run(line, from int32) uint64 {
	i := int(line)*p.stride + int(from)
	return binary.LittleEndian.Uint64(p.bits[i>>3:i>>3+8]) >> (i & 7)
}
