package cli

import (
	"errors"
	"net/url"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/report"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) reportCommand(f sharedFlags) *cli.Command {
	var r report.Job
	return &cli.Command{
		Name:  "report",
		Usage: "write a web page of your stars, times and pictures, or tiles for a README",
		Description: `Times your solvers and writes one file, which needs no network and holds no
input and no answer. A day that fails is marked, and does not fail the command.

Examples:
  $ sleigh report --output index.html
  $ sleigh report --year 2024 --output tiles.svg`,
		Flags: []cli.Flag{
			fileFlag("output", "write `FILE`: a page (.html) or a year's tiles (.svg)", &r.Output),
			yearFlag("show only `YEAR`", &r.Year),
			f.name,
			textFlag("title", "put `TEXT` at the top", &r.Title),
			valueFlag("source", "the `URL` of the config's folder, for links to your code (default: the remote origin, if on GitHub)", func(s string) error {
				u, err := url.Parse(s)
				if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Host == "" || u.User != nil {
					return errors.New("want an address that begins with https:// and holds no login")
				}
				return once(&r.Source, u.String(), nil)
			}),
			durationFlag("time", "spend `DURATION` on each input (default: 100ms)", &r.Budget),
			f.timeout, f.config,
		},
		Action: func(c *cli.Context) (err error) {
			if r.Name, err = a.AccountInput(); err != nil {
				return exit.Usage.Errorf("--name: examples earn no stars")
			}
			r.Pipeline, r.Project, r.Console = a.pipeline(), a.project, a.console
			return r.Do(c.Context)
		},
	}
}
