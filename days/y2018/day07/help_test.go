package day07

import (
	"slices"
	"strconv"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/registry"
)

func TestHelp(t *testing.T) { daytest.New(t).Helps(mistaken) }

func mistaken(in registry.Input, part int, mistake string) string {
	p, _ := parse(in)
	var ready, order []byte
	var jobs []job
	now, done, queued := 0, uint32(0), uint32(0)
	for done != p.steps {
		letters := alphabet
		if mistake == "first-steps" && done == 0 {
			letters = in.Text
		}
		for _, letter := range []byte(letters) {
			if step := letter - 'A'; p.steps&^queued>>step&1 != 0 && (p.needs[step]&^done == 0 || mistake == "all-needs" && p.needs[step]&done != 0) {
				ready, queued = append(ready, letter), queued|1<<step
			}
		}
		if mistake != "newly-ready" && letters == alphabet {
			slices.Sort(ready)
		}
		for ; len(ready) > 0 && (len(jobs) < [2]int{1, 5}[part-1] || mistake == "five"); ready = ready[1:] {
			jobs, order = append(jobs, job{int(ready[0] - 'A'), now + 61 + int(ready[0]-'A')}), append(order, ready[0])
		}
		slices.SortFunc(jobs, func(a, b job) int { return a.end - b.end })
		if now == jobs[0].end && mistake == "same-second" {
			jobs[0].end++
		}
		now, done, jobs = jobs[0].end, done|1<<jobs[0].step, jobs[1:]
	}
	return [2]string{string(order), strconv.Itoa(now)}[part-1]
}
