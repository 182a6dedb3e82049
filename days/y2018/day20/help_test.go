package day20

import (
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	var here geom.Point
	var open []geom.Point
	distances, farthest, far := map[geom.Point]int{{}: 0}, 0, 0
	for _, c := range []byte(strings.Trim(in.Text, "^$\n")) {
		switch c {
		case '(':
			open = append(open, here)
		case '|':
			here = open[len(open)-1]
		case ')':
			if mistake != "nested" {
				open = open[:len(open)-1]
			}
		default:
			next := here.Next(geom.Dir(symbols[c].heading))
			_, seen := distances[next]
			if !seen || mistake == "detour" {
				distances[next] = distances[here] + 1
			}
			if d := distances[next]; (!seen || mistake == "once") && (d > 1000 || d == 1000 && mistake != "at-least") {
				far++
			}
			here, farthest = next, max(farthest, distances[next])
		}
	}
	return strconv.Itoa([2]int{farthest, far}[part-1])
}
