package cli

import (
	"context"
	"errors"
	"io"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs"
	"github.com/sleigh/sleigh/runner/internal/jobs/adopt"
	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) initCommand() *cli.Command {
	var folder, modulePath, source string
	var year int
	var yes bool
	return &cli.Command{
		Name:      "init",
		Usage:     "adopt a repository of solutions in any language, or start a Go module",
		ArgsUsage: "DIR",
		Description: `If DIR holds solutions, init asks, and then tries them in a copy. It writes a
config.toml that runs them unchanged, and copies their inputs to inputs/.

Otherwise, or with --module or --source, it makes a Go module that uses sleigh as
a library. It never overwrites a file.

Examples:
  $ sleigh init .
  $ sleigh init . --year 2022 --yes
  $ sleigh init ../advent
  $ sleigh init --module github.com/you/advent --source ~/src/sleigh advent`,
		Flags: []cli.Flag{
			valueFlag("module", "the module's `PATH`, by default example.com/ and the folder's name", func(s string) error { return once(&modulePath, s, nil) }),
			fileFlag("source", "depend on the clone of sleigh in `DIR`, and not on a release", &source),
			yearFlag("the `YEAR` of solutions whose paths have none; if there are several years, the one to try", &year),
			boolFlag("yes", "run the solutions without asking", &yes),
		},
		Action: a.withArguments(func(_ *cli.Context, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return exit.Usage.Errorf("init takes one folder, such as . for the solutions here, or ../advent for a new module")
			}
			return once(&folder, args[0], nil)
		}, func(c *cli.Context) error {
			if modulePath == "" && source == "" {
				if err := a.adopt(c.Context, folder, year, yes); !errors.Is(err, adopt.ErrNoSolutions) {
					return err
				}
			}
			if year != 0 {
				return exit.Usage.Errorf("--year is for adopting the solutions in a folder, whose paths have the day's number in them; it does not go with a new module")
			}
			return jobs.Init{Folder: folder, Module: modulePath, Source: source, Console: a.console}.Do(c.Context)
		}),
	}
}

func (a *app) adopt(ctx context.Context, folder string, year int, yes bool) error {
	// The folder has no config yet, and one above it is another project's.
	p := &project.Project{Config: config.Default(), ConfigPath: filepath.Join(folder, config.FileName), Personal: true}
	e := &engine.Engine{Supervisor: a.supervisor, Memory: p.Memory, Output: io.Discard}
	adoption := adopt.Adoption{
		Folder: folder, Year: year, Now: a.Now(), Engine: e, Programs: a.builders.Programs, Console: a.console, Ask: a.console.Asker(a.Stdin),
		Catalogue: catalogue.Open(catalogue.Options{Project: p, Engine: e, Builders: a.builders}),
	}
	if yes {
		adoption.Ask = func(context.Context, string) bool { return true }
	}
	return adoption.Do(ctx)
}
