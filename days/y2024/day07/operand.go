package day07

import (
	"math"
	"math/bits"
	"sync"
)

// An operand is a number, made ready for undoing the operators.
type operand struct {
	n      uint64
	digits int
	factor divisor // n
	power  divisor // ten to the power of digits
}

const smallNumbers = 1000

var smallOperands = sync.OnceValue(func() *[smallNumbers]operand {
	var small [smallNumbers]operand
	for n := range small {
		small[n] = newOperand(uint64(n))
	}
	return &small
})

func newOperand(n uint64) operand {
	digits, power := 1, uint64(10)
	for ; power <= n; power *= 10 {
		digits++
	}
	return operand{n, digits, newDivisor(n), newDivisor(power)}
}

// A divisor divides by multiplying with the inverse of its odd part, modulo 2⁶⁴.
// That maps its multiples to their quotients, and so all else to higher numbers.
type divisor struct {
	inverse   uint64
	twos      int
	quotients uint64 // how many multiples fit in 63 bits
}

// newDivisor gives zero no quotients.
func newDivisor(n uint64) divisor {
	if n == 0 {
		return divisor{}
	}
	twos := bits.TrailingZeros64(n)
	odd := n >> twos
	// An odd number is its own inverse modulo 8. Newton's step doubles the bits.
	inverse := odd
	for range 5 {
		inverse *= 2 - odd*inverse
	}
	return divisor{inverse, twos, math.MaxInt64/n + 1}
}

// divide returns the quotient if value is a multiple that fits in 63 bits, and
// d.quotients or more if not.
func (d *divisor) divide(value uint64) uint64 { return bits.RotateLeft64(value*d.inverse, -d.twos) }
