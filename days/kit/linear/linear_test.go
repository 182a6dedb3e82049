package linear

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/num"
)

// With numbers from -2 to 2, a solvable system in two unknowns has a solution in 840ths,
// since its determinants are at most 8. So trying every x finds it.
func TestAgreesWithTrial(t *testing.T) {
	const scale = 840
	daytest.Seeded(500, func(r *rand.Rand) {
		equations := make([][]int, 1+r.IntN(3))
		for i := range equations {
			equations[i] = []int{r.IntN(5) - 2, r.IntN(5) - 2, r.IntN(5) - 2}
		}
		var found [][]int
		for x := -8 * scale; x <= 8*scale && len(found) < 2; x++ {
			ys := []int{0, 1} // if no equation has y
			if i := slices.IndexFunc(equations, func(e []int) bool { return e[1] != 0 }); i >= 0 {
				ys = []int{(equations[i][2]*scale - equations[i][0]*x) / equations[i][1]}
			}
			for _, y := range ys {
				if !slices.ContainsFunc(equations, func(e []int) bool { return e[0]*x+e[1]*y != e[2]*scale }) {
					found = append(found, []int{x, y})
				}
			}
		}
		var want []int
		var wantErr error
		switch {
		case len(found) == 0:
			wantErr = ErrNoSolution
		case len(found) > 1:
			wantErr = ErrManySolutions
		case found[0][0]%scale != 0 || found[0][1]%scale != 0:
			wantErr = ErrNotWhole
		default:
			want = []int{found[0][0] / scale, found[0][1] / scale}
		}
		if got, err := Solve(equations); !errors.Is(err, wantErr) || !slices.Equal(got, want) {
			t.Fatalf("%v gives %v, %v; want %v, %v", equations, got, err, want, wantErr)
		}
	})
}

func TestFindsAPlantedSolution(t *testing.T) {
	daytest.Seeded(30, func(r *rand.Rand) {
		want := r.Perm(1 + r.IntN(7))
		equations := make([][]int, len(want)+2)
		for i := range equations {
			sum := 0
			for _, x := range want {
				factor := r.IntN(math.MaxInt / 64)
				equations[i], sum = append(equations[i], factor), sum+factor*x
			}
			equations[i] = append(equations[i], sum)
		}
		if got, err := Solve(equations); !slices.Equal(got, want) {
			t.Fatalf("%v gives %v, %v; want %v", equations, got, err, want)
		}
	})
}

func TestRefusals(t *testing.T) {
	if got, err := Solve([][]int{{-1, math.MinInt}}); !errors.Is(err, num.ErrOverflow) {
		t.Errorf("got %v, %v; want an overflow", got, err)
	}
	if got, err := Solve([][]int{{1, 1, 2}, {1, 0}}); err == nil || err.Error() != "equation 2: want 2 factors and a sum, got 2 numbers" {
		t.Errorf("got %v, %v for a short equation", got, err)
	}
}
