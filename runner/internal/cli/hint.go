package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/learn"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) hintCommand(f sharedFlags) *cli.Command {
	var level int
	var source bool
	return &cli.Command{
		Name:  "hint",
		Usage: "give the next hint for a part",
		Description: `A part has three hints: a question, the name of the idea, and an outline. Each call
gives one more, by default for the first part that you have not solved. A language
model wrote the hints.

` + whichDay + `

Examples:
  $ sleigh hint
  $ sleigh hint 2020 13 --part 2
  $ sleigh hint --level 1
  $ sleigh hint 2020 13 --source`,
		Flags: []cli.Flag{
			f.year, f.day, f.part,
			countFlag("level", "give the hints up to `LEVEL` 1, 2 or 3", 1, 3, &level),
			boolFlag("source", "print sleigh's solver of both parts instead", &source),
			a.formatFlag(report.Table, report.JSON), f.config,
		},
		Action: func(c *cli.Context) error {
			p := a.pipeline()
			if source && (level != 0 || a.Part != 0 || a.format == report.JSON) {
				return exit.Usage.Errorf("--source prints the whole day as Go, so it does not go with --level, --part or --format json")
			}
			id, err := p.Selector.Puzzle(c.Context, "hint")
			if err != nil {
				return err
			}
			if source {
				return learn.Source{Catalogue: p.Catalogue, Embedded: a.Embedded, Console: a.console}.Do(c.Context, id)
			}
			return learn.Hint{Pipeline: p, Project: a.project, Level: level, Format: a.format, Console: a.console}.Do(c.Context, id)
		},
	}
}
