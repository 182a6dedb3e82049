// Package day13 solves Claw Contraption: two buttons each move a claw by a fixed
// step, for three tokens and for one, and we add up the cheapest way to every
// prize that can be reached. Part 1 allows 100 presses of each button.
//
// Two unknowns in two equations have one solution, by Cramer's rule. With steps A and B,
// a prize P, and p×q for p.x·q.y - p.y·q.x, the presses must be these, and whole:
//
//	a = P×B / A×B        b = A×P / A×B
//
// Time is O(machines), but O(step) for each whose buttons are parallel. So that all products
// fit in 63 bits, a step is at most 100,000 and a prize's coordinate at most 5×10¹³.
package day13

import (
	"cmp"
	_ "embed"
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/internal/wide"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 13, Title: "Claw Contraption",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	costA, costB = 3, 1
	nearLimit    = 100 // presses of a button in part 1
	correction   = 10_000_000_000_000
	maxStep      = 100_000
	maxPrize     = 5 * correction
)

// A machine has the steps of its two buttons, and the place of its prize.
type machine struct{ a, b, prize geom.Point }

func parse(in registry.Input) ([]machine, error) {
	machines, s := make([]machine, 0, strings.Count(in.Text, ":")/3), scan.New(in.Text)
	line := func(beforeX, beforeY string, most int, what string) (p geom.Point) {
		s.SkipSpace()
		s.Expect(beforeX)
		p.X = s.IntIn(0, most, what)
		s.Expect(beforeY)
		p.Y = s.IntIn(0, most, what)
		s.EndLine()
		return p
	}
	for s.More() || len(machines) == 0 {
		machines = append(machines, machine{
			a:     line("Button A: X+", ", Y+", maxStep, "a step"),
			b:     line("Button B: X+", ", Y+", maxStep, "a step"),
			prize: line("Prize: X = ", ", Y = ", maxPrize, "a coordinate"),
		})
	}
	return machines, s.Err()
}

func part1(machines []machine) (string, error) { return winAll(machines, 0, nearLimit), nil }

func part2(machines []machine) (string, error) {
	return winAll(machines, correction, maxPrize+correction), nil
}

// winAll moves each prize by offset, and allows limit presses of each button.
func winAll(machines []machine, offset, limit int) string {
	var total wide.Sum
	for i := range machines {
		m := &machines[i]
		m.prize = m.prize.Add(geom.Pt(offset, offset))
		if total = total.Plus(m.tokens(limit)); registry.Explaining() {
			a, b, d := float64(cross(m.prize, m.b)), float64(cross(m.a, m.prize)), float64(cross(m.a, m.b))
			registry.Step("for the prize at %v, A = %.3f and B = %.3f", m.prize, a/d, b/d)
			registry.Step("  tokens spent on it: %d, and in all: %v", m.tokens(limit), total)
		}
	}
	return total.String()
}

func (m machine) moved(offset int) machine {
	return machine{m.a, m.b, m.prize.Add(geom.Pt(offset, offset))}
}

// tokens returns the least cost of the prize, or 0 if it cannot be won.
func (m *machine) tokens(limit int) int {
	if cross(m.a, m.b) == 0 {
		return m.alongLine(limit)
	}
	a, b, whole := m.presses()
	if whole < 2 || min(a, b) < 0 || max(a, b) > limit {
		return 0
	}
	return a*costA + b*costB
}

// presses is Cramer's rule, for buttons that are not parallel. It rounds toward
// zero, and says how many of the two counts are whole.
func (m machine) presses() (a, b, whole int) {
	forA, forB, determinant := cross(m.prize, m.b), cross(m.a, m.prize), cross(m.a, m.b)
	a, b = forA/determinant, forB/determinant
	return a, b, 2 - min(num.Abs(forA-a*determinant), 1) - min(num.Abs(forB-b*determinant), 1)
}

// cross is 0 if two steps are parallel.
func cross(p, q geom.Point) int { return p.X*q.Y - p.Y*q.X }

// alongLine is tokens for parallel buttons, with strides of p and q. Pressing A q times does the same
// as pressing B p times, so the cheapest way uses one of them seldom, unless the limit forbids that.
func (m machine) alongLine(limit int) (least int) {
	p, q, distance := m.a.X+m.a.Y, m.b.X+m.b.Y, m.prize.X+m.prize.Y
	for few := 0; few <= min(max(p, q, nearLimit), limit) && distance > 0; few++ {
		for _, n := range [...][2]int{{few, (distance - few*p) / max(q, 1)}, {(distance - few*q) / max(p, 1), few}} {
			if a, b := n[0], n[1]; min(a, b) >= 0 && max(a, b) <= limit && m.a.Mul(a).Add(m.b.Mul(b)) == m.prize {
				least = min(cmp.Or(least, math.MaxInt), a*costA+b*costB)
			}
		}
	}
	return least
}
