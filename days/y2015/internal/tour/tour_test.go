package tour

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/combo"
	"github.com/sleigh/sleigh/days/kit/scan"
)

func TestBestAgreesWithEveryOrder(t *testing.T) {
	daytest.Seeded(200, func(r *rand.Rand) {
		var table Table
		var places []int
		for s := scan.New("a b c d e f"[:3+2*r.IntN(5)]); s.More(); {
			places = append(places, table.Place(s, "a name", "places"))
		}
		for legs := range combo.Product(places, 2) {
			if legs[0] != legs[1] && r.IntN(4) > 0 {
				table.Set(legs[0], legs[1], r.IntN(2*Largest)-Largest)
			}
		}
		closed := r.IntN(2) == 0
		want, wantOK := math.MinInt, false
		for order := range combo.Permutations(places) {
			if closed {
				order = append(slices.Clone(order), order[0])
			}
			sum, whole := 0, true
			for i := 1; i < len(order); i++ {
				score, ok := table.Score(order[i-1], order[i])
				sum, whole = sum+score, whole && ok
			}
			if whole {
				want, wantOK = max(want, sum), true
			}
		}
		got, ok := table.Best(closed, func(there, _ int) int { return there })
		if ok != wantOK || ok && got != want {
			t.Fatalf("got %d, %t; want %d, %t for %+v", got, ok, want, wantOK, table)
		}
	})
}
