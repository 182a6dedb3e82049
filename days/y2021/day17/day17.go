// Package day17 solves Trick Shot: a probe slows sideways and falls ever faster. Of
// the launches that are inside a target after some step, find the one that goes
// highest, and count them all.
//
// The two axes do not affect each other. After a given number of steps, the sideways speeds
// that are in the target's columns are one range, and the upward speeds in its rows another.
// Each pair of them hits. A probe passes the columns only once, so a pair has hit before just
// if its sideways speed was also in range when its upward speed last was.
//
// Time is O(d log d) for a target at a distance d, up to 5000 and on any side. One that is
// level with the launcher, where a probe can come to a stop sideways, is refused:
// every launch upward falls back through it.
package day17

import (
	_ "embed"
	"errors"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2021, Day: 17, Title: "Trick Shot",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plain)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxDistance = 5000

var errEndless = errors.New("launches of any height hit the target, so there is no highest and no count")

type target struct{ x, y interval.Interval }

func parse(in registry.Input) (target, error) {
	s := scan.New(in.Text)
	span := func(label string) interval.Interval {
		s.Expect(label)
		first := s.IntIn(-maxDistance, maxDistance, "a coordinate")
		s.Expect("..")
		return interval.Closed(first, s.IntIn(first, maxDistance, "the end of a range"))
	}
	unwrap.Line(s)
	t := target{span("target area: x="), span(", y=")}
	s.End()
	return t, s.Err()
}

func solve(t target) (highest, launches int, _ error) {
	// After so many steps, a probe has stopped sideways or is beyond the columns. And its
	// height is a multiple of half the steps, so it is at 0 or beyond the rows.
	steps := max(num.Sqrt(2*max(-t.x.Lo, t.x.Hi))+1, 2*max(-t.y.Lo, t.y.Hi))
	if t.y.Has(0) && !t.sideways(steps).Empty() {
		return 0, 0, errEndless
	}
	slowest := min(0, t.y.Lo)
	before := make([]interval.Interval, max(0, t.y.Hi)+steps/2+1-slowest) // by upward speed
	for step := 1; step <= steps; step++ {
		for vy := leastSpeed(t.y.Lo, step); vy*step-triangle(step-1) < t.y.Hi; vy++ {
			now := t.sideways(step)
			launches += now.Len() - now.Intersect(before[vy-slowest]).Len()
			if before[vy-slowest] = now; !now.Empty() && vy > 0 {
				highest = max(highest, triangle(vy))
			}
		}
	}
	return highest, launches, nil
}

// sideways returns the speeds with which a probe is in the target's columns after some steps.
func (t target) sideways(steps int) interval.Interval {
	return interval.Interval{Lo: leastDrift(t.x.Lo, steps), Hi: leastDrift(t.x.Hi, steps)}
}

// leastSpeed returns the least that gets to a place or beyond in some steps, if it falls by 1 at each.
func leastSpeed(place, steps int) int { return num.CeilDiv(place+triangle(steps-1), steps) }

// leastDrift is leastSpeed for a speed that goes toward 0, and stays there.
func leastDrift(x, steps int) int {
	switch {
	case x <= 0: // in a mirror, the greatest speed that does not get beyond -x
		return 1 - leastDrift(1-x, steps)
	case x < triangle(steps): // the probe has stopped, at the triangle of its speed
		return (num.Sqrt(8*x-7) + 1) / 2
	}
	return leastSpeed(x, steps)
}

func triangle(n int) int { return n * (n + 1) / 2 }
