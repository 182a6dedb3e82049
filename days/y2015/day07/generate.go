package day07

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/registry"
)

// generate wires up rounds that stir the signal of b. None loses a bit, so a depends on all of b.
func generate(r *rand.Rand, size int) string {
	lines := []string{fmt.Sprintf("%d -> b\n", r.IntN(1<<16))}
	drive := func(source ...string) (wire string) {
		wire = wireName(len(lines) + 2)
		lines = append(lines, strings.Join(source, " ")+" -> "+wire+"\n")
		return wire
	}
	x := "b"
	for range invent.Count(size, 1, 75) {
		switch by := invent.Between(r, 1, 15); r.IntN(4) {
		case 0: // rotate by one
			x = drive(drive(drive("1 AND", x), "LSHIFT 15"), "OR", drive(x, "RSHIFT 1"))
		case 1: // rotate by more
			x = drive(drive(x, "LSHIFT", strconv.Itoa(by)), "OR", drive(x, "RSHIFT", strconv.Itoa(16-by)))
		default: // exclusive or with a shifted copy
			y := drive(x, invent.Pick(r, "LSHIFT", "RSHIFT"), strconv.Itoa(by))
			x = drive(drive(x, "OR", y), "AND", drive("NOT", drive(x, "AND", y)))
		}
	}
	x = drive(x, "OR", drive("0"))
	lines = append(lines, x+" -> a\n")
	invent.Shuffle(r, lines)
	return strings.Join(lines, "")
}

func isFair(in registry.Input, _ int) error {
	const wire, shift = `[a-z]+`, ` [LR]SHIFT (?:[1-9]|1[0-5])`
	const source = fair.Number + `|(?:NOT |1 AND )?` + wire + `|` + wire + ` (?:AND|OR) ` + wire + `|` + wire + shift
	c, err := parse(in)
	if err != nil {
		return err
	}
	_, err = c.read(len(c.gates) - 1)
	b := c.number("b")
	return cmp.Or(
		fair.Lines(in.Text, 2, `(?:`+source+`) -> `+wire),
		fair.Want(err == nil, "a signal on every wire"),
		fair.Want(c.gates[b].operation == pass && c.gates[b].a.wire == 0, "a number as the source of wire b"))
}
