// Package learn helps someone who is stuck: explain shows a working, and hint gives hints.
package learn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

// How many steps of a part are shown by default.
const stepsOnScreen, stepsOnPage = 50, 2000

// Explain shows a solver's working on one input for each part.
type Explain struct {
	solve.Pipeline
	Project  *project.Project
	Embedded fs.FS  // this program's files; may be nil
	Steps    int    // the most to show of a part; 0 for the default
	Output   string // a page to write, or ""
	Format   report.Format
	Console  *console.Console
}

// An explained part has its working.
type explained struct {
	question
	engine.Working
	limit time.Duration // that it ran under
}

func (e Explain) Do(ctx context.Context) error {
	keep := cmp.Or(e.Steps, stepsOnScreen)
	if e.Output != "" {
		if keep = cmp.Or(e.Steps, stepsOnPage); !strings.EqualFold(filepath.Ext(e.Output), ".html") {
			return exit.Usage.Errorf("--output: want a file name that ends in .html, got %q", e.Output)
		}
	}
	day, planner, err := e.chooseSolver(ctx)
	if err != nil {
		return err
	}
	questions, err := e.questions(ctx, planner, day)
	if err != nil {
		return err
	}
	var parts []explained
	var refusal error
	for _, q := range questions {
		var working engine.Working
		if !q.open[q.part-1] || q.Example {
			if working, err = e.work(ctx, q, keep); err != nil {
				return err
			}
		}
		if err := e.refusal(q, working); err != nil {
			refusal = cmp.Or(refusal, err)
		} else {
			parts = append(parts, explained{q, working, e.Engine.Timeout})
		}
	}
	if len(parts) == 0 {
		return refusal
	} else if refusal != nil {
		e.Console.Warn(refusal.Error())
	}
	if !slices.ContainsFunc(parts, func(p explained) bool { return p.Taken > 0 || p.Failure != nil }) {
		return e.noWorking(parts[0].Case)
	}
	return e.present(ctx, parts)
}

// chooseSolver returns the selected day, and a planner of its solver. Unless one is
// named, that is sleigh's, or else the project's.
func (e Explain) chooseSolver(ctx context.Context) (day catalogue.Day, _ cases.Planner, _ error) {
	p := e.Pipeline
	p.Planner.Variant = cmp.Or(e.Planner.Variant, catalogue.Reference)
	id, err := p.Selector.Puzzle(ctx, "explain")
	if err != nil {
		return day, p.Planner, err
	}
	days, err := p.Load(ctx, []puzzle.ID{id})
	switch {
	case err != nil:
		return day, p.Planner, err
	case len(days) == 0 && p.Planner.Variant == catalogue.Reference:
		return day, p.Planner, exit.Usage.Errorf("no steps for %v: sleigh has no solver for it yet", id)
	case len(days) == 0:
		return day, p.Planner, exit.Usage.Errorf("%w", p.Selector.NoSolver(id))
	}
	if _, ok := days[0].Solver(catalogue.Reference); !ok && e.Planner.Variant == "" {
		p.Planner.Variant = catalogue.Default
	}
	s, _ := days[0].Solver(p.Planner.Variant)
	if err = p.Planner.Check(days); err == nil && s.IsProgram() {
		err = exit.Usage.Errorf("no steps for %v: %s is a program, and only a Go day that calls registry.Step has any", id, s.Name)
	}
	return days[0], p.Planner, cmp.Or(err, s.Broken())
}

// work asks for a working. For a day's main solver the variant plain gives it, unless the user has named default.
func (e Explain) work(ctx context.Context, q question, keep int) (engine.Working, error) {
	task, err := q.Task(q.Solvers[0], q.input.Text)
	if err != nil {
		return engine.Working{}, err
	}
	if e.Planner.Variant == catalogue.Default {
		task.Variant = catalogue.Default
	}
	e.Console.Status(fmt.Sprintf("%v, part %d", q.ID(), q.part))
	defer e.Console.Status("")
	w := e.Engine.Worker(q.Solvers[0].Executable(), q.input.Sealed)
	defer w.Close()
	return w.Explain(ctx, task, q.part, keep)
}

func (e Explain) noWorking(c cases.Case) error {
	if s := c.Solvers[0]; !s.IsReference {
		return exit.Usage.Errorf("no steps for %v: the variant %s took no step; it records one by calling registry.Step", c.ID(), s.Name)
	}
	return exit.Usage.Errorf("no steps for %v: sleigh's solver records none; to read its source: %s", c.ID(), sourceCommand(e.Console, c.ID()))
}

// present shows what there is, and then returns the parts' failures.
func (e Explain) present(ctx context.Context, parts []explained) (err error) {
	if e.Output != "" {
		err = e.writePage(ctx, parts)
	}
	switch {
	case err != nil:
	case e.Format == report.JSON:
		err = writeJSON(e.Console.Data, parts)
	case e.Output == "":
		e.writeTable(parts)
	}
	if err != nil {
		return err
	}
	var failures []error
	for i, p := range parts {
		if p.Failure != nil && p.Failure.Kind != engine.Unsolved && (i == 0 || !p.Failure.Whole || p.failure() != parts[0].failure()) {
			failures = append(failures, fmt.Errorf("part %d: %s", p.part, p.failure()))
		}
	}
	return errors.Join(failures...)
}

// failure says why the part has no answer, or "".
func (p explained) failure() string {
	switch {
	case p.Failure == nil:
		return ""
	case p.Failure.Kind == engine.TimedOut && p.Solvers[0].IsReference:
		return engine.OverTime(p.limit).Message + ": the steps come from a plain solver, which is slow; take a smaller input, or raise --timeout"
	}
	return cases.Explain(p.Failure, p.input)
}
