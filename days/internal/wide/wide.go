// Package wide adds up answers that may outgrow 64 bits.
package wide

import (
	"math/big"
	"math/bits"
	"strconv"
)

// A Sum is a total of 128 bits, which no input has enough terms to fill. Its
// zero value is 0.
type Sum struct{ hi, lo uint64 }

// Plus returns the sum with one more term, which must not be negative.
func (s Sum) Plus(term int) Sum {
	lo, carry := bits.Add64(s.lo, uint64(term), 0)
	hi, _ := bits.Add64(s.hi, 0, carry)
	return Sum{hi, lo}
}

// String returns the sum in decimal.
func (s Sum) String() string {
	if s.hi == 0 {
		return strconv.FormatUint(s.lo, 10)
	}
	n := new(big.Int).SetUint64(s.hi)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(s.lo)).String()
}
