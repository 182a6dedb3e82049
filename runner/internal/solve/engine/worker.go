package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/sleigh/sleigh/registry"
	"github.com/sleigh/sleigh/runner/internal/solve/worker"
)

// An Executable is a program with registered days, which can serve as a worker.
type Executable struct {
	Command []string
	Module  string // the path of the module whose code stack traces are searched for
	Self    bool   // it is the one that is running
}

// Host returns a [Worker].
func (x *Executable) Host(e *Engine, sealed bool) Host { return e.Worker(x, sealed) }

// A Worker is the [Host] of an executable, and does the jobs that only a
// registered day can. After a crash or a time-out it starts a new process.
type Worker struct {
	engine     *Engine
	executable *Executable
	sealed     bool
	running    *connection
	busy       time.Duration // how long it has parsed and solved
}

// Worker is [Engine.Open] for an executable.
func (e *Engine) Worker(x *Executable, sealed bool) *Worker {
	return &Worker{engine: e, executable: x, sealed: sealed}
}

// Close ends the worker's process, with all that it has started.
func (w *Worker) Close() {
	if w.running != nil && w.engine.spares != nil && w.busy < brief {
		w.engine.spares.end(w.running)
		w.running = nil
	}
	w.awaitEnd()
}

func (w *Worker) awaitEnd() {
	if w.running != nil {
		w.running.close()
		w.running = nil
	}
}

// Solve parses the input and solves one part.
func (w *Worker) Solve(ctx context.Context, task Task, part int) (Outcome, error) {
	r, failure, err := w.ask(ctx, worker.Request{Job: worker.Solve, Task: task, Part: part, Timeout: w.engine.Timeout})
	return Outcome{Answers: r.Answers, Parse: r.Parse, Solve: r.Solve, Failure: failure}, err
}

// Describe lists the executable's days.
func (w *Worker) Describe(ctx context.Context) ([]worker.Day, *Failure, error) {
	r, failure, err := w.ask(ctx, worker.Request{Job: worker.Describe, Timeout: w.engine.Timeout})
	return r.Days, failure, err
}

// Draw asks the day for its picture of the input.
func (w *Worker) Draw(ctx context.Context, task Task) (registry.Picture, *Failure, error) {
	r, failure, err := w.ask(ctx, worker.Request{Job: worker.Draw, Task: task, Timeout: w.engine.Timeout})
	return r.Picture, failure, err
}

// Generate asks the day for an invented input.
func (w *Worker) Generate(ctx context.Context, task Task, seed, size int) (string, *Failure, error) {
	r, failure, err := w.ask(ctx, worker.Request{Job: worker.Generate, Task: task, Seed: seed, Size: size, Timeout: w.engine.Timeout})
	return r.Text, failure, err
}

// Fair asks the day whether the input is fair for a part. The failure says why not.
func (w *Worker) Fair(ctx context.Context, task Task, part int) (*Failure, error) {
	_, failure, err := w.ask(ctx, worker.Request{Job: worker.Fair, Task: task, Part: part, Timeout: w.engine.Timeout})
	return failure, err
}

// A Trial is a task that has been solved once, and is now repeated.
type Trial = worker.Trial

// A Cost is what the repeats of a trial took in all, with its fault put into words.
type Cost struct {
	worker.Cost
	Failure *Failure
}

// Sample repeats the trials in rotation. It returns the cost of each, and how
// long all of it took. A crash is the failure of them all. Counting allocations
// spoils the times.
func (w *Worker) Sample(ctx context.Context, trials []Trial, rounds int, countAllocs bool) ([]Cost, time.Duration, error) {
	r, failure, err := w.ask(ctx, worker.Request{
		Job: worker.Sample, Groups: [][]Trial{trials}, Rounds: rounds, CountAllocs: countAllocs, Timeout: w.limitFor(len(trials), 0),
	})
	if failure != nil {
		return slices.Repeat([]Cost{{Failure: failure}}, len(trials)), 0, err
	}
	var costs []Cost
	for _, c := range r.Costs {
		costs = append(costs, Cost{c, w.failureOf(c.Fault, 0)})
	}
	return costs, r.Took, err
}

// Profile repeats each trial for about each, a group at a time, and returns a
// profile of the processor's time, or of allocations, in pprof's format. A group of
// endless trials is run once, and only for a while.
func (w *Worker) Profile(ctx context.Context, groups [][]Trial, each time.Duration, allocations bool) ([]byte, error) {
	r, failure, err := w.ask(ctx, worker.Request{
		Job: worker.Profile, Groups: groups, Each: each, CountAllocs: allocations, Timeout: w.limitFor(len(slices.Concat(groups...)), each+grace),
	})
	if failure != nil && err == nil {
		err = fmt.Errorf("cannot profile: %w", failure)
	}
	return []byte(r.Text), err
}

// limitFor allows every trial some extra time, and the time-out for both its parts.
func (w *Worker) limitFor(trials int, extra time.Duration) time.Duration {
	if w.engine.Timeout == 0 {
		return 0
	}
	const forever = float64(1 << 62)
	return time.Duration(min(forever, float64(trials)*(2*float64(w.engine.Timeout)+float64(extra))))
}

func (w *Worker) ask(ctx context.Context, req worker.Request) (worker.Reply, *Failure, error) {
	if err := ctx.Err(); err != nil {
		return worker.Reply{}, nil, err
	}
	req.Memory = w.engine.Memory
	r, err := w.exchange(ctx, req)
	if died, ok := errors.AsType[*death](err); ok {
		return worker.Reply{}, w.explainDeath(died), ctx.Err()
	}
	return r, w.failureOf(r.Fault, req.Timeout), err
}

func (w *Worker) exchange(ctx context.Context, req worker.Request) (r worker.Reply, err error) {
	if w.engine.InProcess && w.executable.Self && !w.sealed {
		clock := w.engine.Clock
		if clock == nil {
			clock = worker.Now
		}
		select {
		case r = <-worker.Start(req, clock):
		case <-ctx.Done():
		}
		return r, ctx.Err()
	}
	if w.running == nil {
		if w.running = w.engine.spares.take(w.executable); w.running == nil {
			if w.running, err = connect(w.engine.Supervisor, w.executable.Command); err != nil {
				return r, err
			}
		}
		w.running.output.direct(w.engine.Output, w.sealed)
	}
	if r, err = w.running.ask(ctx, req); err != nil || r.Dying {
		w.awaitEnd()
	}
	w.busy += r.Parse + r.Solve
	return r, err
}
