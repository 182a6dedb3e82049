package wrist

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/days/kit/num"
)

func TestEachOperation(t *testing.T) {
	// As registers A and B hold 12 and 10; as numbers they are 1 and 3.
	registers := Registers{0, 12, 0, 10}
	for op, want := range []int{22, 15, 120, 36, 8, 0, 14, 15, 12, 1, 0, 1, 1, 0, 0, 0} {
		if got := (Instruction{Op(op), 1, 3, 0}).Result(&registers); got != want {
			t.Errorf("%v = %d, want %d", Op(op), got, want)
		}
	}
}

func TestGivingAgreesWithResult(t *testing.T) {
	for _, r := range []Registers{{0, 1, 2, 3}, {3, 3, 0, 1}, {2, 6, 5, 2}, {1 << 62, 4, 1, 0}} {
		for n := range 6 * 6 * 40 {
			a, b, result := n%6, n/6%6, n/36
			var want uint16
			for op := range Op(Ops) {
				if in := (Instruction{op, a, b, 0}); in.Fits(4) && in.Result(&r) == result {
					want |= 1 << op
				}
			}
			if got := Giving(result, a, b, r[:4]); got != want {
				t.Fatalf("Giving(%d, %d, %d, %v) = %016b, want %016b", result, a, b, r[:4], got, want)
			}
		}
	}
}

func TestComparisons(t *testing.T) {
	cases := [4]Registers{{0, 3, 0, 3}, {0, 4, 0, 0}, {0, 0, 0, 1}, {0, 3, 0, 0}} // for A = 1 and B = 3
	for name, want := range map[string][4]int{
		"gtir": {0, 1, 0, 1}, "gtri": {0, 1, 0, 0}, "gtrr": {0, 1, 0, 1},
		"eqir": {0, 0, 1, 0}, "eqri": {1, 0, 0, 1}, "eqrr": {1, 0, 0, 0},
	} {
		for i, registers := range cases {
			if got := (Instruction{Op(slices.Index(names[:], name)), 1, 3, 0}).Result(&registers); got != want[i] {
				t.Errorf("%s on %v = %d, want %d", name, registers, got, want[i])
			}
		}
	}
}

func TestOverflow(t *testing.T) {
	for _, last := range []string{"addr 1 1 2", "muli 1 2 2", "muli 1 4 2"} {
		p, _ := Parse("#ip 0\nseti 4611686018427387904 0 1\n" + last + "\n")
		var s State
		if first, second := p.Step(&s), p.Step(&s); first != nil || !errors.Is(second, num.ErrOverflow) {
			t.Errorf("%s: got %v, then %v", last, first, second)
		}
	}
}

func TestFind(t *testing.T) {
	const pattern = "addr x y y; gtrr x y t; seti @-1 _ ip"
	for code, want := range map[string]Match{
		"addr 1 2 2\ngtrr 1 2 3\nseti 0 7 5": {"ip": 5, "x": 1, "y": 2, "t": 3},
		"addr 2 1 2\ngtrr 1 2 3\nseti 0 7 5": {"ip": 5, "x": 1, "y": 2, "t": 3},
		"addr 1 2 2\ngtrr 2 1 3\nseti 0 7 5": nil, // this order matters
		"addr 1 2 2\ngtrr 1 2 1\nseti 0 7 5": nil, // two letters for one register
		"addr 1 2 2\ngtrr 1 2 5\nseti 0 7 5": nil, // a letter for the bound one
		"addr 1 2 2\ngtrr 1 2 3\nseti 1 7 5": nil, // a jump elsewhere
	} {
		p, err := Parse("#ip 5\nseti 0 0 0\n" + code + "\n")
		if got := p.Find(pattern)[1]; err != nil || !maps.Equal(got, want) {
			t.Errorf("got %v, %v; want %v for:\n%s", got, err, want, code)
		}
	}
}
