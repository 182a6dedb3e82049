package day07

import (
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	c, _ := parse(in)
	wireB := c.number("b")
	known, named := map[int32]int{}, c.wires.Names()
	var signal func(o operand, user int32) int
	signal = func(o operand, user int32) int {
		late := strings.Index(in.Text, "-> "+named[o.wire]) > strings.Index(in.Text, "-> "+named[user])
		if value, ok := known[o.wire]; ok {
			return value
		} else if o.wire == 0 || mistake == "order" && late {
			return int(o.constant)
		}
		g := c.gates[o.wire]
		a, b := signal(g.a, o.wire), signal(g.b, o.wire)
		if mistake == "number-input" && g.operation == and && g.a.wire == 0 {
			a = 0
		}
		value := [...]int{and: a & b, a | b, a << (b & 15), a >> (b & 15), ^a, a}[g.operation]
		if (mistake != "not" || g.operation != not) && (mistake != "shift" || g.operation != leftShift) {
			value &= 0xffff
		}
		known[o.wire] = value
		return value
	}
	a := signal(operand{wire: output}, output)
	if part == 2 {
		if delete(known, output); mistake != "reset" {
			clear(known)
		}
		known[wireB] = a
		a = signal(operand{wire: output}, output)
	}
	return strconv.Itoa(a)
}
