package watch

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/sleigh/sleigh/runner/internal/jobs/diagnose"
	"github.com/sleigh/sleigh/runner/internal/jobs/learn"
	"github.com/sleigh/sleigh/runner/internal/jobs/submit"
	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

const keyHelp = "Keys: s submits, r runs again, d diagnoses, h gives a hint, q quits."

// answers are those that a round has shown for one of the user's own inputs.
type answers struct {
	day   catalogue.Day
	input puzzle.Name
	parts []cases.Part
}

// An activity is what a watch does beside waiting for a save: a round, or a diagnosis.
type activity struct {
	cancel  context.CancelFunc
	running sync.WaitGroup
	busy    atomic.Bool
}

// start ends what is under way, and begins other work.
func (a *activity) start(ctx context.Context, c *console.Console, work func(context.Context) error) {
	a.stop()
	ctx, a.cancel = context.WithCancel(ctx)
	a.busy.Store(true)
	a.running.Go(func() {
		defer a.busy.Store(false)
		if err := work(ctx); ctx.Err() == nil {
			c.Error(err)
		}
	})
}

func (a *activity) stop() {
	if a.cancel != nil {
		a.cancel()
	}
	a.running.Wait()
}

// submit sends an answer that the last round has shown.
func (w *Job) submit(ctx context.Context, doing *activity) error {
	planner, shown := w.pipeline.Planner, w.shown.Load()
	if err := puzzle.RequireOne(w.days, "the key s"); err != nil {
		return err
	}
	switch {
	case planner.Variant == catalogue.Reference:
		return errors.New("only your own solver's answers are sent, and --variant reference is sleigh's")
	case len(planner.Files) > 0 || len(planner.Params) > 0:
		return errors.New("an answer that comes from --input or --param is not sent")
	case shown == nil:
		return errors.New("no answer to your own input is shown")
	}
	doing.stop()
	s := w.Submit(w.pipeline)
	s.Input, s.Confirm = config.Key{ID: shown.day.ID, Name: shown.input}, w.keyboard.Confirm
	s.Queue = w.enqueue
	s.Solve = func(ctx context.Context, name puzzle.Name, part int) (cases.Part, error) {
		if name != shown.input {
			return submit.SolverOf(w.pipeline, shown.day)(ctx, name, part)
		}
		if i := slices.IndexFunc(shown.parts, func(p cases.Part) bool { return p.Part == part }); i >= 0 {
			return shown.parts[i], nil
		}
		return cases.Part{}, errors.New("its answer is not shown")
	}
	return s.Do(ctx)
}

// Each d that follows another, with no save between, gives the search more time.
const firstSearch, longestSearch = 10 * time.Second, time.Hour

// diagnose looks for a small input on which the watched day is wrong.
func (w *Job) diagnose(ctx context.Context, budget time.Duration) error {
	if err := puzzle.RequireOne(w.days, "the key d"); err != nil {
		return err
	}
	w.Console.Notef("Searching for up to %s; d again searches for longer.", text.Span(budget))
	p := w.pipeline
	p.Selector.Filter, p.Planner.Example = puzzle.Filter{Year: w.days[0].Year, Days: []int{w.days[0].Day}}, false
	return diagnose.Job{Pipeline: p, Project: w.project, Budget: budget, Seed: 1, Format: report.Table, Console: w.Console}.Do(ctx)
}

// hint gives the next hint for the watched day.
func (w *Job) hint(ctx context.Context) error {
	if err := puzzle.RequireOne(w.days, "the key h"); err != nil {
		return err
	}
	return learn.Hint{Pipeline: w.pipeline, Project: w.project, Format: report.Table, Console: w.Console.Aside()}.Do(ctx, w.days[0])
}
