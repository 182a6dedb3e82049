package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
)

func (a *app) showCommand(f sharedFlags) *cli.Command {
	var output string
	var scale int
	return &cli.Command{
		Name:  "show",
		Usage: "draw a day's input and solution",
		Description: `Draws your own input, or the day's first example if you have none. list marks the
days that have a picture.

If you name no day, it takes the one that you last started or watched. Failing
that, it takes the latest day that has a picture.

Examples:
  $ sleigh show --year 2024 --day 10
  $ sleigh show --year 2024 --day 10 --name example-full --output trails.png
  $ sleigh show --year 2022 --day 9 --name example-full --output rope.gif`,
		Flags: []cli.Flag{
			f.year, f.day, f.example, f.name, f.input, f.param,
			fileFlag("output", "write `FILE`: a still (.png) or an animation (.gif)", &output),
			countFlag("scale", "make the image `N` times as large, up to 8", 1, 8, &scale),
			f.variant, f.timeout, f.inProcess, f.config,
		},
		Action: func(c *cli.Context) error {
			return jobs.Show{Pipeline: a.pipeline(), Project: a.project, Supply: a.downloader(), Output: output, Scale: scale, Console: a.console}.Do(c.Context)
		},
	}
}
