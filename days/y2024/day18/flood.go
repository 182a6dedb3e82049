package day18

import "slices"

// A cell is free while it has neither bit, and flooded when it has only touched.
const (
	blocked = 1 << iota
	touched // by the flood, from a neighbour
)

// A flood spreads from the start, one step at a time.
type flood struct {
	cells       []uint8
	stride      int
	start, exit int32
	front, next []int32
}

func (m *memory) newFlood() *flood {
	stride := m.size + 1
	cells := make([]uint8, (m.size+2)*stride)
	for i := range stride {
		cells[i], cells[len(cells)-1-i], cells[i*stride+m.size] = blocked, blocked, blocked
	}
	return &flood{
		cells: cells, stride: stride, start: m.cell(0, 0), exit: m.cell(m.size-1, m.size-1),
		front: make([]int32, 0, 256), next: make([]int32, 0, 256),
	}
}

// begin touches the start.
func (f *flood) begin() {
	if f.cells[f.start] |= touched; f.cells[f.start] == touched {
		f.front = append(f.front, f.start)
	}
}

// advance moves the front by one step. Every neighbour is written to the next
// front, and kept by counting it if it was free, which needs no branch.
func (f *flood) advance() {
	cells, stride, n := f.cells, f.stride, 0
	next := slices.Grow(f.next[:0], 4*len(f.front))[:4*len(f.front)]
	touch := func(cell int) {
		was := cells[cell]
		cells[cell], next[n] = was|touched, int32(cell)
		n += int((uint(was) - 1) >> 63)
	}
	for _, cell := range f.front {
		touch(int(cell) - stride)
		touch(int(cell) - 1)
		touch(int(cell) + 1)
		touch(int(cell) + stride)
	}
	f.front, f.next = next[:n], f.front
}

// reachesExit floods as far as it can, or until it is at the exit.
func (f *flood) reachesExit() bool {
	for len(f.front) > 0 && f.cells[f.exit] != touched {
		f.advance()
	}
	return f.cells[f.exit] == touched
}
