package cli

import (
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/leaderboard"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) leaderboardCommand(f sharedFlags) *cli.Command {
	var v leaderboard.Job
	var board *string
	return &cli.Command{
		Name:  "leaderboard",
		Usage: "show a private leaderboard",
		Description: `The site is asked for a board at most once in 15 minutes. A board's view key, from
$SLEIGH_VIEW_KEY, --view-key or its address, takes the place of your cookie.

Examples:
  $ sleigh leaderboard --id 123456
  $ sleigh leaderboard --id 123456 --year 2022 --day 9
  $ sleigh leaderboard --id 123456 --sort stars
  $ sleigh leaderboard --id 123456 --view-key - --format markdown < key.txt`,
		Flags: []cli.Flag{
			secretFlag("id", "show the board with that `NUMBER`, or at that address", &board),
			notKey(yearFlag("show `YEAR` (default: the address's, else the config's, else the latest)", &v.Year)),
			notKey(parsedFlag("day", "show the times of `DAY`", puzzle.ParseDay, &v.Day)),
			notKey(parsedFlag("sort", "list by `ORDER`: score, stars or time (default: time in the table of one day, else score)", leaderboard.ParseOrder, &v.Order)),
			secretFlag("view-key", "use `KEY` and no cookie; - reads it from standard input", &v.Key),
			notKey(a.formatFlag(report.Table, report.JSON, report.Markdown)),
			notKey(f.config),
		},
		ArgsUsage: " ", // the usual refusal of an argument quotes it
		Before: func(c *cli.Context) error {
			if c.Args().Present() || board == nil {
				return exit.Usage.Errorf("leaderboard needs --id with a board's number or address, and takes only flags; see: %s --help", c.Command.HelpName)
			}
			return nil
		},
		Action: func(c *cli.Context) error {
			v.Site, v.Console, v.Stdin = a.access(), a.console, a.Stdin
			v.Board, v.DefaultYear, v.Format = *board, a.project.Year, a.format
			return v.Do(c.Context)
		},
	}
}

// secretFlag takes a value that no error may quote.
func secretFlag(name, usage string, to **string) cli.Flag {
	return valueFlag(name, usage, func(s string) error {
		if onceSet(to, s) != nil {
			return errors.New("given twice, with different values")
		}
		return nil
	})
}

// notKey makes a flag refuse a view key without quoting it. A flag gets one if its own
// value is left out, as in: --year --view-key=KEY
func notKey(flag cli.Flag) cli.Flag {
	f := flag.(*cli.GenericFlag)
	set := f.Value.Set
	f.Value = setter(func(s string) error {
		if strings.Contains(s, "view-key=") || strings.Contains(s, "view_key=") {
			return errors.New("want a value, got a view key")
		}
		return set(s)
	})
	return f
}
