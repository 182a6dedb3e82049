package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/sleigh/sleigh/runner/internal/solve/worker"
)

// batch is how many workers are started at once.
const batch = 16

// brief is the solving time below which a worker cannot have taken much memory.
const brief = 5 * time.Millisecond

// Spares are workers that have been started and not used. Most of what a process
// costs is its start, and several can start side by side. They do so between
// cases, never during one, whose time they would spoil.
type Spares struct {
	engine     *Engine
	executable *Executable
	idle       []*connection
	ending     sync.WaitGroup // the used workers that have been killed and are not yet gone
}

// WithSpares returns an engine that takes its workers from spares where it can.
func (e *Engine) WithSpares() (*Engine, *Spares) {
	with := *e
	with.spares = &Spares{engine: e}
	return &with, with.spares
}

// Provide starts workers for the next few of the sources that are to be opened,
// unless there is one for the first.
func (s *Spares) Provide(ctx context.Context, coming []Source) {
	first, ok := coming[0].(*Executable)
	if !ok || len(coming) == 1 || s.engine.InProcess || s.has(first) {
		return
	}
	s.endIdle()
	started := make([]*connection, min(batch, len(coming)))
	var starting sync.WaitGroup
	for i := range started {
		if coming[i] == Source(first) {
			starting.Go(func() { started[i] = s.start(ctx, first) })
		}
	}
	starting.Wait()
	s.ending.Wait()
	s.executable, s.idle = first, slices.DeleteFunc(started, func(c *connection) bool { return c == nil })
}

// start returns nil if it fails. The case that wants a worker will then meet the
// same fault, and report it.
func (s *Spares) start(ctx context.Context, x *Executable) *connection {
	c, err := connect(s.engine.Supervisor, x.Command)
	if err != nil {
		return nil
	}
	if r, err := c.ask(ctx, worker.Request{Job: worker.Greet, Timeout: s.engine.Timeout, Memory: s.engine.Memory}); err != nil || r.Dying {
		c.close()
		return nil
	}
	return c
}

func (s *Spares) has(x *Executable) bool { return s != nil && s.executable == x && len(s.idle) > 0 }

// take returns a spare worker of an executable, or nil.
func (s *Spares) take(x *Executable) *connection {
	if !s.has(x) {
		return nil
	}
	c := s.idle[0]
	s.idle = s.idle[1:]
	return c
}

// end kills a worker that holds little memory, and does not wait for the system to free that.
func (s *Spares) end(c *connection) {
	c.group.BeginKill()
	c.output.flush()
	s.ending.Go(c.close)
}

func (s *Spares) endIdle() {
	for _, idle := range s.idle {
		s.end(idle)
	}
	s.idle = nil
}

// Close ends the workers that are left, and returns when all are gone.
func (s *Spares) Close() {
	s.endIdle()
	s.ending.Wait()
}
