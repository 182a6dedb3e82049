package parallel

import "testing"

func TestSumTakesEachNumberOnce(t *testing.T) {
	for _, n := range []int{0, 1, 7, 8, 9, 1000} {
		got := Sum(n, 8, func(lo, hi int) (sum int) {
			for i := lo; i < hi; i++ {
				sum += i + 1
			}
			return sum
		})
		if want := n * (n + 1) / 2; got != want {
			t.Errorf("the sum of 1 to %d = %d, want %d", n, got, want)
		}
	}
}
