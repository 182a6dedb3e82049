// Package arith has the number theory that several days need.
package arith

// GCD returns the greatest common divisor of two numbers that are not negative.
func GCD[N int | uint32 | uint64](a, b N) N {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// LCM returns the least common multiple of two positive numbers. It must fit in N.
func LCM[N int | uint32](a, b N) N { return a / GCD(a, b) * b }
