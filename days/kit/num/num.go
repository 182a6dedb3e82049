// Package num has the arithmetic of whole numbers that puzzles need, and that
// the standard library has only for floats or for [math/big].
package num

import (
	"math"
	"slices"
)

// Signed is any signed integer type.
type Signed interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64
}

// Integer is any integer type.
type Integer interface {
	Signed | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Abs returns n without its sign.
func Abs[N Signed](n N) N { return max(n, -n) }

// Sign returns -1, 0 or 1.
func Sign[N Signed](n N) N { return max(-1, min(n, 1)) }

// Mod returns n modulo a positive m. Unlike n%m, it is never negative.
func Mod[N Signed](n, m N) N {
	if n %= m; n < 0 {
		n += m
	}
	return n
}

// FloorDiv returns n divided by a positive m, rounded down. n/m rounds toward 0.
func FloorDiv[N Signed](n, m N) N {
	if n%m < 0 {
		return n/m - 1
	}
	return n / m
}

// CeilDiv returns n divided by a positive m, rounded up.
func CeilDiv[N Signed](n, m N) N {
	if n%m > 0 {
		return n/m + 1
	}
	return n / m
}

// Sum adds up numbers. [Checked] notices an overflow.
func Sum[N Integer](ns []N) (sum N) {
	for _, n := range ns {
		sum += n
	}
	return sum
}

// GCD returns the greatest common divisor, without a sign. That of 0 and 0 is 0.
func GCD[N Integer](a, b N) N {
	for b != 0 {
		a, b = b, a%b
	}
	if a < 0 {
		return -a
	}
	return a
}

// Sqrt returns the square root of n, rounded down, exactly. n must not be negative.
func Sqrt(n int) int {
	if n < 0 {
		panic("num: the square root of a negative number")
	}
	root := int(math.Sqrt(float64(n)))
	for root > 0 && root > n/root { // a float has too few bits for a large n
		root--
	}
	return root
}

// Factors returns the primes whose product is a positive n, in order. It takes about √n steps.
func Factors(n int) (primes []int) {
	for p := 2; p <= n/p; p += 1 + p%2 { // 2, and then the odd numbers
		for ; n%p == 0; n /= p {
			primes = append(primes, p)
		}
	}
	if n > 1 {
		primes = append(primes, n)
	}
	return primes
}

// Divisors returns the numbers that divide a positive n, in order.
func Divisors(n int) []int {
	divisors, fresh, last := []int{1}, 0, 0
	for _, p := range Factors(n) {
		if p != last {
			fresh, last = len(divisors), p
		}
		// A repeated prime extends only the divisors that its last copy made.
		for _, d := range divisors[len(divisors)-fresh:] {
			divisors = append(divisors, d*p)
		}
	}
	slices.Sort(divisors)
	return divisors
}
