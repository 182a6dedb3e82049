package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

// Hint gives a part's next hint, after those that the user has had.
type Hint struct {
	solve.Pipeline
	Project *project.Project
	Level   int // how many hints to give; 0 for one more than last time
	Format  report.Format
	Console *console.Console
}

func (h Hint) Do(ctx context.Context, id puzzle.ID) error {
	part := cmp.Or(h.Planner.Part, h.openPart(id))
	if part > id.Parts() {
		return exit.Usage.Errorf("%v is a last day, which has no puzzle for part 2", id)
	}
	days, err := h.Catalogue.WithReferences(ctx, []puzzle.ID{id})
	if err != nil {
		return err
	}
	if len(days) == 0 {
		return exit.Usage.Errorf("no hints for %v: sleigh has no solver for it yet", id)
	}
	hints, ours, err := h.hints(ctx, days[0], part)
	if err != nil {
		return err
	}
	had := h.Project.HintsGiven(id, part)
	level := min(cmp.Or(h.Level, had+1), len(hints))
	if level > had {
		if err := h.Project.GiveHints(id, part, level); err != nil {
			h.Console.Warn(fmt.Sprintf("cannot remember this hint, so ask for the next with --level: %v", err))
		}
	}
	source := ""
	if level == len(hints) && ours {
		source = sourceCommand(h.Console, id)
	}
	if h.Format == report.JSON {
		return h.writeJSON(id, part, hints[:level], len(hints), source)
	}
	h.writeTable(days[0], part, hints[:level], len(hints), source)
	return nil
}

// openPart returns the first part of the user's own input that has no known answer, or else the last.
func (h Hint) openPart(id puzzle.ID) int {
	known := h.Project.Answers[config.Key{ID: id, Name: puzzle.Main}].Confirmed()
	if known.Parts[0] == "" || known.Foreign(h.Project.Store.Hash(id, puzzle.Main)) {
		return 1
	}
	return id.Parts()
}

// hints returns those of the project's day, or else sleigh's, and whether they are sleigh's.
func (h Hint) hints(ctx context.Context, day catalogue.Day, part int) (hints []string, ours bool, _ error) {
	for _, s := range day.Solvers {
		if !s.Helps || s.Name != catalogue.Default && !s.IsReference {
			continue
		}
		w := h.Engine.Worker(s.Executable(), false)
		file, err := w.Help(ctx, s.Task(day.ID, "", nil))
		if w.Close(); err != nil || len(file.Hints[part-1]) > 0 {
			return file.Hints[part-1], s.IsOurs(), err
		}
	}
	if slices.ContainsFunc(day.Solvers, func(s catalogue.Solver) bool { return s.IsReference }) {
		return nil, false, exit.Usage.Errorf("no hints for %v, part %d; to read sleigh's solver: %s", day.ID, part, sourceCommand(h.Console, day.ID))
	}
	return nil, false, exit.Usage.Errorf("no hints for %v, part %d: sleigh has no solver for it yet, and a day of your own gets them from the field Help of registry.Day", day.ID, part)
}

const sourceLead = "To read sleigh's solver of both parts:"

func (h Hint) writeTable(day catalogue.Day, part int, hints []string, of int, source string) {
	out := h.Console.Out
	width, _ := out.Size()
	var b strings.Builder
	b.WriteString(report.Heading(out, day.ID, day.Title, fmt.Sprintf("part %d, hint %d of %d", part, len(hints), of)))
	for i, hint := range hints {
		fmt.Fprintf(&b, "\n%3d. %s", i+1, indent(console.Wrap(text.Escape(hint), min(width, 100)-6), 5)[5:])
	}
	if source != "" {
		fmt.Fprintf(&b, "\n%s\n  %s\n", sourceLead, source)
	}
	fmt.Fprint(out, b.String())
}

func (h Hint) writeJSON(id puzzle.ID, part int, hints []string, of int, source string) error {
	if source != "" {
		hints[len(hints)-1] += " " + sourceLead + " " + source
	}
	return report.WriteJSON(h.Console.Data, struct {
		Format int      `json:"format"`
		Kind   string   `json:"kind"`
		Year   int      `json:"year"`
		Day    int      `json:"day"`
		Part   int      `json:"part"`
		Hints  []string `json:"hints"`
		Of     int      `json:"of"`
	}{1, "hint", id.Year, id.Day, part, hints, of})
}

// Source prints sleigh's solver of a day: its main file, and then the plain variant if there is one.
type Source struct {
	Catalogue *catalogue.Catalogue
	Embedded  fs.FS // this program's files; may be nil
	Console   *console.Console
}

func (s Source) Do(ctx context.Context, id puzzle.ID) error {
	files, err := s.Catalogue.ReferenceFiles(ctx, s.Embedded)
	if err != nil {
		return err
	}
	folder, gap := workspace.DayFolder(id), ""
	for _, name := range []string{path.Base(folder) + ".go", "plain.go"} {
		source, err := fs.ReadFile(files, folder+"/"+name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		fmt.Fprintf(s.Console.Data, "%s// ── %s/%s\n\n%s", gap, folder, name, source)
		gap = "\n"
	}
	if gap == "" {
		return exit.Usage.Errorf("no source for %v: sleigh has no solver for it yet", id)
	}
	s.Console.Notef("The day's other files are in %s/%s.", workspace.Sleigh, folder)
	return nil
}

func sourceCommand(c *console.Console, id puzzle.ID) string {
	return fmt.Sprintf("%s hint %s --source", c.Command, id.Flags())
}
