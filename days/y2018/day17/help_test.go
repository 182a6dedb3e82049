package day17

import (
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, _ int, mistake string) string {
	veins, _ := parse(in)
	g, wet := survey(veins), 0
	g.pour(springX - g.corner.X)
	if mistake == "top" {
		wet = g.corner.Y
	}
	for p, cell := range g.cells().All() {
		if p.Y > 0 && (cell == flowing || cell == resting) && (mistake != "sides" || p.X > 0 && p.X < g.width-1) {
			wet++
		}
	}
	return strconv.Itoa(wet)
}
