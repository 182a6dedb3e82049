package day25

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// plainValue adds up the numbers in text as big integers.
func plainValue(text string) *big.Int {
	sum := new(big.Int)
	for number := range strings.FieldsSeq(text) {
		n := new(big.Int)
		for _, digit := range number {
			n.Mul(n, big.NewInt(5)).Add(n, big.NewInt(int64(strings.IndexRune("=-012", digit)-2)))
		}
		sum.Add(sum, n)
	}
	return sum
}

// A value has one spelling without leading zeros, so these two checks pin the answer.
func TestAgreesWithBigIntegers(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(300, func(r *rand.Rand) {
		alphabet := []string{"=-012", "2", "=", "0001"}[r.IntN(4)]
		var text []byte
		for range 1 + r.IntN(1<<r.IntN(9)) {
			for range 1 + r.IntN(1<<r.IntN(7)) {
				text = append(text, alphabet[r.IntN(len(alphabet))])
			}
			text = append(text, '\n')
		}
		got, err := day.Solve(string(text), 1)
		if want := plainValue(string(text)); err != nil || plainValue(got).Cmp(want) != 0 {
			t.Fatalf("got %q, %v; want the value %v for:\n%s", got, err, want, text)
		}
		if got == "" || got != "0" && got[0] == '0' {
			t.Fatalf("got %q, want no leading zero", got)
		}
	})
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string]string{
		"0":         "0",
		"1=\n-2":    "0",
		"2\n1":      "1=",
		"=\n-":      "-2",
		"1\n\n 001": "2",
	} {
		daytest.Want(day, text, 1, want)
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("12\n\n132", 3, `in the digits 2, 1, 0, - and =, got "32"`)
	day.Rejects("12 1=", 1, "want one number a line")
	day.Rejects(" ", 1, "want a SNAFU number")
	day.Survives("example")
}
