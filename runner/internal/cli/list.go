package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/list"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
)

func (a *app) listCommand(f sharedFlags) *cli.Command {
	return &cli.Command{
		Name:  "list",
		Usage: "show the days with their variants, inputs, known answers and guesses",
		Description: `Each * after an input's name is a known answer. The answers that you sent to the
site are shown for unsolved parts, or for both parts if you select one day.

Examples:
  $ sleigh list
  $ sleigh list 2022 9
  $ sleigh list --year 2024 --format json`,
		Flags: []cli.Flag{f.year, f.day, f.part, f.all, a.formatFlag(report.Table, report.JSON, report.Plain, report.Markdown), f.config},
		Action: func(c *cli.Context) error {
			return list.Job{Pipeline: a.pipeline(), Project: a.project, Site: a.access(), Format: a.format, Console: a.console}.Do(c.Context)
		},
	}
}
