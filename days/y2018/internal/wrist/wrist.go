// Package wrist is the device of days 16, 19 and 21: sixteen operations on a few
// registers, one of which may be bound to the instruction pointer.
//
// No operation makes a negative number, and one that overflows is an error.
package wrist

import (
	"math/bits"
)

// An Op is one of the sixteen operations.
type Op uint8

// Ops is the number of operations.
const Ops = 16

// names are the operations' names, in order.
var names = [Ops]string{
	"addr", "addi", "mulr", "muli", "banr", "bani", "borr", "bori",
	"setr", "seti", "gtir", "gtri", "gtrr", "eqir", "eqri", "eqrr",
}

// These have a bit for each operation that takes its first or second operand from a register.
const readsA, readsB = 0b1101_1001_1111_1111, 0b1011_0100_0101_0101

func (op Op) String() string { return names[op] }

// Reads reports which of the operands A and B name registers.
func (op Op) Reads() (a, b bool) { return readsA>>op&1 != 0, readsB>>op&1 != 0 }

// IsEquality reports whether the operation tests its operands for being equal.
func (op Op) IsEquality() bool { return op >= 13 }

// Registers are those of the whole device. Day 16 knows only four.
type Registers [6]int

// An Instruction works on A and B, and writes to register C.
type Instruction struct {
	Op      Op
	A, B, C int
}

// Fits reports whether the instruction names only the first n registers.
func (in Instruction) Fits(n int) bool {
	a, b := in.Op.Reads()
	return in.C < n && (!a || in.A < n) && (!b || in.B < n)
}

// Operands returns the two values that an instruction which fits would work on.
func (in Instruction) Operands(r *Registers) (a, b int) {
	a, b = in.A, in.B
	if readsA>>in.Op&1 != 0 {
		a = r[a]
	}
	if readsB>>in.Op&1 != 0 {
		b = r[b]
	}
	return a, b
}

// Result returns what an instruction that fits would write, or a negative number on an overflow.
func (in Instruction) Result(r *Registers) int {
	a, b := in.Operands(r)
	switch in.Op {
	case 0, 1:
		return a + b
	case 2, 3:
		return product(a, b)
	case 4, 5:
		return a & b
	case 6, 7:
		return a | b
	case 8, 9:
		return a
	case 10, 11, 12:
		return oneIf(a > b)
	default:
		return oneIf(a == b)
	}
}

// Giving has a bit for each operation that makes a result of the operands a and b, and reads only the registers r.
func Giving(result, a, b int, r []int) (ops uint16) {
	var ra, rb int
	var unfit uint16
	if a < len(r) {
		ra = r[a]
	} else {
		unfit |= readsA
	}
	if b < len(r) {
		rb = r[b]
	} else {
		unfit |= readsB
	}
	results := [Ops]int{
		ra + rb, ra + b, product(ra, rb), product(ra, b), ra & rb, ra & b, ra | rb, ra | b,
		ra, a, oneIf(a > rb), oneIf(ra > b), oneIf(ra > rb), oneIf(a == rb), oneIf(ra == b), oneIf(ra == rb),
	}
	for op := range Op(Ops) {
		ops |= uint16(oneIf(results[op] == result)) << op
	}
	return ops &^ unfit
}

func product(a, b int) int {
	if high, _ := bits.Mul64(uint64(a), uint64(b)); high != 0 {
		return -1
	}
	return a * b
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
