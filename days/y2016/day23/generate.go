package day23

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/y2016/internal/assembunny"
	"github.com/sleigh/sleigh/registry"
)

// generate squares the number of eggs and adds to that. One line of each later piece is in
// disguise, until a tgl before it puts that right. A last tgl may miss the program, or spoil a jump.
func generate(r *rand.Rand, size int) string {
	disguises := map[string][]string{"inc": {"dec", "tgl"}, "dec": {"inc"}, "cpy": {"jnz"}} // what tgl turns into each
	lines := append([]string{"cpy a b", "cpy a d"}, assembunny.Multiplication(r, "b", "inc", "a", "dec")...)
	for range invent.Count(size, 1, 3) {
		piece := assembunny.Arithmetic(r, min(2+size, 99))
		at := r.IntN(len(piece))
		if ops := disguises[piece[at][:3]]; ops != nil {
			piece[at] = invent.Pick(r, ops...) + piece[at][3:]
		} else {
			at = -len(lines) - 2 - r.IntN(3) // before the first line
		}
		lines = append(append(lines, fmt.Sprintf("cpy %d c", at+1), "tgl c"), piece...)
	}
	lines = append(lines, fmt.Sprintf("cpy %d c", invent.Between(r, 1, 4)), "tgl c", "jnz 1 2", "inc a")
	return strings.Join(lines, "\n") + "\n"
}

func isFair(in registry.Input, _ int) error { return assembunny.Fair(in.Text, assembunny.WithTgl) }
