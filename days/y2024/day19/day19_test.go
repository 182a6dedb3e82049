package day19

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// plainWays tries every towel at the front of what is left of a design.
func plainWays(towels []string, design string, known map[string]*big.Int) *big.Int {
	if known[design] == nil {
		known[design] = new(big.Int)
		for _, towel := range towels {
			if rest, ok := strings.CutPrefix(design, towel); ok {
				known[design].Add(known[design], plainWays(towels, rest, known))
			}
		}
	}
	return known[design]
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(400, func(r *rand.Rand) {
		palette, longest := 1+r.IntN(5), []int{1, 3, 5, 8, shortTowel, shortTowel + 1}[r.IntN(6)]
		towels, designs := make([]string, 1+r.IntN(40)), make([]string, 1+r.IntN(8))
		for i := range towels {
			for range 1 + r.IntN(longest) {
				towels[i] += string(colours[r.IntN(palette)])
			}
		}
		possible, ways := 0, new(big.Int)
		distinct := slices.Compact(slices.Sorted(slices.Values(towels)))
		for i := range designs {
			length := 1 + r.IntN(80)
			for len(designs[i]) < length {
				designs[i] += towels[r.IntN(len(towels))]
			}
			designs[i] = designs[i][:length]
			n := plainWays(distinct, designs[i], map[string]*big.Int{"": big.NewInt(1)})
			possible += n.Sign()
			ways.Add(ways, n)
		}
		text := strings.Join(towels, ", ") + "\n\n" + strings.Join(designs, "\n")
		daytest.Want(day, text, 1, possible)
		daytest.Want(day, text, 2, ways.String())
	})
}

// With a towel of every length, each of a design's n-1 gaps is a cut or not.
func TestCountsBeyondAWord(t *testing.T) {
	towels := make([]string, 100)
	for i := range towels {
		towels[i] = strings.Repeat("w", i+1)
	}
	daytest.Want(daytest.New(t), strings.Join(towels, ",")+"\n\n"+towels[99], 2, new(big.Int).Lsh(big.NewInt(1), 99).String())

	// Each of these counts fits in a word, but their sum does not.
	short := towels[:shortTowel]
	ways := plainWays(short, towels[shortDesign-1], map[string]*big.Int{"": big.NewInt(1)})
	text := strings.Join(short, ",") + "\n\n" + strings.Repeat(towels[shortDesign-1]+"\n", 9)
	daytest.Want(daytest.New(t), text, 2, ways.Mul(ways, big.NewInt(9)).String())
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("r, wr", 1, "want a stripe (w, u, b, r or g), got the end of the input")
	day.Rejects("r, wr,\n\nr", 1, "want a stripe")
	day.Rejects("r wr\n\nr", 1, "want the end of the line")
	day.Rejects("r, wr\nb, g\n\nr", 2, "want an empty line after the towels")
	day.Rejects("r, wr\n\nr\nrxw", 4, `want a stripe (w, u, b, r or g), got "xw"`)
	day.Rejects("r\n\n"+strings.Repeat("r", maxStripes+1), 3, "want at most 10000 stripes")
	day.Survives("example")
}
