package geom

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/num"
)

// The polygons lie between the x axis and a jagged line below it, so their points can be counted by columns.
func TestMeasureAgreesWithCounting(t *testing.T) {
	daytest.Seeded(300, func(r *rand.Rand) {
		from := Pt(0, 1+r.IntN(6))
		corners, want, twice := []Point{{}, from}, Polygon{Edge: from.Y + 1}, 0
		for sides := 1 + r.IntN(4); sides > 0; sides-- {
			width := 1 + r.IntN(4)
			to := Pt(from.X+width, 1+r.IntN(6))
			for x := 1; x <= width; x++ {
				depth := from.Y*(width-x) + to.Y*x // times width
				for y := 0; y*width <= depth; y++ {
					if y == 0 || y*width == depth || sides == 1 && x == width {
						want.Edge++
					} else {
						want.Inside++
					}
				}
			}
			corners, twice, from = append(corners, to), twice+width*(from.Y+to.Y), to
		}
		corners, want.Area = append(corners, Pt(from.X, 0)), twice/2
		if want.Clockwise = r.IntN(2) == 0; want.Clockwise {
			slices.Reverse(corners)
		}
		for i := range corners {
			corners[i] = corners[i].Add(Pt(math.MaxInt/2, -7))
		}
		corners = append(corners, corners[:r.IntN(2)]...)
		if got, err := MeasurePolygon(corners); err != nil || got != want {
			t.Fatalf("%v gives %+v, %v; want %+v", corners, got, err, want)
		}
	})
}

func TestMeasureNoticesOverflow(t *testing.T) {
	const far = math.MaxInt / 8
	if got, err := MeasurePolygon([]Point{{0, 0}, {far, 0}, {far, 9}, {0, 9}}); !errors.Is(err, num.ErrOverflow) {
		t.Errorf("got %+v, %v", got, err)
	}
}
