package cli

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
)

func (a *app) generateCommand(f sharedFlags) *cli.Command {
	var size int
	return &cli.Command{
		Name:  "generate",
		Usage: "print an invented input, which may be published",
		Description: `Size 1 is the smallest valid input, and 100 is like a real one. 1000 is ten times
that, if the puzzle allows. The same release, seed and size give the same text.

Examples:
  $ sleigh generate --year 2022 --day 9
  $ sleigh generate --year 2024 --day 10 --seed 7 --size 5 > inputs/2024/10.example-small.txt`,
		Flags: []cli.Flag{
			f.year, f.day, f.seed,
			parsedFlag("size", "make an input of size `N`, from 1 to 10000 (default: 100)", parseSize, &size),
			f.config,
		},
		Action: func(c *cli.Context) error {
			return jobs.Generate{Pipeline: a.pipeline(), Seed: a.seedOrOne(), Size: cmp.Or(size, 100), Console: a.console}.Do(c.Context)
		},
	}
}
