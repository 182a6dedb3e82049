package cli

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/sleigh/sleigh/runner/internal/jobs/bench"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
)

func (a *app) benchCommand(f sharedFlags) *cli.Command {
	var b bench.Job
	return &cli.Command{
		Name:  "bench",
		Usage: "time solvers with statistics, compare variants and runs, write profiles",
		Description: `Checks the answers, warms up, and gives the median of each stage. It takes all
of a day's inputs that are not examples, or the examples if there are none.

Examples:
  $ sleigh bench --year 2022 --day 9
  $ sleigh bench --year 2022 --day 9 --variant reference
  $ sleigh bench --year 2022 --day 9 --size 10,100,1000
  $ sleigh bench --year 2024 --chart 2024.svg
  $ sleigh bench --all --update README.md
  $ sleigh bench --day 10 --save before.json
  $ sleigh bench --day 10 --compare before.json
  $ sleigh bench --year 2024 --day 10 --time 2s --cpuprofile cpu.prof`,
		Flags: []cli.Flag{
			f.year, f.day, f.part, f.all, f.example, f.name, f.input, f.param, f.variant,
			durationFlag("time", "spend `DURATION` on each input (default: 500ms)", &b.Budget),
			valueFlag("size", "time generated inputs of those `SIZES`, such as 10,100,1000", func(list string) error {
				for item := range strings.SplitSeq(list, ",") {
					size, err := parseSize(item)
					if err != nil {
						return err
					}
					b.Sizes = append(b.Sizes, size)
				}
				return nil
			}),
			f.seed,
			fileFlag("save", "save the times in `FILE`, and keep those of other days there", &b.Save),
			fileFlag("compare", "show the change from the times saved in `FILE`", &b.Compare),
			fileFlag("chart", "draw the days as bars in `FILE.svg`", &b.Chart),
			fileFlag("update", "update the table between the lines <!-- sleigh:bench --> and <!-- /sleigh:bench --> in `FILE`", &b.Update),
			fileFlag("cpuprofile", "write the solver's CPU profile to `FILE`", &b.CPUProfile),
			fileFlag("memprofile", "write the solver's allocation profile to `FILE`", &b.MemProfile),
			f.timeout, f.inProcess, a.formatFlag(report.Table, report.JSON, report.Markdown, bench.GoFormat), f.config,
		},
		Action: func(c *cli.Context) error {
			b.Pipeline, b.Project, b.Supply, b.Format, b.Console = a.pipeline(), a.project, a.downloader(), a.format, a.console
			b.Planner.AllVariants, b.Planner.Beside = true, true
			if b.Seed = a.seedOrOne(); a.seed != nil && b.Sizes == nil {
				b.Sizes = []int{100}
			}
			return b.Do(c.Context)
		},
	}
}
