package runs

import (
	"fmt"
	"testing"
)

func TestSplit(t *testing.T) {
	tens := func(n int) int { return n / 10 }
	if got, want := fmt.Sprint(Split([]int{1, 2, 11, 3}, tens), Split(nil, tens)), "[[1 2] [11] [3]] []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
