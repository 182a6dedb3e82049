package cli

import (
	"cmp"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/learn"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
)

// explainTimeout is shorter than the config's, since a plain solver may never finish a real input.
const explainTimeout = 10 * time.Second

func (a *app) explainCommand(f sharedFlags) *cli.Command {
	var e learn.Explain
	return &cli.Command{
		Name:  "explain",
		Usage: "show how a day is solved, step by step",
		Description: `Shows the steps that sleigh's solver takes on an example. It refuses your own input
until the site has accepted your answer. With --variant, it shows the steps that
a solver of yours records with registry.Step.

Examples:
  $ sleigh explain 2023 7
  $ sleigh explain --part 2 --name example-stuck
  $ sleigh explain 2022 9 --output rope.html
  $ sleigh explain --variant default`,
		Flags: []cli.Flag{
			f.year, f.day, f.part, f.example, f.name, f.input, f.param, f.variant,
			countFlag("steps", "show at most `N` steps of a part, the first and the last (default: 50, or 2000 on a page)", 2, 100_000, &e.Steps),
			fileFlag("output", "write `FILE` (.html), a page to step through", &e.Output),
			f.timeout, a.formatFlag(report.Table, report.JSON), f.config,
		},
		Action: func(c *cli.Context) error {
			a.timeout = cmp.Or(a.timeout, new(min(a.project.Timeout, explainTimeout)))
			e.Pipeline, e.Project, e.Embedded, e.Format, e.Console = a.pipeline(), a.project, a.Embedded, a.format, a.console
			e.Planner.AskedPart = true
			return e.Do(c.Context)
		},
	}
}
