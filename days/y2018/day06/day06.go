// Package day06 solves Chronal Coordinates, on a plane with Manhattan distances.
// Part 1 is the largest finite area whose cells are nearer to one site than to any
// other. Part 2 counts the cells whose distances to all sites add up to less than
// the param "distance".
//
// Along a row, the distance to a site is a V. With the sites in order of x, a stack keeps
// the Vs that lie wholly above no other, and each is lowest between its crossings with
// its two neighbours. So no cell is looked at. In part 2 the total distance is a sum
// over x plus a sum over y, and two sorted lists of those give the count.
//
// Time is O(sites × height). There may be 500 sites, within 10,000 of the axes.
package day06

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 6, Title: "Chronal Coordinates",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "distance", Default: 10000, Min: 1, Max: 1_000_000}},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxSites, maxCoordinate = 500, 10000

var errAllInfinite = errors.New("no site has a finite area")

type chart struct {
	sites    []geom.Point
	lo, hi   geom.Point // the box around them
	distance int
}

func parse(in registry.Input) (chart, error) {
	c, s := chart{distance: in.Int("distance")}, scan.New(in.Text)
	for range s.Lines() {
		at := s.Pos()
		x := s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate")
		s.Expect(",")
		site := geom.Pt(x, s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate"))
		if len(c.sites) == maxSites || slices.Contains(c.sites, site) {
			s.WantAt(at, fmt.Sprint("at most ", maxSites, " sites, all different"))
		}
		c.sites = append(c.sites, site)
	}
	c.lo, c.hi = geom.Bounds(slices.Values(c.sites))
	return c, s.Err()
}

const endless = 1 << 30 // or more, as an area

// A vee is the distance to a site along a row: left - x on one side of it, and right + x on the other.
type vee struct{ left, right, site int }

func part1(c chart) (int, error) {
	slices.SortFunc(c.sites, func(p, q geom.Point) int { return p.X - q.X })
	areas, lowest := make([]int, len(c.sites)), []vee{{left: -4 * endless, right: 4 * endless}} // a site far to the left
	for y := c.lo.Y; y <= c.hi.Y; y++ {
		lowest = lowest[:1]
		for i, site := range c.sites {
			v := vee{num.Abs(y-site.Y) + site.X, num.Abs(y-site.Y) - site.X, i}
			for lowest[len(lowest)-1].left > v.left {
				lowest = lowest[:len(lowest)-1]
			}
			if v.right <= lowest[len(lowest)-1].right {
				lowest = append(lowest, v)
			}
		}
		lowest = append(lowest, vee{left: 4 * endless, right: -4 * endless}) // and one far to the right
		for i := 1; i < len(lowest)-1; i++ {
			before, v, after := lowest[i-1], lowest[i], lowest[i+1]
			if v.right == before.right || v.left == after.left { // a rival is as near, even in the site's column
				continue
			}
			areas[v.site] += (after.left-v.right-1)>>1 - (v.left-before.right)>>1
			if y == c.lo.Y || y == c.hi.Y { // beyond the box, every row is the same
				areas[v.site] += endless
			}
		}
	}
	if areas = slices.DeleteFunc(areas, func(area int) bool { return area >= endless }); len(areas) == 0 {
		return 0, errAllInfinite
	}
	return slices.Max(areas), nil
}

func part2(c chart) (cells int, _ error) {
	xs, ys := make([]int, len(c.sites)), make([]int, len(c.sites))
	for i, site := range c.sites {
		xs[i], ys[i] = site.X, site.Y
	}
	columns, rows := totals(xs, c.distance), totals(ys, c.distance)
	for _, column := range columns {
		for len(rows) > 0 && column+rows[len(rows)-1] >= c.distance {
			rows = rows[:len(rows)-1]
		}
		cells += len(rows)
	}
	return cells, nil
}

// totals returns, in order, the total distances to some marks from those places on
// a line where that is below a limit.
func totals(marks []int, limit int) (sums []int) {
	slices.Sort(marks)
	n, passed := len(marks), 0
	at := marks[0] - limit/n
	for sum := num.Sum(marks) - n*at; passed < n || sum < limit; at++ {
		if sum < limit {
			sums = append(sums, sum)
		}
		for passed < n && marks[passed] == at {
			passed++
		}
		sum += passed - (n - passed)
	}
	slices.Sort(sums)
	return sums
}
