package day01

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/registry"
)

// generate plants a pair and a triple, and adds mostly large entries that make no
// other. The values run out at 400 entries.
func generate(r *rand.Rand, size int) string {
	var entries []int
	for !isUnique(entries) {
		a, b, c := invent.Between(r, 1, 1009), invent.Between(r, 1, 900), invent.Between(r, 1, 900)
		entries = []int{a, total - a, b, c, total - b - c}
	}
	for want := min(invent.Count(size, 6, 200), 400); len(entries) < want; {
		entry := invent.Between(r, total/2, total-10)
		if len(entries) < 10 && r.IntN(2) == 0 {
			entry = invent.Between(r, 1, total/2)
		}
		if entries = append(entries, entry); !isUnique(entries) {
			entries = entries[:len(entries)-1]
		}
	}
	invent.Shuffle(r, entries)
	var b strings.Builder
	for _, entry := range entries {
		fmt.Fprintln(&b, entry)
	}
	return b.String()
}

// isUnique reports whether the entries differ, and make one pair and one triple, even if one may be used again.
func isUnique(entries []int) bool {
	r := newReport(entries)
	return fair.Distinct(entries) && len(r.products(2)) == 1 && len(r.products(3)) == 1 && !addsUpWithRepeat(entries)
}

// addsUpWithRepeat reports whether an entry, taken twice, makes the total by itself or with another.
func addsUpWithRepeat(entries []int) bool {
	return slices.ContainsFunc(entries, func(entry int) bool {
		return 2*entry == total || 2*entry < total && slices.Contains(entries, total-2*entry)
	})
}

func isFair(in registry.Input, part int) error {
	entries, err := parse(in)
	return cmp.Or(err,
		fair.Lines(in.Text, 3, `[1-9]\d{0,3}`),
		fair.Want(fair.Distinct(entries), "no entry twice"),
		fair.Want(!addsUpWithRepeat(entries), "no entry that adds up to 2020 when it is used twice"),
		fair.Want(len(newReport(entries).products(part+1)) == 1, "one choice that adds up to 2020"))
}
