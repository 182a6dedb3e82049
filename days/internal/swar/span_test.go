package swar

import (
	"strings"
	"testing"
)

func TestSpanEndsAtAnyOtherByte(t *testing.T) {
	for _, allowed := range []string{"0123456789", "abcdefghijklmnopqrstuvwxyz"} {
		least, most := allowed[0], allowed[len(allowed)-1]
		for at := range 20 {
			for c := range 256 {
				bytes := []byte(strings.Repeat(string([]byte{least, most}), 10))
				bytes[at] = byte(c)
				text := string(bytes)
				if got, want := Span(text, least, most), len(text)-len(strings.TrimLeft(text, allowed)); got != want {
					t.Fatalf("Span(%q) = %d, want %d", text, got, want)
				}
			}
		}
	}
}
