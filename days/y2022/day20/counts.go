package day20

// counts is a tree over the sizes of the blocks. The root is node 1, the children
// of node i are 4i to 4i+3, and the blocks are the children of the last level.
//
// A node is three lanes of 21 bits: how many numbers come before its second,
// third and fourth child. The top bit of each lane is spare, and catches the
// borrow when all three are compared in one subtraction.
type counts struct {
	nodes  []uint64
	blocks uint // a power of 4, and so also the node number of block 0
}

const (
	second, third, fourth = 1, 1 << 21, 1 << 42

	lanes    = second | third | fourth
	spares   = lanes << 20
	laneMask = third - 1
)

var (
	// later has a one in the lane of each child that comes after a given one.
	later = [4]uint64{second | third | fourth, third | fourth, fourth, 0}
	// raise is the factor that lifts a child's lane to the top.
	raise = [4]uint64{0, 1 << 43, 1 << 22, 1 << 1}
)

func before(node uint64, child uint) uint { return uint(node * raise[child&3] >> 43) }

func newCounts(blocks int) counts { return counts{make([]uint64, blocks/2), uint(blocks)} }

// add changes the size of a block.
func (c counts) add(block uint, change int) {
	for i := c.blocks + block; i > 1; i /= 4 {
		c.nodes[i/4] += later[i%4] * uint64(change)
	}
}

// remove takes one off the size of a block, and returns the place at which it starts.
func (c counts) remove(block uint) (start uint) {
	for i := c.blocks + block; i > 1; i /= 4 {
		node := c.nodes[i/4]
		c.nodes[i/4] = node - later[i%4]
		start += before(node, i)
	}
	return start
}

// insert adds one to the size of the block that holds a place, and returns that
// block with the place's offset in it.
func (c counts) insert(place uint) (block, offset uint) {
	i := uint(1)
	for i < uint(len(c.nodes)) {
		node := c.nodes[i]
		reached := (uint64(place)*lanes + spares - node) & spares
		child := uint(reached * lanes >> 62) // the product adds up the three bits
		c.nodes[i] = node + later[child]
		place -= before(node, child)
		i = 4*i + child
	}
	return i - c.blocks, place
}
