package worker

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"github.com/sleigh/sleigh/registry"
)

// A Clock returns the time since some fixed moment.
type Clock func() time.Duration

// Start executes a request, without limits, on a goroutine of its own, which a
// solver may end by a panic or by runtime.Goexit.
func Start(req Request, now Clock) <-chan Reply {
	done := make(chan Reply, 1)
	go func() {
		r := refused("the solver called runtime.Goexit")
		defer func() {
			if v := recover(); v != nil {
				r = Reply{Fault: &Fault{Cause: Panicked, Text: fmt.Sprint("panic: ", v), Trace: string(debug.Stack())}}
			}
			done <- withWorking(r)
		}()
		r = execute(req, now)
	}()
	return done
}

func execute(req Request, now Clock) Reply {
	switch task := req.Task; req.Job {
	case Greet:
		allDays()
	case Describe:
		return Reply{Days: Registered()}
	case Solve:
		if task.Echo {
			echo(task, req.Part)
		}
		return solve(task, req.Part, now)
	case Explain:
		task.Variant = explainer(task.day(), task.Variant, req.Part)
		record(req.Part, &recorder{skip: req.Skip, keep: req.Keep, onePass: task.solver().OnePass()})
		return solve(task, req.Part, now)
	case Help:
		return Reply{Text: task.day().Help}
	case Draw:
		picture, err := task.day().Draw(task.input())
		return Reply{Picture: picture, Fault: returned(err)}
	case Generate:
		return Reply{Text: task.day().Generate(rand.New(rand.NewPCG(uint64(req.Seed), uint64(req.Size))), req.Size)}
	case Fair:
		return Reply{Fault: returned(task.day().Fair(task.input(), req.Part))}
	case Sample:
		return sample(req.Groups[0], req.Rounds, req.CountAllocs, now)
	case Watch:
		return watch(task, req.Part, req.Each)
	case Profile:
		return profile(req.Groups, req.Each, req.CountAllocs)
	}
	return Reply{}
}

func solve(task Task, part int, now Clock) (r Reply) {
	solver, in := task.solver(), task.input()
	began := now()
	finish, err := solver.Parse(in)
	if r.Parse = now() - began; err != nil {
		r.Fault = returned(err)
		r.Fault.InParse = true
		return r
	}
	began = now()
	r.Answers, err = finish(part)
	r.Solve, r.Fault = now()-began, returned(err)
	return r
}

func refused(why string) Reply { return Reply{Fault: &Fault{Cause: Refused, Text: why}} }

// returned describes the error that a day returned, if any.
func returned(err error) *Fault {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, registry.ErrUnsolved):
		return &Fault{Cause: Unsolved}
	}
	f := &Fault{Cause: Returned, Text: err.Error()}
	errors.As(err, &f.Where)
	return f
}
