package day04

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/registry"
)

// generate invents logs until one has a single answer to each part. Above the real size
// only the nights grow in number, since more guards would nearly always tie.
func generate(r *rand.Rand, size int) string {
	for {
		text := inventLog(r, size)
		guards, _ := parse(registry.NewInput(text, nil))
		if isClear(guards, 1) && isClear(guards, 2) {
			return text
		}
	}
}

func inventLog(r *rand.Rand, size int) string {
	ids := invent.Distinct(invent.Count(min(size, 100), 2, 22), func(int) int { return invent.Between(r, 10, 3499) })
	var lines []string
	for night := range invent.Count(size, 3, 260) {
		write := func(minute int, event string) {
			at := time.Date(1518, time.February, 26+night, 0, minute, 0, 0, time.UTC)
			lines = append(lines, at.Format("[2006-01-02 15:04] ")+event+"\n")
		}
		start := invent.Between(r, -14, 4)
		write(start, fmt.Sprintf("Guard #%d begins shift", invent.Pick(r, ids...)))
		minutes := invent.Distinct(2*r.IntN(4), func(int) int { return invent.Between(r, max(0, start+1), 59) })
		slices.Sort(minutes)
		for i, minute := range minutes {
			write(minute, [2]string{"falls asleep", "wakes up"}[i%2])
		}
	}
	invent.Shuffle(r, lines)
	return strings.Join(lines, "")
}

// isClear reports whether a part has one best guard, who has one best minute.
func isClear(guards []*guard, part int) bool {
	score := [...]func(*guard) int{1: (*guard).total, 2: (*guard).peak}[part]
	top, rivals := best(guards, score), 0
	for _, g := range guards {
		if score(g) == score(top) {
			rivals++
		}
	}
	return rivals == 1 && !slices.Contains(top.asleep[top.sleepiestMinute()+1:], top.peak())
}

func isFair(in registry.Input, part int) error {
	guards, err := parse(in)
	if err != nil {
		return err
	}
	var stamps []string
	for line := range strings.Lines(in.Text) {
		stamp, _, _ := strings.Cut(line, "]")
		stamps = append(stamps, stamp)
	}
	return cmp.Or(
		fair.Lines(in.Text, 3, `\[\d{4}-\d\d-\d\d (?:23|00):\d\d\] (?:Guard #[1-9]\d* begins shift|falls asleep|wakes up)`),
		fair.Want(fair.Distinct(stamps), "no two records at one time"),
		fair.Want(isClear(guards, part), "no tie for the guard or the minute"))
}
