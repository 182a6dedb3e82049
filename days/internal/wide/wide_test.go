package wide

import "testing"

func TestSum(t *testing.T) {
	for terms, want := range map[int]string{
		0:   "0",
		10:  "10000000000000000000",
		19:  "19000000000000000000",
		100: "100000000000000000000",
	} {
		var sum Sum
		for range terms {
			sum = sum.Plus(1e18)
		}
		if got := sum.String(); got != want {
			t.Errorf("%d terms add up to %s, want %s", terms, got, want)
		}
	}
}
