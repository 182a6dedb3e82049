package cli

import (
	"context"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
	"github.com/sleigh/sleigh/runner/internal/jobs/watch"
	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/solve"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

func (a *app) runCommand(f sharedFlags) *cli.Command {
	return &cli.Command{
		Name:  "run",
		Usage: "solve, time each part and check against known answers",
		Description: `Solves your own input, inputs/YYYY/DD.txt. If that file is missing and you are
logged in, it downloads it. Otherwise it runs the day's examples.

If you name no day, it takes the one that you last started or watched. Failing
that, it takes your latest day.

With --watch, the key s submits, r runs again, d diagnoses, h gives a hint and
q quits.

Examples:
  $ sleigh run --day 9
  $ sleigh run 2022 9
  $ sleigh run --all
  $ sleigh run --year 2022 --day 9 --example --variant plain
  $ sleigh run --year 2022 --day 9 --input moves.txt --param knots=5 --format plain
  $ sleigh run --year 2022 --day 9 --variant reference
  $ sleigh run --watch`,
		Flags: []cli.Flag{
			f.year, f.day, f.part, f.all, f.example, f.name, f.input, f.param, f.variant, f.timeout, f.inProcess, f.resultFormat, f.config,
			boolFlag("watch", "rebuild and run again on every save, the examples first", &a.watching),
		},
		Action: func(c *cli.Context) error {
			if a.watching {
				return a.watch(c.Context)
			}
			p := a.pipeline()
			p.Judge.Echo = true
			return jobs.Run{Pipeline: p, Project: a.project, Supply: a.downloader(), Format: a.format, Console: a.console}.Do(c.Context)
		},
	}
}

func (a *app) watch(ctx context.Context) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // a closed terminal is no reason to litter
	defer stop()
	if _, err := workspace.RequireModule(a.project.ConfigPath, a.console.Command); err != nil && len(a.project.Programs) == 0 {
		return err
	}
	open := func() (solve.Pipeline, *project.Project, error) {
		opened, err := project.Open(a.config, a.Getenv, a.Embedded)
		if err != nil {
			return solve.Pipeline{}, nil, err
		}
		a.project = opened
		return a.pipeline(), opened, nil
	}
	w := watch.Job{Open: open, Forget: a.builders.Forget, TempDir: a.supervisor.TempDir, Submit: a.submit, Supply: a.downloader(), Format: a.format, Stdin: a.Stdin, Console: a.console, Now: a.Now}
	return w.Do(ctx)
}
