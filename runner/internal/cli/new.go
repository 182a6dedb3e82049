package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
)

func (a *app) newCommand(f sharedFlags) *cli.Command {
	var wait bool
	return &cli.Command{
		Name:  "new",
		Usage: "start a day: a solver to fill in, the example and your input",
		Description: `Writes a solver to fill in and its test, in days/yYYYY/dayDD. Other commands then
take that day when you name none. If you are logged in, it also gets your input,
and guesses the example and its answer from the page.

During the event, the day defaults to today's.

Examples:
  $ sleigh new
  $ sleigh new --wait
  $ sleigh new 2023 4`,
		Flags: []cli.Flag{f.year, f.day, boolFlag("wait", "count down to the next unlock, then start that day", &wait), f.config},
		Action: func(c *cli.Context) error {
			return jobs.New{Project: a.project, Selector: a.pipeline().Selector, Site: a.access(), Supply: a.downloader(), Console: a.console, Wait: wait}.Do(c.Context)
		},
	}
}
