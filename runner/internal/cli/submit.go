package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/submit"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

func (a *app) submitCommand(f sharedFlags) *cli.Command {
	var answer *string
	var force, wait bool
	return &cli.Command{
		Name:  "submit",
		Usage: "solve a part and send its answer to the site",
		Description: `Sends the first part that the site has not accepted, and records a right answer in
config.toml. An answer that is sure or likely to be wrong is held back.

Exit status: 0 right; 1 wrong, or held back as wrong; 3 not judged.

Examples:
  $ sleigh submit
  $ sleigh submit --wait
  $ sleigh submit 2022 9 --part 2
  $ sleigh submit --year 2022 --day 10 --part 2 --answer ABCDEFGH`,
		Flags: []cli.Flag{
			f.year, f.day, f.part,
			valueFlag("answer", "send `VALUE` instead of solving; - reads it from standard input", func(s string) error { return onceSet(&answer, s) }),
			boolFlag("force", "send an answer that is only likely to be wrong, as when the examples fail", &force),
			boolFlag("wait", "if you are locked out, wait for the end and then send", &wait),
			f.name, f.variant, f.timeout, f.inProcess, f.config,
		},
		Action: func(c *cli.Context) (err error) {
			p := a.pipeline()
			s := a.submit(p)
			s.Force, s.Wait = force, wait
			if s.Input.Name, err = a.AccountInput(); err != nil {
				return err
			}
			switch {
			case answer != nil && a.Variant != "":
				return exit.Usage.Errorf("give only one of --answer and --variant")
			case answer != nil:
				s.Answer = *answer
				s.Input.ID, err = p.Selector.Puzzle(c.Context, "submit")
			default:
				s.Input.ID, s.Solve, err = submit.OwnSolver(c.Context, p)
			}
			if err == nil && strings.TrimSpace(s.Answer) == "-" {
				s.Answer, err = submit.ReadAnswer(a.Stdin)
			}
			if err != nil {
				return err
			}
			return s.Do(c.Context)
		},
	}
}
