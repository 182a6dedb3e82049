// Package adopt makes a project of a repository that already holds solutions. Paths and
// source text only propose how a day is wired. Each proposal is tried in a copy of the
// repository, and kept if it gives the reference's answers on two different inputs.
//
//	tree → layouts → proposals → trials → tables
package adopt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/solve/program"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

// An Adoption writes the config of the repository in a folder.
type Adoption struct {
	Folder string
	Year   int // of the days whose paths have none, and the one to try in full; 0 to find it out
	Now    time.Time

	Engine    *engine.Engine
	Programs  *program.Runner
	Catalogue *catalogue.Catalogue // for its references
	Console   *console.Console

	// Ask puts a question to the user. It is nil if nobody is there to answer.
	Ask func(ctx context.Context, question string) bool
}

// ErrNoSolutions means that the folder is left as it is, and may become a module.
var ErrNoSolutions = errors.New("there are no solutions")

// Do does the work.
func (a Adoption) Do(ctx context.Context) error {
	root, err := filepath.Abs(a.Folder)
	if err != nil {
		return err
	}
	t := readTree(root)
	if m, _ := workspace.FindModule(root); m.Dir == root && (m.UsesSleigh || m.Path == workspace.Sleigh) || t.otherSolutions() == "" {
		return ErrNoSolutions
	}
	if t.has(config.FileName) {
		return exit.Usage.Errorf("%s has a %s already; nothing was written: add [programs] to it, or move it away and run init again", a.Folder, config.FileName)
	} else if t.isFile("inputs") {
		return exit.Usage.Errorf("%s is a file, where the folder of inputs would go; nothing was written", text.Path(t.path("inputs")))
	}
	o := oracle{*a.Engine, a.Catalogue}
	year, guessed := a.year(ctx, t, o)
	layouts := t.allLayouts(year)
	if len(layouts) == 0 {
		return exit.Usage.Errorf("%s has code, such as %s, but sleigh does not understand it; nothing was written.\n"+
			"It looks for the day's number in the paths of files in %s.\nWrite a [programs] table in a %s yourself, or make a Go module there with --module PATH",
			a.Folder, t.otherSolutions(), titles(), config.FileName)
	}
	if err := a.consent(ctx, t, layouts); err != nil {
		return err
	}
	chosen, kits, err := a.survey(ctx, t, o, layouts)
	if err != nil {
		return err
	}
	tables := tablesOf(t, chosen)
	if guessed && slices.ContainsFunc(chosen, func(f *finding) bool { return f.dates[f.name].id.Year == 0 }) &&
		!slices.ContainsFunc(chosen, func(f *finding) bool { return f.marks[0] == confirmed }) {
		a.Console.Warn(fmt.Sprintf("the year %d is a guess; --year names another", year))
	}
	if len(tables) == 0 {
		return fmt.Errorf("sleigh could not get these solutions to answer, so nothing was written:\n%sMend that and run init again, or write a [programs] table in a %s yourself",
			summary(chosen, nil, a.Console.Command), config.FileName)
	}
	if err := a.write(ctx, t, tables, year, kits); err != nil {
		return err
	}
	a.tellNext(tables, root)
	a.Console.Notef("\nThe days:\n%s", strings.TrimSuffix(summary(chosen, tables, a.command()), "\n"))
	return nil
}

func titles() string {
	var names []string
	for _, l := range languages() {
		names = append(names, l.title)
	}
	return text.Join(names)
}

// year returns that of the paths that have none: the flag's, the one whose puzzles take the
// inputs, or the one in the repository's name. Else it guesses the latest.
func (a Adoption) year(ctx context.Context, t *tree, o oracle) (_ int, guessed bool) {
	latest := puzzle.Newest(a.Now).Year
	if a.Year != 0 {
		return a.Year, false
	}
	a.Console.Status("looking at the inputs")
	defer a.Console.Status("")
	year := cmp.Or(o.year(ctx, t, latest), t.year())
	return cmp.Or(year, latest), year == 0
}

// consent lists the commands that trials would run, and asks.
func (a Adoption) consent(ctx context.Context, t *tree, layouts []*layout) error {
	var b strings.Builder
	listed := map[string]bool{}
	for _, language := range languages() {
		for _, l := range layouts {
			for _, s := range l.sources(t) {
				if l.language != language || listed[s.name] {
					continue
				}
				if !listed[language.name] {
					fmt.Fprintf(&b, "  %s, such as %s:\n", language.title, s.name)
				}
				listed[language.name], listed[s.name] = true, true
				for _, command := range s.commands() {
					// One stands for those that differ only in the files that they add.
					if kind := language.name + strings.Join(command[:min(4, len(command))], " "); !listed[kind] {
						listed[kind] = true
						fmt.Fprintf(&b, "    %s\n", strings.Join(command, " "))
					}
				}
			}
		}
	}
	if strings.Contains(b.String(), "{driver}") {
		b.WriteString("{driver} is a main program that sleigh writes, to call your functions.\n")
	}
	a.Console.Notef("To learn how your solutions read and print, sleigh builds and runs them in a copy of the folder.\nIt may use these commands, with an input's path, a day or a part as arguments:\n%s", &b)
	if a.Ask == nil {
		return exit.Usage.Errorf("nothing was run or written: there is no terminal to ask at, so agree with --yes")
	} else if !a.Ask(ctx, "Run them?") {
		return cmp.Or(ctx.Err(), exit.Usage.Errorf("nothing was run or written"))
	}
	return nil
}

func (a Adoption) survey(ctx context.Context, t *tree, o oracle, layouts []*layout) ([]*finding, func(puzzle.ID) *kit, error) {
	empty, err := a.Engine.Supervisor.TempDir()
	if err != nil {
		return nil, nil, err
	}
	g, err := newGuard(t, empty)
	if err != nil {
		return nil, nil, err
	}
	defer g.server.Close()
	defer a.Console.Status("")
	v := &survey{tree: t, oracle: o, lab: &lab{engine: *a.Engine, programs: a.Programs, guard: g}, doing: a.Console.Status}
	if slices.ContainsFunc(layouts, func(l *layout) bool {
		return slices.ContainsFunc(l.sources(t), func(s source) bool { return s.id.Year == a.Year })
	}) {
		v.year = a.Year
	}
	v.found = func(f finding) { a.Console.Notef("%s: %s", f.name, f.verdict("", true).state) }
	err = v.do(ctx, layouts)
	return v.chosen(), func(id puzzle.ID) *kit { return v.kit(ctx, id) }, err
}

// command is how hints spell the program in the adopted repository.
func (a Adoption) command() string {
	if strings.HasPrefix(a.Console.Command, "go ") {
		return "sleigh"
	}
	return a.Console.Command
}

func (a Adoption) tellNext(tables []*table, root string) {
	var b strings.Builder
	if text.Path(root) != "." {
		fmt.Fprintf(&b, "  cd %s\n", text.ShellWord(a.Folder))
	}
	command := a.command()
	if command != a.Console.Command {
		b.WriteString("  (with sleigh installed: go install " + workspace.Sleigh + "@latest)\n")
	}
	best := slices.MaxFunc(tables[0].findings, func(a, b *finding) int { return a.score() - b.score() })
	a.Console.Notef("\nNext:\n%s%s", &b, strings.TrimSuffix(console.Columns("ll", [][]string{
		{"  " + command + " run " + best.id.Flags(), "# try one day"},
		{"  " + command + " login", "# paste the site's session cookie"},
		{"  " + command + " fetch --all", "# download the inputs that are missing"},
		{"  " + command + " record --all --from-site", "# keep your accepted answers as known"},
		{"  " + command + " verify", "# check them all"},
	}), "\n"))
}
