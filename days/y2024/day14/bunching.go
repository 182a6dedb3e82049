package day14

import (
	"math"
	"math/cmplx"
)

// mostBunched returns the second, below the axis's size, at which the robots are
// closest together, and whether it is far ahead of every other.
//
// Bend the axis into a circle and give each robot an arrow from the centre. The
// arrows cancel when robots are scattered and add up when they are bunched. Robots
// of one velocity turn as one, so the sums for all seconds are the Fourier
// transform of the sums for each velocity.
func (a *axis) mostBunched() (when uint32, distinct bool) {
	circle := arrows(int(a.size))
	byVelocity := make([]complex128, a.size)
	for _, m := range a.robots {
		byVelocity[m.velocity] += circle[m.place]
	}
	var best, runnerUp float64
	for second, sum := range transform(byVelocity, circle) {
		power := real(sum)*real(sum) + imag(sum)*imag(sum)
		if power > best {
			when, best, runnerUp = uint32(second), power, best
		} else if power > runnerUp {
			runnerUp = power
		}
	}
	// Scattered arrows add up to about the root of their number.
	return when, best > 4*max(runnerUp, float64(len(a.robots)))
}

// arrows returns n evenly spaced points of the unit circle.
func arrows(n int) []complex128 {
	circle := make([]complex128, n)
	arrow, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi/float64(n))
	for i := range circle {
		circle[i] = arrow
		arrow *= turn
	}
	return circle
}

// transform returns, for each t, the sum of terms[v] turned by v×t points of the
// circle. It overwrites terms. Opposite velocities share a cosine and a sine, and
// so do opposite times, which leaves a quarter of the work.
func transform(terms, circle []complex128) []complex128 {
	n := len(terms)
	type pair struct{ even, odd complex128 }
	pairs := make([]pair, n/2+1)
	for v := range pairs {
		if opposite := (n - v) % n; opposite != v {
			pairs[v] = pair{terms[v] + terms[opposite], (terms[v] - terms[opposite]) * 1i}
		} else {
			pairs[v].even = terms[v]
		}
	}
	for t := range pairs {
		var even, odd complex128
		angle := 0
		for _, p := range pairs {
			cos, sin := real(circle[angle]), imag(circle[angle])
			even += complex(real(p.even)*cos, imag(p.even)*cos)
			odd += complex(real(p.odd)*sin, imag(p.odd)*sin)
			angle += t - n
			angle += n & (angle >> 63)
		}
		terms[t], terms[(n-t)%n] = even+odd, even-odd
	}
	return terms
}
