package watch

import (
	"context"
	"time"

	"github.com/sleigh/sleigh/runner/internal/jobs/submit"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// This file holds an answer through a lock-out, while the watch goes on.

func (w *Job) enqueue(q submit.Queued) {
	w.queued = &q
	w.Console.Notef("Queued %s, to be sent in %s. The key c cancels that, and so does a save that gives another answer.", q.Answer, text.Span(q.Until.Sub(w.Now())))
}

// dropQueued forgets the queued answer, if there is one, and says why.
func (w *Job) dropQueued(why string) {
	if w.queued != nil {
		w.Console.Status("")
		w.Console.Notef("The queued %s is not sent: %s.", w.queued.Answer, why)
		w.queued = nil
	}
}

// dropIfChanged holds the queued answer to the one that the last round has shown.
func (w *Job) dropIfChanged() {
	q, shown := w.queued, w.shown.Load()
	if q == nil || shown == nil || shown.day.ID != q.Input.ID || shown.input != q.Input.Name {
		return
	}
	for _, p := range shown.parts {
		if p.Part == q.Part && p.Status.Answered() && puzzle.Spell(p.Answer) != q.Answer {
			w.dropQueued("the answer has changed")
		}
	}
}

// nextTick is silent unless an answer is queued.
func (w *Job) nextTick() <-chan time.Time {
	if w.queued == nil {
		return nil
	}
	return time.After(200 * time.Millisecond)
}

// tick counts down, and sends the queued answer once the site is open and the last save has been
// run. It reports whether that takes another round, because a key has cut the last one short.
func (w *Job) tick(ctx context.Context, doing *activity) (again bool) {
	idle, ran := !doing.busy.Load(), w.ran.Load() // before the answers are read, which they vouch for
	if w.dropIfChanged(); w.queued == nil {
		return false
	}
	switch q := w.queued; {
	case w.Now().Before(q.Until):
		if idle {
			w.Console.Status("sending " + q.Answer + " in " + text.Span(q.Until.Sub(w.Now())))
		}
	case !ran:
		return idle
	default:
		doing.stop()
		w.queued = nil
		w.Console.Error(q.Send(ctx))
		w.Console.Status("")
	}
	return false
}
