package worker

import (
	"encoding/gob"
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"time"
)

// ServeIfAsked returns at once, unless an engine started this process: then it
// serves that engine, and exits when its parent does.
func ServeIfAsked() {
	var in, out uintptr
	if _, err := fmt.Sscan(os.Getenv(Env), &in, &out); err != nil {
		return
	}
	_ = os.Unsetenv(Env) // fails only for a malformed name
	runtime.MemProfileRate = 0

	// The requests are read all the time: their end means that the parent is gone.
	requests := make(chan Request)
	decoder, replies, stderr := gob.NewDecoder(inherited(in)), NewSender[Reply](inherited(out)), os.Stderr
	go func() {
		for {
			var req Request
			if decoder.Decode(&req) != nil {
				os.Exit(0)
			}
			requests <- req
		}
	}()
	var gauge memoryGauge
	var busy time.Duration
	for req := range requests {
		// No part should pay for the garbage of the one before. But a collection costs
		// as much as a process, and quick work leaves little.
		if req.Job == Solve && busy > 2*time.Millisecond {
			runtime.GC()
			busy = 0
		}
		r := supervise(req, &gauge)
		busy += r.Parse + r.Solve
		_, err := stderr.WriteString(EndMark)
		r.Marked = err == nil
		if replies.Send(r) != nil || r.Dying {
			os.Exit(0)
		}
	}
}

// supervise executes a request within its limits on time and memory.
func supervise(req Request, gauge *memoryGauge) Reply {
	if req.Memory == 0 {
		req.Memory = math.MaxInt64
	}
	if req.Timeout == 0 {
		req.Timeout = math.MaxInt64
	}
	if req.CountAllocs {
		gauge.held() // the first reading allocates, which no solver should be charged for
	}
	if req.Memory != gauge.limit { // setting it stops every goroutine
		gauge.limit = req.Memory
		debug.SetMemoryLimit(req.Memory) // near the limit, garbage is collected before it counts
	}
	deadline, tick := time.NewTimer(req.Timeout), time.NewTicker(20*time.Millisecond)
	defer deadline.Stop()
	defer tick.Stop()
	for done := Start(req, Now); ; {
		select {
		case r := <-done:
			return r
		case <-deadline.C:
			return abandon(TimedOut)
		case <-tick.C:
			if gauge.held() > req.Memory {
				return abandon(OutOfMemory)
			}
		}
	}
}

// abandon gives up on a solver that is still running, and says where it is.
func abandon(cause Cause) Reply {
	trace := make([]byte, 1<<20)
	_, others, _ := strings.Cut(string(trace[:runtime.Stack(trace, true)]), "\n\n") // this goroutine is first
	return withWorking(Reply{Fault: &Fault{Cause: cause, Trace: others}, Dying: true})
}

// A memoryGauge reads the metrics that add up to what a solver holds.
type memoryGauge struct {
	samples [2]metrics.Sample
	limit   int64 // as the runtime was last told
}

func (g *memoryGauge) held() int64 {
	objects, stacks := &g.samples[0], &g.samples[1]
	objects.Name, stacks.Name = "/memory/classes/heap/objects:bytes", "/memory/classes/heap/stacks:bytes"
	metrics.Read(g.samples[:])
	return int64(objects.Value.Uint64() + stacks.Value.Uint64())
}
