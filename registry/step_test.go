package registry_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/sleigh/sleigh/registry"
)

// A solver tells its working where a person would print. The command
// "explain --variant default" then shows it.
func ExampleStep() {
	rows, at := []string{"..#", "..."}, image.Pt(0, 0)
	for rows[at.Y][at.X+1] != '#' {
		at.X++
		registry.Step("the guard walks to %v", at)
		registry.ShowRows(rows...)
		registry.Mark('@', at)
	}
	registry.Step("she stops in column %d", at.X)
}

// A solver of both parts tells each only its own.
func ExampleExplaining() {
	sum, product := 0, 1
	for _, n := range []int{3, 12, 7} {
		sum, product = sum+n, product*n
		if registry.Explaining(1) {
			registry.Step("adding %d makes %d", n, sum)
		}
		if registry.Explaining(2) {
			registry.Step("multiplying by %d makes %d", n, product)
		}
	}
}

// A deaf listener wants no step.
type deaf struct {
	registry.Listener
	asked int
}

func (d *deaf) Wants() bool { d.asked++; return false }

type costly struct{ t *testing.T }

func (c costly) String() string { c.t.Error("a step was formatted"); return "" }

func (c costly) picture() (p registry.Picture) { c.t.Error("a picture was drawn"); return p }

func TestAStepThatIsNotKeptCostsNothing(t *testing.T) {
	c, rows, points := costly{t}, [][]byte{[]byte("ab")}, []image.Point{{1, 0}}
	step := func() {
		if registry.Step("%v", c) {
			t.Error("the step is kept")
		}
		registry.ShowRows(rows...)
		registry.Show(c.picture)
		registry.Mark('x', points[0])
	}
	if allocs := testing.AllocsPerRun(1, step); allocs > 0 {
		t.Errorf("%v allocations with no listener", allocs)
	}
	var d deaf
	defer registry.Listen(1, &d)()
	if allocs := testing.AllocsPerRun(1, step); allocs > 0 || d.asked != 2 {
		t.Errorf("%v allocations, and %d steps counted", allocs, d.asked)
	}
}

func TestExplaining(t *testing.T) {
	asked := func() string {
		return fmt.Sprint(registry.Explaining(), registry.Explaining(1), registry.Explaining(2))
	}
	for part, want := range []string{"true true true", "true true false", "true false true"} {
		stop := registry.Listen(part, new(deaf))
		if got := asked(); got != want {
			t.Errorf("listening to part %d: got %s, want %s", part, got, want)
		}
		if stop(); asked() != "false false false" {
			t.Errorf("after the end: got %s", asked())
		}
	}
}

func BenchmarkUnheard(b *testing.B) {
	b.Run("Step", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			registry.Step("%d and %d", i, -i)
		}
	})
	b.Run("Explaining", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if registry.Explaining() {
				registry.Step("%d and %d", i, -i)
			}
		}
	})
}
