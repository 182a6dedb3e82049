package diagnose

import (
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// advise lists the ways to go on. input is the flags that select the finding, or "".
func (d Job) advise(r result, input string) (next []advice) {
	day, variant := r.day, ""
	if d.Planner.Variant != "" {
		variant = " --variant " + d.Planner.Variant
	}
	command := func(name, flags string) string {
		if d.Project.Named {
			flags += " --config " + text.ShellWord(text.Path(d.Project.ConfigPath))
		}
		return fmt.Sprintf("%s %s %s%s", d.Console.Command, name, day.Flags(), flags)
	}
	if f := r.finding; input != "" {
		input = " " + input
		part := fmt.Sprint(" --part ", f.part)
		commands := []string{command("run", input+part+variant)}
		ours, _ := day.Solver(catalogue.Reference)
		switch {
		case r.withheld: // a picture may show the answer
		case day.Main().Draws:
			commands = append(commands, command("show", input))
		case ours.Draws:
			commands = append(commands, command("show", input+" --variant reference"))
		}
		if r.working.Taken > 0 && r.against == catalogue.Reference {
			commands = append(commands, command("explain", input+part))
		}
		next = append(next, advice{"To see it again", commands})
	}
	if m := r.slowness; m != nil && m.hints {
		part := fmt.Sprint(" --part ", m.part)
		if r.oneRun {
			part = ""
		}
		next = append(next, advice{"For a hint at a quicker way", []string{command("hint", part)}})
	}
	suspect, _ := day.Solver(r.suspect)
	other := slices.IndexFunc(day.Solvers, func(s catalogue.Solver) bool { return !s.Is(suspect) && s.Name != r.against })
	switch {
	case !r.alone:
	case other >= 0:
		next = append(next, advice{"To compare it with " + day.Solvers[other].Name,
			[]string{command("diagnose", variant+" --against "+day.Solvers[other].Name)}})
	case r.against == "":
		next = append(next, advice{"With a second solver, however slow, it can find a small input on which the two differ. Add a variant called plain, and run",
			[]string{command("diagnose", variant+" --against plain")}})
	}
	return next
}
