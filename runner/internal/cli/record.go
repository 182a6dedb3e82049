package cli

import (
	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
)

func (a *app) recordCommand(f sharedFlags) *cli.Command {
	var force, fromSite bool
	return &cli.Command{
		Name:  "record",
		Usage: "save answers as known, in config.toml",
		Description: `Saves what your solvers give now, or with --from-site what the site has accepted.
A solver's answer is marked as not yet accepted, and does not count as a star.

` + whichDay + `

Examples:
  $ sleigh record --year 2022 --day 9
  $ sleigh record --year 2022 --day 9 --example --part 1
  $ sleigh record --all --from-site`,
		Flags: []cli.Flag{
			f.year, f.day, f.part, f.all,
			boolFlag("from-site", "import the answers that the site has accepted", &fromSite),
			boolFlag("force", "replace known answers that differ, and save those that are ruled out", &force),
			f.example, f.name, f.variant, f.timeout, f.inProcess, f.config,
		},
		Action: func(c *cli.Context) error {
			r := jobs.Record{Pipeline: a.pipeline(), Project: a.project, Site: a.access(), Console: a.console, Force: force}
			if fromSite {
				return r.FromSite(c.Context)
			}
			r.Planner.AskedPart, r.Judge.BuildsReference = true, !force
			return r.Do(c.Context)
		},
	}
}
