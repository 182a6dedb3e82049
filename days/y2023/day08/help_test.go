package day08

import (
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	n, _ := parse(in)
	meeting := 1
	for at, name := range n.names {
		starts := name == "AAA" || part == 2 && name[2] == 'A' || mistake == "ends-in-a" && strings.Contains(name, "A")
		if mistake == "start" {
			starts = at == 0
		}
		if !starts {
			continue
		}
		steps := 0
		for ; !endsInZ(n.names[at]) && (mistake != "ends-in-z" || !strings.Contains(n.names[at], "Z")); steps++ {
			at = int(n.exits[at][n.turns[steps%len(n.turns)]])
		}
		if mistake == "product" {
			meeting *= steps
		} else {
			meeting, _ = num.LCM(meeting, steps)
		}
	}
	return strconv.Itoa(meeting)
}
