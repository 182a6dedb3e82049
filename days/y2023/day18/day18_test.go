package day18

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
)

// both writes moves such as "R2 D3" so that the two parts read the same.
func both(moves string) string {
	var b strings.Builder
	for m := range strings.FieldsSeq(moves) {
		var letter byte
		var length int
		_, _ = fmt.Sscanf(m, "%c%d", &letter, &length)
		fmt.Fprintf(&b, "%c %d (#%05x%d)\n", letter, length, length, strings.IndexByte(letters, letter))
	}
	return b.String()
}

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	for part := 1; part <= 2; part++ {
		day.Unfair(both("R2 R2 D2 L4 U2"), part, "a turn")
		day.Unfair(both("R2 D1 L2 U1"), part, "beside itself")
		day.Unfair(both("R2 D4 R2 U4 R2 D5 L6 U5"), part, "beside itself")
		day.Unfair(both("D2 R2 U2 L2"), part, "clockwise")
	}
	day.Unfair("R 2\nD 2\nL 2\nU 2", 1, "the form")
}

// These go either way round, go straight on, turn back, stand still and cross themselves.
func TestWildTrenches(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(600, func(r *rand.Rand) {
		var moves strings.Builder
		var at geom.Point
		for range 1 + r.IntN(7) {
			letter, length := r.IntN(4), r.IntN(7)
			at = at.Add(heading(letter).Step().Mul(length))
			fmt.Fprintf(&moves, "%c%d ", letters[letter], length)
		}
		fmt.Fprintf(&moves, "%c%d %c%d", "RLL"[num.Sign(at.X)+1], num.Abs(at.X), "DUU"[num.Sign(at.Y)+1], num.Abs(at.Y))
		day.AgreesWithPlain(both(moves.String()))
	})
}

func TestFromTheLeft(t *testing.T) {
	daytest.Seeded(200, func(r *rand.Rand) {
		stretches, reach := make([]stretch, r.IntN(20)), 1<<r.IntN(40)
		for i := range stretches {
			stretches[i] = stretch{lo: geom.Pt(r.IntN(2*reach)-reach, 0), place: i}
		}
		want := slices.SortedStableFunc(slices.Values(stretches), func(a, b stretch) int { return a.lo.X - b.lo.X })
		if got := fromTheLeft(stretches); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestShapes(t *testing.T) {
	day := daytest.New(t)
	for moves, want := range map[string]int{
		"R3 D2 L3 U2":       12,
		"D2 R3 U2 L3":       12,
		"R5 L5":             6,
		"R2 D4 R2 U2 L4 U2": 17, // two squares of nine share a corner
	} {
		daytest.Want(day, both(moves), 1, want)
		daytest.Want(day, both(moves), 2, want)
	}
}

// The trench fills a square of 9 by 9, but for a bay of 3 by 3 behind a mouth that has no width.
func TestAClosedBayIsDugOut(t *testing.T) {
	const plan = "R 4\nD 2\nL 2\nD 4\nR 4\nU 4\nL 1\nU 2\nR 3\nD 8\nL 8\nU 8"
	daytest.Want(daytest.New(t), plan, 1, 9*9)
}

func TestOnePartAlone(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "R 1 (#000010)\nL 1", 1, 2)
	day.Fails("R 1 (#000010)\nL 1", 2, "line 2: want a colour")
	day.Fails("R 1 (#000014)\nL 1 (#000012)", 2, "line 1: want a colour")
	daytest.Want(day, "R 1 (#0000A0)\nL 2 (#0000a2)", 2, 11)
	day.Fails("R 1 (#0000A0)\nL 2 (#0000a2)", 1, "does not return")
}

func TestLimits(t *testing.T) {
	day := daytest.New(t)
	var huge, tangle strings.Builder
	for _, letter := range letters {
		huge.WriteString(strings.Repeat(fmt.Sprintf("%c %d\n", letter, maxLength), 4))
	}
	day.Fails(huge.String(), 1, "64 bits")
	day.Variant("plain").Fails(huge.String(), 1, "64 bits")
	tangle.WriteString(strings.Repeat("R 2\nD 2\n", 2300) + strings.Repeat("U 2\nL 2\n", 2300))
	day.Fails(tangle.String(), 1, "too many corners")

	rows := []stretch{{lo: geom.Pt(0, 0), hi: geom.Pt(5, 0)}, {lo: geom.Pt(0, 1), hi: geom.Pt(5, 1)}}
	if apart(rows, 0) || !apart(rows, 1) {
		t.Error("two rows should take one look")
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("R 1\nX 1", 2, "a direction")
	day.Rejects("R -1", 1, "a length")
	day.Rejects("R 1 (#12345)", 1, "six hexadecimal digits")
	day.Rejects("R 1 (#12345g)", 1, "six hexadecimal digits")
	day.Rejects("", 1, "a move")
	day.Survives("example")
}
