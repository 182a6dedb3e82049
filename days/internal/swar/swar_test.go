package swar

import (
	"strconv"
	"testing"
)

func TestMarksEachByteByItself(t *testing.T) {
	for at := range 8 {
		for c := range 256 {
			for _, filler := range []byte{0, '/', '0', '9', ':', 0x7f, 0x80, 0xff} {
				text := []byte{filler, filler, filler, filler, filler, filler, filler, filler}
				text[at] = byte(c)
				var equal, nonDigits uint64
				first := 8
				for i, b := range text {
					if b == byte(c) {
						equal |= 1 << i
						first = min(first, i)
					}
					if b < '0' || b > '9' {
						nonDigits |= 1 << i
					}
				}
				word := Load(string(text))
				if marks := Equal(word, byte(c)); Pack(marks) != equal || First(marks) != first {
					t.Fatalf("Equal(%q, %d) = %x", text, c, marks)
				}
				if marks := NonDigits(word); Pack(marks) != nonDigits {
					t.Fatalf("NonDigits(%q) = %x", text, marks)
				}
			}
		}
	}
}

func TestNumber(t *testing.T) {
	for _, digits := range []string{"12345678", "99999999", "00000000", "90817263"} {
		for n := 1; n <= 8; n++ {
			want, _ := strconv.Atoi(digits[:n])
			if got := Number(Load(digits[:n]+"\xff,9 9999"), n); got != want {
				t.Errorf("Number(%q) = %d", digits[:n], got)
			}
			if got := ShortNumber(Load(digits), n); n <= 4 && got != want {
				t.Errorf("ShortNumber(%q) = %d", digits[:n], got)
			}
		}
	}
}
