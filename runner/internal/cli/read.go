package cli

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) readCommand(f sharedFlags) *cli.Command {
	var r jobs.Read
	return &cli.Command{
		Name:  "read",
		Usage: "show a puzzle, or save one of its code blocks as an example",
		Description: `Shows the parts that are open to you. The page is cached outside the repository.

` + whichDay + `

Examples:
  $ sleigh read --year 2022 --day 9
  $ sleigh read --part 2
  $ sleigh read --blocks
  $ sleigh read --save 1`,
		Flags: []cli.Flag{
			f.year, f.day, f.part,
			boolFlag("refresh", "download the page again", &r.Refresh),
			boolFlag("blocks", "list the page's code blocks, with their numbers", &r.Blocks),
			parsedFlag("save", "save the block with that `NUMBER` as the day's next example", parseBlock, &r.Save),
			valueFlag("name", "with --save, call the example `NAME`, which begins with \"example\"", func(s string) error {
				name, err := puzzle.ParseName(s)
				if err == nil && !name.IsExample() {
					err = fmt.Errorf("want a name that begins with \"example\", got %q", s)
				}
				return once(&r.Name, name, err)
			}),
			boolFlag("force", "with --name, replace that example", &r.Force),
			f.config,
		},
		Action: func(c *cli.Context) error {
			if r.Save != 0 && r.Blocks || r.Save == 0 && r.Name != "" || r.Force && r.Name == "" {
				return exit.Usage.Errorf("--force goes with --name, and --name with --save, which does not go with --blocks")
			}
			id, err := a.pipeline().Selector.Puzzle(c.Context, "read")
			if err != nil {
				return err
			}
			r.Project, r.Site, r.Console, r.Part = a.project, a.access(), a.console, a.Part
			return r.Do(c.Context, id)
		},
	}
}
