package day02

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	c, _ := parse(in)
	if part == 1 {
		if mistake == "alarm" {
			c.noun, c.verb = 0, 0
		}
		result, _ := c.result(c.noun, c.verb)
		return strconv.Itoa(result)
	}
	pair, _ := c.find(0, pairs)
	if mistake == "ninety-nine" && max(pair/100, pair%100) == 99 {
		return "none"
	}
	if mistake == "small-verb" {
		return fmt.Sprintf("%d%d", pair/100, pair%100)
	}
	return strconv.Itoa(pair)
}
