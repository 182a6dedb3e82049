// Package registry is the contract between a day's solver and the runner.
//
// A day is a package that calls [Register] from init. It parses an [Input] and
// returns answers; files, timing, checking and output are the runner's job.
//
// A solver may describe each thing that it does with [Step]. The explain command shows
// those steps. They also serve as debug prints that are silent on real inputs and in benchmarks.
package registry

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

var registered struct {
	sync.Mutex
	days []*Day // in order of year and day
}

// Register makes a day known to the runner. It panics if the day is malformed
// or already registered.
func Register(day Day) {
	if err := day.validate(); err != nil {
		panic(fmt.Sprintf("registry: %d day %d: %v", day.Year, day.Day, err))
	}
	registered.Lock()
	defer registered.Unlock()
	i, found := slices.BinarySearchFunc(registered.days, &day, func(a, b *Day) int {
		return cmp.Or(cmp.Compare(a.Year, b.Year), cmp.Compare(a.Day, b.Day))
	})
	if found {
		panic(fmt.Sprintf("registry: %d day %d is registered twice", day.Year, day.Day))
	}
	registered.days = slices.Insert(registered.days, i, &day)
}

// Days returns the registered days in order of year and day.
func Days() []Day {
	registered.Lock()
	defer registered.Unlock()
	days := make([]Day, len(registered.days))
	for i, day := range registered.days {
		days[i] = *day
	}
	return days
}
