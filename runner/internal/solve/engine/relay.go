package engine

import (
	"bytes"
	"io"
	"strings"
	"sync"

	"github.com/sleigh/sleigh/runner/internal/solve/worker"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A relay passes a worker's output on, line by line. What looks like the start
// of a crash report is held back: if the worker dies, the report is boiled down
// to one line, and if it lives, the text was the solver's own and is passed on.
type relay struct {
	marks chan struct{} // gets one value for each end mark

	mu       sync.Mutex
	out      io.Writer // nil until the worker has a case
	early    []byte    // what it printed before that
	sealed   bool      // pass on only that there was output
	partial  []byte    // a line that has not ended yet
	held     []byte
	notified bool
}

// mostHeld bounds what a relay keeps in memory. A crash report is shorter.
const mostHeld = 1 << 20

var (
	crashStart    = text.Pattern(`panic: |fatal error: |runtime: `)
	crashHeadline = text.Pattern(`(?m)(panic|fatal error): .*$`)
	crashTrace    = text.Pattern(`(?m)^goroutine \d+ .*\[.*\]:$`)
)

func newRelay() *relay { return &relay{marks: make(chan struct{}, 1)} }

// direct says where output goes. The worker has seen no input yet.
func (r *relay) direct(out io.Writer, sealed bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.out = out
	r.pass(r.early)
	r.sealed, r.early = sealed, nil
}

func (r *relay) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.partial = append(r.partial, p...)
	end := bytes.LastIndexByte(r.partial, '\n') + 1
	if end == 0 && len(r.partial) > mostHeld {
		end = len(r.partial) - len(worker.EndMark)
	}
	lines, after, marked := bytes.Cut(r.partial[:end], []byte(worker.EndMark))
	r.take(lines)
	if marked {
		r.release()
		r.take(after)
		select {
		case r.marks <- struct{}{}:
		default:
		}
	}
	r.partial = append(r.partial[:0], r.partial[end:]...)
	return len(p), nil
}

func (r *relay) take(lines []byte) {
	if len(r.held) > mostHeld {
		r.release()
	}
	if len(r.held) == 0 {
		at := len(lines)
		if m := crashStart().FindIndex(lines); m != nil {
			at = bytes.LastIndexByte(lines[:m[0]], '\n') + 1
		}
		r.pass(lines[:at])
		lines = lines[at:]
	}
	r.held = append(r.held, lines...)
}

func (r *relay) release() {
	r.pass(r.held)
	r.held = nil
}

func (r *relay) pass(lines []byte) {
	switch {
	case len(lines) == 0:
	case r.out == nil:
		r.early = append(r.early, lines[:min(len(lines), mostHeld-len(r.early))]...)
	case !r.sealed:
		if !bytes.HasSuffix(lines, []byte("\n")) {
			lines = append(bytes.Clone(lines), '\n')
		}
		_, _ = r.out.Write(lines) // there is nowhere to report that
	case !r.notified:
		r.notified = true
		_, _ = io.WriteString(r.out, PrintsWithheld)
	}
}

func (r *relay) awaitMark(exited <-chan struct{}) {
	select {
	case <-r.marks:
	case <-exited:
	}
}

// flush passes on all that is left, and nothing that comes later.
func (r *relay) flush() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.held, r.partial = append(r.held, r.partial...), nil
	r.release()
	r.out = nil
}

// takeCrash returns the runtime's report of a crash, if the output ends in one,
// and passes on the rest.
func (r *relay) takeCrash() (headline, trace string) {
	defer r.flush()
	r.mu.Lock()
	defer r.mu.Unlock()
	at := crashTrace().FindIndex(r.held)
	if at == nil {
		return "", ""
	}
	headlines := crashHeadline().FindAllIndex(r.held[:at[0]], -1)
	if headlines == nil {
		return "", ""
	}
	last := headlines[len(headlines)-1]
	headline, trace = string(r.held[last[0]:last[1]]), string(r.held[at[0]:])
	printed, _, _ := strings.Cut(string(r.held[:last[0]]), "runtime: ")
	r.held = []byte(printed)
	return headline, trace
}
