package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/sleigh/sleigh/runner/internal/project/help"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
)

// solvers runs the code of a day. An error ends the search.
type solvers interface {
	// solve runs some parts as the run command would. The limit is for each of them.
	solve(ctx context.Context, s catalogue.Solver, in input, parts []int, limit time.Duration) (run, error)

	// unfairness returns why the day of a solver calls an input unfair, or "".
	unfairness(ctx context.Context, s catalogue.Solver, in input, part int) (string, error)

	generate(ctx context.Context, s catalogue.Solver, seed, size int) (string, error)
	help(ctx context.Context, s catalogue.Solver) (help.File, error)
	working(ctx context.Context, s catalogue.Solver, in input, part, steps int) (engine.Working, error)
	hotspots(ctx context.Context, s catalogue.Solver, in input, part int, long time.Duration) ([]engine.Hotspot, error)
}

// A run is what a solver made of an input. Its arrays are by part.
type run struct {
	answers  [2]string
	failures [2]*engine.Failure
	took     [2]time.Duration
	printed  string
}

// processes are the solvers that an engine runs. A solver of the user's gets a new
// process for each input. Sleigh's keep nothing between inputs, so one serves for all.
type processes struct {
	engine engine.Engine
	day    puzzle.ID
	limit  time.Duration // for all but solving
	kept   map[keptKey]*keptWorker
}

type keptKey struct {
	executable *engine.Executable
	sealed     bool
}

type keptWorker struct {
	*engine.Worker
	engine engine.Engine
}

func (p *processes) close() {
	for _, w := range p.kept {
		w.Close()
	}
}

func (p *processes) worker(s catalogue.Solver, sealed bool, limit time.Duration) *engine.Worker {
	key := keptKey{s.Executable(), sealed}
	if p.kept[key] == nil {
		w := &keptWorker{engine: p.engine}
		w.engine.Output = io.Discard
		w.Worker, p.kept[key] = w.engine.Worker(key.executable, sealed), w
	}
	p.kept[key].engine.Timeout = limit
	return p.kept[key].Worker
}

func (p *processes) solve(ctx context.Context, s catalogue.Solver, in input, parts []int, limit time.Duration) (r run, _ error) {
	task, err := in.Task(s, in.text)
	if err != nil {
		refusal := &engine.Failure{Kind: engine.BadInput, Message: err.Error()}
		return run{failures: [2]*engine.Failure{refusal, refusal}}, nil
	}
	var host engine.Host
	if s.IsReference {
		host = p.worker(s, in.sealed, limit)
	} else {
		var printed tail
		e := p.engine
		e.Timeout, e.Output = limit, &printed
		host = e.Open(s.Source, in.sealed)
		defer func() {
			host.Close()
			r.printed = printed.String()
		}()
	}
	var o engine.Outcome
	for i, part := range parts {
		if i == 0 || !s.OnePass && (o.Failure == nil || !o.Failure.Whole) {
			if o, err = host.Solve(ctx, task, part); err != nil {
				return r, err
			}
		}
		if o.Failure != nil && o.Failure.Kind == engine.Unfit {
			return r, o.Failure
		}
		for i, answer := range o.Answers {
			r.answers[i] = cmp.Or(r.answers[i], puzzle.Spell(answer))
		}
		r.failures[part-1], r.took[part-1] = cmp.Or(o.Failure, o.Missing[part-1]), o.Parse+o.Solve
	}
	return r, nil
}

func (p *processes) unfairness(ctx context.Context, s catalogue.Solver, in input, part int) (string, error) {
	task, err := in.Task(s, in.text)
	if err != nil {
		return err.Error(), nil
	}
	failure, err := p.worker(s, in.sealed, p.limit).Fair(ctx, task, part)
	switch {
	case err != nil || failure == nil:
		return "", err
	case failure.Kind == engine.Crashed && !s.IsReference:
		return "", fmt.Errorf("the day's Fair fails: %w", failure)
	}
	return failure.Message, nil
}

func (p *processes) generate(ctx context.Context, s catalogue.Solver, seed, size int) (string, error) {
	raw, failure, err := p.worker(s, false, p.engine.Timeout).Generate(ctx, s.Task(p.day, "", nil), seed, size)
	if err != nil {
		return "", err
	}
	if failure != nil {
		return "", fmt.Errorf("the day's Generate fails at size %d: %w", size, failure)
	}
	in, err := inputs.Normalise("the day's Generate", []byte(raw))
	return in.Text, err
}

func (p *processes) help(ctx context.Context, s catalogue.Solver) (help.File, error) {
	return p.worker(s, false, p.engine.Timeout).Help(ctx, s.Task(p.day, "", nil))
}

func (p *processes) working(ctx context.Context, s catalogue.Solver, in input, part, steps int) (engine.Working, error) {
	task, err := in.Task(s, in.text)
	if err != nil {
		return engine.Working{}, nil
	}
	w := p.worker(s, in.sealed, p.limit)
	w.Close() // a day of the user's may remember its last input
	working, err := w.Explain(ctx, task, part, steps)
	working.Answer = puzzle.Spell(working.Answer)
	return working, err
}

// hotspots leaves out the lines that take little.
func (p *processes) hotspots(ctx context.Context, s catalogue.Solver, in input, part int, long time.Duration) ([]engine.Hotspot, error) {
	task, err := in.Task(s, in.text)
	if err != nil {
		return nil, err
	}
	spots, err := p.worker(s, in.sealed, 0).Hotspots(ctx, task, part, long)
	return slices.DeleteFunc(spots[:min(4, len(spots))], func(spot engine.Hotspot) bool { return spot.Share < 0.05 }), err
}

// A tail keeps the last of what is written to it.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	const most = 4000
	t.kept = append(t.kept, p[max(0, len(p)-most):]...)
	t.kept = t.kept[max(0, len(t.kept)-most):]
	return len(p), nil
}

func (t *tail) String() string { return string(t.kept) }
