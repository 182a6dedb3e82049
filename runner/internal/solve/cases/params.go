package cases

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sleigh/sleigh/registry"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// params returns the params for a solver, as the config and the command line set them. For
// sleigh's solver it refuses a param that the project's day names or counts differently.
func (c Case) params(s catalogue.Solver) (map[string]int, error) {
	params := defaults(s.Params)
	if s.AnyParams && !c.Day.Main().IsReference {
		params = defaults(c.Day.Main().Params)
	}
	for name, value := range c.set {
		if _, ok := params[name]; ok || s.AnyParams {
			params[name] = value
		}
	}
	if !s.IsReference {
		return params, nil
	}
	ours, theirs := defaults(s.Params), defaults(c.Day.Main().Params)
	for _, name := range slices.Sorted(maps.Keys(c.set)) {
		usual, declared := theirs[name]
		switch value, shared := ours[name]; {
		case declared && usual == c.set[name]:
			if shared {
				params[name] = value // it is the real puzzle's, however it is counted
			}
		case !shared:
			return nil, fmt.Errorf("this input sets the param %s, and sleigh's solver has %s", name, cmp.Or(text.Join(slices.Sorted(maps.Keys(ours))), "none"))
		case declared && usual != value:
			return nil, fmt.Errorf("this input sets the param %s, which means something else in sleigh's solver: its default is %d, not %d", name, value, usual)
		}
	}
	return params, nil
}

// Set returns the params that the config or the command line gives, or nil.
func (c Case) Set() map[string]int {
	if len(c.set) == 0 {
		return nil
	}
	return c.set
}

func defaults(declared []registry.Param) map[string]int {
	params := map[string]int{}
	for _, p := range declared {
		params[p.Name] = p.Default
	}
	return params
}

// checkParam holds a value to the day's declaration.
func checkParam(day catalogue.Day, name string, value int) error {
	for _, p := range day.Params() {
		if p.Name == name {
			return p.Check(value)
		}
	}
	if day.AnyParams() {
		return nil
	}
	return unknownParam(name, day)
}

// unknownParam returns the error for a param that none of the days declares.
func unknownParam(name string, days ...catalogue.Day) error {
	var names []string
	for _, day := range days {
		names = slices.AppendSeq(names, maps.Keys(defaults(day.Params())))
	}
	if len(names) == 0 {
		return fmt.Errorf("no param %q: there are none in %s", name, catalogue.Describe(days))
	}
	slices.Sort(names)
	return fmt.Errorf("no param %q in %s; there is %s", name, catalogue.Describe(days), text.Join(slices.Compact(names)))
}
