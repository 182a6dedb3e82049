package day02

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/y2019/internal/asm"
	"github.com/sleigh/sleigh/days/y2019/internal/intcode"
	"github.com/sleigh/sleigh/registry"
)

// generate writes a chain of sums and products. Every size is long enough for any
// noun to be an address, and the chain stops growing at size 1000.
func generate(r *rand.Rand, size int) string {
	text, _ := inventChain(r, invent.Count(min(size, 1000), 20, 30))
	return text
}

// inventChain also returns the pair that gives the usual target.
func inventChain(r *rand.Rand, links int) (text string, pair int) {
	noun, verb := invent.Between(r, 13, choices-1), r.IntN(choices)
	source, value := []string{"+3 = +0 + +0; x = +1 * c+5; x = x * c+5; x = x * c+5"}, 125*noun
	for range links {
		if c := invent.Between(r, 1, 5); r.IntN(2) == 0 && value*c < usualTarget/2 {
			source, value = append(source, fmt.Sprintf("x = c+%d * x", c)), value*c
		} else {
			source, value = append(source, fmt.Sprintf("x += c+%d", c)), value+c
		}
	}
	source = append(source, "x += +2; +0 = x + rest; halt; var x; c: data 0 1 2 3 4 5", asm.Data("rest", usualTarget-value-verb))
	return asm.Assemble(source...), choices*noun + verb
}

func isFair(in registry.Input, part int) error {
	c, err := parse(in)
	if err := cmp.Or(err, fair.Lines(in.Text, 1, `1,0,0,3(,`+fair.Number+`){96,}`)); err != nil {
		return err
	}
	if !isStraight(c.program.Code) {
		return fair.Want(false, "only sums and products of its own words, which leave later instructions alone")
	}
	if part == 1 {
		return nil
	}
	pair, _ := part2(c)
	_, before := c.find(0, pair)
	_, after := c.find(pair+1, pairs)
	return fair.Want(before != nil && after != nil, "one pair that gives the target")
}

func isStraight(code []int) bool {
	end := 0
	for end+4 < len(code) && (code[end] == intcode.Add || code[end] == intcode.Multiply) {
		end += 4
	}
	for at := 0; at < end; at += 4 {
		if written := code[at+3]; slices.Max(code[at+1:at+4]) >= len(code) || at+3 < written && written <= end {
			return false
		}
	}
	return code[end] == intcode.Halt
}
