package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
)

func (a *app) exampleCommand(f sharedFlags) *cli.Command {
	var block int
	return &cli.Command{
		Name:  "example",
		Usage: "take the example and its answer from the page, or pick another block",
		Description: `Guesses which block of the page is the example, and what its answer is. new and
submit do this by themselves. The config marks the answer as a guess, so you get
only a warning if your solver disagrees.

Examples:
  $ sleigh example
  $ sleigh example --block 3
  $ sleigh example --block 1 --part 2`,
		Flags: []cli.Flag{
			f.year, f.day, f.part, parsedFlag("block", "take the block with that `NUMBER`; read --blocks lists them", parseBlock, &block), f.config,
		},
		Action: func(c *cli.Context) error {
			id, err := a.pipeline().Selector.Puzzle(c.Context, "example")
			if err != nil {
				return err
			}
			return jobs.Example{Project: a.project, Site: a.access(), Console: a.console, Part: a.Part, Block: block}.Do(c.Context, id)
		},
	}
}
