package hashes

import (
	"crypto/md5"
	"encoding/hex"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func plain(text string) string {
	digest := md5.Sum([]byte(text))
	return hex.EncodeToString(digest[:])
}

// The prefixes put the number across the ends of words and of blocks.
func TestZerosAgreesWithHashingEachNumber(t *testing.T) {
	for length, limit := range map[int]int{0: 500, 1: 12_345, 6: 200_001, 7: 3000, 8: 3000, 15: 11_000, 51: 11_000, 52: 3000, 61: 11_000, 130: 3000} {
		prefix, zeros := strings.Repeat("x", length), 1+length%3
		var got, want []string
		for n := range limit {
			if digits := plain(prefix + strconv.Itoa(n)); digits[:zeros] == "000"[:zeros] {
				want = append(want, fmt.Sprint(n, digits, digits[5:7]))
			}
		}
		for n, d := range Zeros(prefix, zeros, limit) {
			got = append(got, fmt.Sprintf("%d%x%x%x", n, d, d.Digit(5), d.Digit(6)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("a prefix of %d bytes gives %d results, want %d", length, len(got), len(want))
		}
	}
}

func TestStretchedAgreesWithHashingAgain(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	salt := strings.Repeat("salt", 13) // which takes a second block from the number 1000
	for rounds, limit := range map[int]int{0: 5000, 1: 70, 300: 200} {
		count := 0
		for n, d := range Stretched(salt, rounds, limit) {
			want := plain(salt + strconv.Itoa(count))
			for range rounds {
				want = plain(want)
			}
			if count++; n != count-1 || hex.EncodeToString(d[:]) != want {
				t.Fatalf("%d rounds: got %d and %x, want %d and %s", rounds, n, d, count-1, want)
			}
		}
		if count != limit {
			t.Errorf("%d rounds: got %d results, want %d", rounds, count, limit)
		}
	}
}

func TestOneCoreIsEnough(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	count := 0
	for range Stretched("salt", 0, 20_000) {
		count++
	}
	if count != 20_000 {
		t.Errorf("got %d results, want 20000", count)
	}
}

func TestASearchEndsWhenItsLoopDoes(t *testing.T) {
	for n := range Zeros("salt", 2, 1<<60) {
		if !strings.HasPrefix(plain("salt"+strconv.Itoa(n)), "00") {
			t.Errorf("got %d", n)
		}
		break
	}
}

func BenchmarkZeros(b *testing.B) {
	for b.Loop() {
		for range Zeros("abcdefgh", 5, 10_000_000) {
		}
	}
}
