package day09

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/read"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("(6x2)(2x2)AB", 1, "nest properly")
}

var startsWithMarker = regexp.MustCompile(`^\(\d+x\d+\)`)

// replace really replaces markers, and reads on after the new text or at its start.
func replace(file string, nested bool) (length int) {
	for file != "" {
		if !startsWithMarker.MatchString(file) {
			file, length = file[1:], length+1
			continue
		}
		marker, rest, _ := strings.Cut(file, ")")
		numbers, _ := read.Ints(marker)
		n, times := numbers[0], numbers[1]
		if repeated := strings.Repeat(rest[:n], times); nested {
			file = repeated + rest[n:]
		} else {
			file, length = rest[n:], length+len(repeated)
		}
	}
	return length
}

func TestAgainstExpanding(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(100, func(r *rand.Rand) {
		file := section(r, 2) + section(r, 1)
		daytest.Want(day, file, 1, replace(file, false))
		daytest.Want(day, file, 2, replace(file, true))
	})
}

func TestMarkerPastItsSpan(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "(8x3)KL(4x2)MNOPQ", 1, 28)
	daytest.Want(day, "(8x3)KL(4x2)MNOPQ", 2, 25)
	daytest.Want(day, "(8x3)KL(4x2)MNOPQ(1x9000000000)Z", 2, 9000000025)
	for _, file := range []string{
		"(7x3)AB(2x2)CD", "(2x1)(1x3)A", "(2x0)(9A", "(14x2)(8x3)KL(4x2)MNOPQRS", "(7x4)(1x0)ABC", "(9x3)AB(3x0)CDEFG",
	} {
		daytest.Want(day, file, 2, replace(file, true))
	}
}

func TestOddFiles(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "A B\n(2x4)C D", 2, 10)
	daytest.Want(day, "(3x2)(9xQ", 1, 7)
	day.Fails("(3x2)(9xQ", 2, "a marker such as")
	day.Fails("(6x2)(9x2)A", 2, "no further")
	day.Fails("(5x2)(5x2)", 2, "never ends")
	day.Fails("(6x99999999999)(2x1)AB", 2, "too long")
	day.Fails("(3x2)AB", 1, "no further")
	day.Fails("(2x9223372036854775807)AB", 1, "64 bits")
	day.Fails("(1x9223372036854775807)AB", 2, "64 bits")
}

func TestDeepNesting(t *testing.T) {
	var b strings.Builder
	for left := maxDepth; left >= 0; left-- {
		fmt.Fprintf(&b, "(%06dx1)", 10*left+1)
	}
	daytest.Want(daytest.New(t), b.String()+"A", 2, 1)
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("AB\né", 2, "ASCII")
	day.Survives("example")
}

func TestTheLargestMarker(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "(01x9223372036854775807)A", 1, "9223372036854775807")
	for _, marker := range []string{"1x9223372036854775808)", "1x18446744073709551617)", "x1)", "1x)", "1x1", "1)1x", "+1x1)"} {
		day.Fails("("+marker+"A", 1, "a marker such as")
	}
}
