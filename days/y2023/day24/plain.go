package day24

import (
	"errors"
	"math/big"
	"slices"

	"github.com/sleigh/sleigh/days/kit/combo"
	"github.com/sleigh/sleigh/days/kit/linear"
	"github.com/sleigh/sleigh/registry"
)

// The plain variant works in fractions of any size, and solves part 2 as linear equations.

const maxPlainStones = 1000

func plain1(s storm) (crossings int, _ error) {
	if s.least > s.most {
		return 0, errNoArea
	}
	if len(s.stones) > maxPlainStones {
		return 0, errTooMany
	}
	inArea := func(r *big.Rat) bool { return r.Cmp(whole(s.least)) >= 0 && r.Cmp(whole(s.most)) <= 0 }
	for a, b := range combo.Pairs(s.stones) {
		turn := determinant(a.speed.X, a.speed.Y, b.speed.X, b.speed.Y)
		if turn.Sign() == 0 {
			registry.Step("%v and %v: parallel", a.at, b.at)
			continue
		}
		gap := b.at.Sub(a.at)
		t, u := determinant(gap.X, gap.Y, b.speed.X, b.speed.Y), determinant(gap.X, gap.Y, a.speed.X, a.speed.Y)
		if t.Sign()*turn.Sign() < 0 || u.Sign()*turn.Sign() < 0 {
			registry.Step("%v and %v: crossed in the past", a.at, b.at)
			continue
		}
		at := a.when(t.Quo(t, turn))
		if inArea(at[0]) && inArea(at[1]) {
			crossings++
		}
		registry.Step("%v and %v: cross at %s,%s: %d so far", a.at, b.at, at[0].FloatString(1), at[1].FloatString(1), crossings)
	}
	registry.Step("crossings in the area: %d", crossings)
	return crossings, nil
}

func whole(n int) *big.Rat { return new(big.Rat).SetInt64(int64(n)) }

// determinant returns ad - bc.
func determinant(a, b, c, d int) *big.Rat {
	ad := product(a, d)
	return new(big.Rat).SetInt(ad.Sub(ad, product(b, c)))
}

// plain2 uses that a rock from P at speed V hits a stone only if (P - p) × (V - v) = 0.
// The term P × V is the same for all stones, so the difference of two is linear.
func plain2(s storm) (int, error) {
	var equations [][]*big.Rat
	for _, h := range s.stones[1:] {
		for axis := range 3 {
			e := hitEquation(h, axis)
			for i, factor := range hitEquation(s.stones[0], axis) {
				e[i].Sub(e[i], factor)
			}
			equations = append(equations, e)
		}
	}
	solution, err := linear.SolveRat(equations)
	if errors.Is(err, linear.ErrManySolutions) {
		return 0, errors.New("the hailstones are too few, or too much alike, to settle one throw")
	} else if err != nil {
		return 0, errNoThrow
	}
	rock, err := wholeStone([3]*big.Rat(solution), [3]*big.Rat(solution[3:]))
	if err != nil {
		return 0, err
	}
	for _, h := range s.stones {
		t, gap := whole(0), axes(h.at.Sub(rock.at))
		for i, closing := range axes(rock.speed.Sub(h.speed)) {
			if closing != 0 {
				t.SetFrac64(int64(gap[i]), int64(closing))
			}
		}
		here, there := rock.when(t), h.when(t)
		registry.Step("the rock hits the hailstone from %v at time %s", h.at, t.RatString())
		if t.Sign() < 0 || !slices.EqualFunc(here[:], there[:], func(a, b *big.Rat) bool { return a.Cmp(b) == 0 }) {
			return 0, errNoThrow
		}
	}
	registry.Step("it starts at %v with velocity %v: the sum is %d", rock.at, rock.speed, rock.at.X+rock.at.Y+rock.at.Z)
	return rock.at.X + rock.at.Y + rock.at.Z, nil
}

// hitEquation returns one axis of P × v + p × V = p × v, which leaves out P × V:
// the factors of the rock's place and speed, and then their sum.
func hitEquation(h stone, axis int) []*big.Rat {
	p, v, j, k := axes(h.at), axes(h.speed), (axis+1)%3, (axis+2)%3
	e := make([]*big.Rat, 7)
	e[axis], e[j], e[k] = whole(0), whole(v[k]), whole(-v[j])
	e[3+axis], e[3+j], e[3+k] = whole(0), whole(-p[k]), whole(p[j])
	e[6] = determinant(p[j], p[k], v[j], v[k])
	return e
}
