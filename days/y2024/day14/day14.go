// Package day14 solves Restroom Redoubt: robots move in straight lines through a
// room that wraps round. Part 1 counts them by quadrant after 100 seconds, and
// part 2 asks when they first form a picture.
//
// Columns repeat every width seconds and rows every height seconds, and a picture
// bunches the robots in both. If the columns bunch at second 3 of 101 and the rows at
// second 1 of 103, the Chinese remainder theorem gives second 104. That frame is checked
// to be a picture, in that many robots stand side by side. Where the axes give no clear
// sign, the plain solver tries every frame, and one must stand out from the rest.
//
// Time is O(robots + width² + height²), or O(robots × width × height) for the
// full search. Part 2 refuses a room over 2048 tiles a side, and a full search of
// more than 150 million moves. In a room of even size, no robot is in the middle.
package day14

import (
	_ "embed"
	"errors"
	"math"
	"math/cmplx"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 14, Title: "Restroom Redoubt",
		Solver: registry.Parts(parse, part1, part2),
		Params: []registry.Param{
			{Name: "width", Default: usualWidth, Min: 1, Max: maxSize},
			{Name: "height", Default: usualHeight, Min: 1, Max: maxSize},
		},
		Draw:     draw,
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, part1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	usualWidth, usualHeight = 101, 103
	maxSize                 = 10_000_000
	patrol                  = 100 // the seconds of part 1
)

type robot struct{ place, velocity geom.Point }

// after returns where the robot is after some seconds in a room of some size.
func (r robot) after(seconds int, size geom.Point) geom.Point {
	return geom.Pt(num.Mod(r.place.X+r.velocity.X*seconds, size.X), num.Mod(r.place.Y+r.velocity.Y*seconds, size.Y))
}

type lobby struct {
	size   geom.Point
	robots []robot // whose velocities are from 0 to below the size
}

func parse(in registry.Input) (lobby, error) {
	l, s := lobby{size: geom.Pt(in.Int("width"), in.Int("height")), robots: make([]robot, 0, len(in.Text)/16)}, scan.New(in.Text)
	for range s.Lines() {
		s.Expect("p=")
		x := s.IntIn(0, l.size.X-1, "a column (see the param width)")
		s.Expect(",")
		y := s.IntIn(0, l.size.Y-1, "a row (see the param height)")
		s.Expect(" v=")
		dx := num.Mod(s.Int(), l.size.X)
		s.Expect(",")
		l.robots = append(l.robots, robot{geom.Pt(x, y), geom.Pt(dx, num.Mod(s.Int(), l.size.Y))})
	}
	return l, s.Err()
}

// half returns 0 for a place before the middle, 1 for the middle and 2 beyond it.
func half(place, size int) int { return 1 + num.Sign(2*place+1-size) }

func part1(l lobby) (int, error) {
	var n [3][3]int
	for _, r := range l.robots {
		p := r.after(patrol, l.size)
		n[half(p.Y, l.size.Y)][half(p.X, l.size.X)]++
		if registry.Explaining() {
			registry.Step("after %d seconds the robot from %v is at %v", patrol, r.place, p)
		}
	}
	var c num.Checked
	safety := c.Mul(n[0][0]*n[0][2], n[2][0]*n[2][2])
	if c.Err() != nil {
		return 0, errors.New("the safety factor does not fit in 63 bits")
	}
	if registry.Step("robots by quadrant: %d × %d × %d × %d = %d", n[0][0], n[0][2], n[2][0], n[2][2], safety) && max(l.size.X, l.size.Y) <= maxPictureSize {
		registry.Show(l.drawQuadrants)
	}
	return safety, nil
}

const (
	maxPictureSize = 2048
	fewestTouches  = 16 // in anything that is called a picture
)

func part2(l lobby) (int, error) {
	if max(l.size.X, l.size.Y) <= maxPictureSize {
		x, clearX := l.mostBunched(func(p geom.Point) int { return p.X })
		y, clearY := l.mostBunched(func(p geom.Point) int { return p.Y })
		both, err := num.CRT(num.Congruence{Rest: x, Mod: l.size.X}, num.Congruence{Rest: y, Mod: l.size.Y})
		if clearX && clearY && err == nil && l.touches(both.Rest, l.newFloor()) >= max(len(l.robots)/2, fewestTouches) {
			return both.Rest, nil
		}
	}
	return plain2(l)
}

// mostBunched returns the second, below the axis's size, at which the robots are
// closest together, and whether it is far ahead of every other.
//
// Bend the axis into a circle and give each robot an arrow from the centre. The
// arrows cancel when robots are scattered and add up when they are bunched. Robots
// of one velocity turn as one, so the sums for all seconds are the Fourier
// transform of the sums for each velocity.
func (l lobby) mostBunched(along func(geom.Point) int) (when int, distinct bool) {
	size := along(l.size)
	circle := make([]complex128, size)
	for place := range circle {
		circle[place] = cmplx.Rect(1, 2*math.Pi*float64(place)/float64(size))
	}
	byVelocity := make([]complex128, size)
	for _, r := range l.robots {
		byVelocity[along(r.velocity)] += circle[along(r.place)]
	}
	var best, runnerUp float64
	for second := range size {
		sum, turn := 0i, 0 // turn is velocity × second, round the circle
		for _, arrow := range byVelocity {
			sum += arrow * circle[turn]
			if turn += second; turn >= size {
				turn -= size
			}
		}
		power := real(sum)*real(sum) + imag(sum)*imag(sum)
		if runnerUp = max(runnerUp, min(power, best)); power > best {
			when, best = second, power
		}
	}
	// Scattered arrows add up to about the root of their number.
	return when, best > 4*max(runnerUp, float64(len(l.robots)))
}
