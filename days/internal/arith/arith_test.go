package arith

import "testing"

func TestGCDAndLCM(t *testing.T) {
	for _, c := range [][4]int{{12, 18, 6, 36}, {101, 103, 1, 10403}, {7, 7, 7, 7}} {
		if gcd, lcm := GCD(c[0], c[1]), LCM(c[0], c[1]); gcd != c[2] || lcm != c[3] {
			t.Errorf("%d and %d give %d and %d, want %d and %d", c[0], c[1], gcd, lcm, c[2], c[3])
		}
	}
	if got := GCD(0, 5); got != 5 {
		t.Errorf("GCD(0, 5) = %d", got)
	}
}
