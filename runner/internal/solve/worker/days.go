package worker

import (
	"fmt"
	"sync"

	"github.com/sleigh/sleigh/registry"
)

// Registered describes the days of this executable, in order.
func Registered() (days []Day) {
	for _, day := range registry.Days() {
		d := Day{
			Year: day.Year, Day: day.Day, Title: day.Title, Params: day.Params,
			Draws: day.Draw != nil, Generates: day.Generate != nil, KnowsFair: day.Fair != nil, Helps: day.Help != "",
		}
		for _, v := range variants(day) {
			d.Variants = append(d.Variants, Variant{v.Name, v.Solver.NumParts(), v.Solver.OnePass(), v.ExamplesOnly})
		}
		days = append(days, d)
	}
	return days
}

func variants(day registry.Day) []registry.Variant {
	return append([]registry.Variant{{Solver: day.Solver}}, day.Variants...)
}

func (t Task) input() registry.Input { return registry.NewInput(t.Text, t.Params) }

// allDays copies the registry once, and not for each request.
var allDays = sync.OnceValue(registry.Days)

func (t Task) day() registry.Day {
	for _, day := range allDays() {
		if day.Year == t.Year && day.Day == t.Day {
			return day
		}
	}
	panic(fmt.Sprintf("%d day %d is not registered in the worker", t.Year, t.Day))
}

func (t Task) solver() registry.Solver {
	for _, v := range variants(t.day()) {
		if v.Name == t.Variant {
			return v.Solver
		}
	}
	panic(fmt.Sprintf("%d day %d has no variant %q in the worker", t.Year, t.Day, t.Variant))
}
