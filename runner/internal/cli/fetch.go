package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) fetchCommand(f sharedFlags) *cli.Command {
	var force, wait bool
	var output string
	return &cli.Command{
		Name:  "fetch",
		Usage: "download your inputs",
		Description: `Downloads each input once, to inputs/YYYY/DD.txt. The day needs no solver.

` + whichDay + `

Examples:
  $ sleigh fetch --year 2022 --day 9
  $ sleigh fetch --all
  $ sleigh fetch --wait
  $ sleigh fetch --year 2022 --day 9 --output input.txt
  AOC_SESSION=... $ sleigh fetch --year 2022 --day 9 --name work`,
		Flags: []cli.Flag{
			f.year, f.day, f.all, f.name,
			boolFlag("force", "download again, and replace the file", &force),
			boolFlag("wait", "count down to the next unlock, then download", &wait),
			fileFlag("output", "write one day's input to `FILE` instead; - is standard output", &output),
			f.config,
		},
		Action: func(c *cli.Context) error {
			name, err := a.AccountInput()
			if err != nil {
				return err
			}
			ids, err := a.pipeline().Selector.ToFetch(c.Context, wait)
			if err != nil {
				return err
			}
			d := a.downloader()
			if output == "" {
				return d.Fetch(c.Context, ids, name, force).Err()
			}
			if a.Name != "" {
				return exit.Usage.Errorf("give only one of --name and --output")
			}
			if err := puzzle.RequireOne(ids, "--output"); err != nil {
				return err
			}
			return d.To(c.Context, ids[0], output, force)
		},
	}
}
