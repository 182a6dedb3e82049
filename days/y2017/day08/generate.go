package day08

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// generate keeps track of the registers, so that many comparisons are close calls.
func generate(r *rand.Rand, size int) string {
	names := invent.Distinct(min(26, invent.Side(size, 2, 26)), func(int) string {
		return invent.Word(r, "abcdefghijklmnopqrstuvwxyz", invent.Between(r, 1, 3))
	})
	for {
		var b strings.Builder
		values := make([]int, len(names))
		for range invent.Count(size, 3, 1000) {
			target, tested, sign := r.IntN(len(names)), r.IntN(len(names)), invent.Pick(r, "<=", ">=", "==", "!=", "<", ">")
			amount, bound := invent.Between(r, -999, 999), values[tested]+invent.Pick(r, 0, invent.Between(r, -9, 9))
			lower := r.IntN(2)
			fmt.Fprintln(&b, names[target], [2]string{"inc", "dec"}[lower], amount, "if", names[tested], sign, bound)
			if readComparison(scan.New(sign))[1+cmp.Compare(values[tested], bound)] {
				values[target] += (1 - 2*lower) * amount
			}
		}
		if slices.Max(values) > 0 {
			return b.String()
		}
	}
}

func isFair(in registry.Input, _ int) error {
	p, err := parse(in)
	if err != nil {
		return err
	}
	atEnd, _, _ := solve(p)
	const number = `-?` + fair.Number
	return cmp.Or(
		fair.Lines(in.Text, 1, `[a-z]+ (?:inc|dec) `+number+` if [a-z]+ (?:[<>]=?|[=!]=) `+number),
		fair.Want(atEnd > 0, "a register that ends above 0"))
}
