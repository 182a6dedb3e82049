package cases

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A Choice is what the command line asks of the selected days.
type Choice struct {
	Part    int // 0 for all
	Example bool
	Name    puzzle.Name
	Files   []string       // "-" is standard input
	Params  map[string]int // these win over the config's
	Variant string
}

// TakesMain reports whether the choice leaves the user's own input selected.
func (c Choice) TakesMain() bool {
	return !c.Example && len(c.Files) == 0 && (c.Name == "" || c.Name == puzzle.Main)
}

// AccountInput returns the chosen input, which the site must know.
func (c Choice) AccountInput() (puzzle.Name, error) {
	if c.Example || c.Name.IsExample() {
		return "", exit.Usage.Errorf("the site knows only real inputs, and names that begin with \"example\" are for examples, which get committed")
	}
	return cmp.Or(c.Name, puzzle.Main), nil
}

// CheckInputs refuses ways to choose inputs that do not go together.
func (c Choice) CheckInputs(ids []puzzle.ID) error {
	if c.Example && c.Name != "" || len(c.Files) > 0 && (c.Example || c.Name != "") {
		return exit.Usage.Errorf("give only one of --example, --name and --input")
	}
	if len(c.Files) > 0 {
		return puzzle.RequireOne(ids, "--input")
	}
	return nil
}

// Check is CheckInputs, and refuses a variant or param that none of the days has.
func (c Choice) Check(days []catalogue.Day) error {
	if err := c.CheckInputs(catalogue.IDs(days)); err != nil {
		return err
	}
	if c.Variant != "" {
		if err := RequireVariant(days, c.Variant); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Params)) {
		if !slices.ContainsFunc(days, func(day catalogue.Day) bool { return takes(day, name) }) {
			return exit.Usage.Errorf("--param: %w", unknownParam(name, days...))
		}
	}
	return nil
}

// RequireVariant refuses a name that none of the days has a solver of.
func RequireVariant(days []catalogue.Day, name string) error {
	var names []string
	for _, day := range days {
		if _, ok := day.Solver(name); ok {
			return nil
		}
		for _, s := range day.Solvers {
			names = append(names, s.Name)
		}
	}
	slices.Sort(names)
	why := ""
	if name == catalogue.Reference {
		why = ", which sleigh has no solver for"
	}
	return exit.Usage.Errorf("no variant %q in %s%s; there is %s", name, catalogue.Describe(days), why, text.Join(slices.Compact(names)))
}

func takes(day catalogue.Day, param string) bool {
	_, declared := defaults(day.Params())[param]
	return declared || day.AnyParams()
}
