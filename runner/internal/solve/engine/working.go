package engine

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/sleigh/sleigh/runner/internal/project/help"
	"github.com/sleigh/sleigh/runner/internal/solve/worker"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A Step is one step of a working.
type Step = worker.Step

// A Working is how a solver came to an answer. A long one lacks steps in its
// middle, and one that was cut short lacks those at its end.
type Working struct {
	Answer  string
	Steps   []Step // none if the solver tells none
	Taken   int    // how many steps there were
	OnePass bool   // the solver does both parts at once, so the steps may tell of both
	Failure *Failure
}

// Explain solves a part, and returns at most keep steps of its working: the first
// and the last. A task that names no variant is given to plain, where the day has
// one, and "default" names the main solver. A sealed input has no working.
//
// Which steps are the last is known only afterwards, when the state that they show
// has changed. So a long working is run twice, and no other step is formatted.
func (w *Worker) Explain(ctx context.Context, task Task, part, keep int) (Working, error) {
	if w.sealed {
		return Working{Failure: &Failure{Kind: Unfit, Message: "the steps are " + withheld, Whole: true}}, nil
	}
	req := worker.Request{Job: worker.Explain, Task: task, Part: part, Keep: keep, Timeout: w.engine.Timeout}
	first, failure, err := w.ask(ctx, req)
	working := Working{Answer: first.Answers[part-1], Steps: first.Steps, Taken: first.Taken, OnePass: first.OnePass, Failure: failure}
	if failure != nil {
		working.Answer = ""
	}
	if err != nil || first.Dying || len(first.Steps) == first.Taken {
		return working, err
	}
	head := first.Steps[:len(first.Steps)/2]
	req.Keep = len(first.Steps) - len(head)
	req.Skip = first.Taken - req.Keep
	again := w.engine.Worker(w.executable, false) // a new process, in case the day remembers things in its package's variables
	defer again.Close()
	second, _, err := again.ask(ctx, req)
	if len(second.Steps) > 0 && !second.Dying {
		working.Steps, working.Taken = slices.Concat(head, second.Steps), second.Taken
	}
	return working, err
}

// All yields the steps. If some were left out, one with the number 0 says so in their place.
func (w Working) All() iter.Seq[Step] {
	at := 0
	for at < len(w.Steps) && w.Steps[at].Number == at+1 {
		at++
	}
	var gap []Step
	if n := w.Taken - len(w.Steps); n > 0 {
		gap = []Step{{Text: fmt.Sprintf("… %s left out …", text.Count(n, "step"))}}
	}
	return slices.Values(slices.Concat(w.Steps[:at], gap, w.Steps[at:]))
}

// Lines returns the working as plain text, with each picture indented under its step.
func (w Working) Lines() (lines []string) {
	for s := range w.All() {
		lines = append(lines, s.Text)
		for _, row := range s.Picture() {
			lines = append(lines, "  "+row)
		}
	}
	return lines
}

// Help returns the hints and traps of a task's day, which may have none.
func (w *Worker) Help(ctx context.Context, task Task) (help.File, error) {
	r, failure, err := w.ask(ctx, worker.Request{Job: worker.Help, Task: task, Timeout: w.engine.Timeout})
	if err != nil {
		return help.File{}, err
	}
	if failure != nil {
		return help.File{}, fmt.Errorf("cannot get the help of %d day %d: %w", task.Year, task.Day, failure)
	}
	file, err := help.Parse(r.Text)
	if err != nil {
		err = fmt.Errorf("help.toml of %d day %d: %w", task.Year, task.Day, err)
	}
	return file, err
}
