package swar

import (
	"math/rand/v2"
	"testing"
)

func TestMaskAtEveryLength(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for n := range 1000 {
		text, want := make([]byte, n%80), uint64(0)
		for i := range text {
			if text[i] = "#.\"\xa3"[r.IntN(4)]; text[i] == '#' {
				want |= 1 << i
			}
		}
		if got := Mask(string(text), '#'); got != want {
			t.Fatalf("Mask(%q) = %b, want %b", text, got, want)
		}
	}
}
