package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/diagnose"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
)

func (a *app) diagnoseCommand(f sharedFlags) *cli.Command {
	var d diagnose.Job
	return &cli.Command{
		Name:  "diagnose",
		Usage: "find a small input on which your solver is wrong, and why",
		Description: `Compares your solver with sleigh's, on your own input and on generated ones. It
cuts down an input that fails, and shows the rule that you break, the nearest
input that passes, and the right steps. It never shows the answer to your input.

If your solver is too slow, it tells how the time grows. If there is no solver to
compare with, it tells what your input has that the examples lack.

Exit status: 0 if the two agree; 1 if yours is wrong or too slow, or if too
little could be compared.

Examples:
  $ sleigh diagnose --year 2022 --day 9
  $ sleigh diagnose --year 2022 --day 9 --part 2 --save example-stuck
  $ sleigh diagnose --against plain`,
		Flags: []cli.Flag{
			f.year, f.day, f.part, f.variant,
			textFlag("against", "take the solver called `NAME` to be right (default: reference)", &d.Against),
			durationFlag("time", "search for `DURATION`, after trying your input (default: 10s)", &d.Budget),
			f.seed,
			parsedFlag("save", "keep what it finds, with its answer, as the input `NAME`", puzzle.ParseName, &d.Save),
			f.name, f.input, f.timeout, a.formatFlag(report.Table, report.JSON), f.config,
		},
		Action: func(c *cli.Context) error {
			d.Pipeline, d.Project, d.Embedded, d.Seed, d.Format, d.Console = a.pipeline(), a.project, a.Embedded, a.seedOrOne(), a.format, a.console
			return d.Do(c.Context)
		},
	}
}
