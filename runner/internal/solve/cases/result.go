package cases

import (
	"time"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

// A Status is the verdict on one part.
type Status string

// The statuses. They and the JSON names below are a contract with users' scripts.
const (
	OK        Status = "ok"
	Wrong     Status = "wrong"
	Unchecked Status = "unchecked"
	Error     Status = "error"
	Timeout   Status = "timeout"
	Skipped   Status = "skipped"
)

// Answered reports whether the solver gave an answer.
func (s Status) Answered() bool { return s == OK || s == Wrong || s == Unchecked }

// Failed reports whether the status fails a run.
func (s Status) Failed() bool { return s == Wrong || s == Error || s == Timeout }

// A Result is what one variant made of one case.
type Result struct {
	Year    int           `json:"year"`
	Day     int           `json:"day"`
	Title   string        `json:"title"`
	Input   puzzle.Name   `json:"input"`
	Variant string        `json:"variant"`
	Parse   time.Duration `json:"parse_ns"`
	Total   time.Duration `json:"total_ns"`
	Shared  bool          `json:"shared,omitempty"`  // one pass; its time is on the first part
	Process bool          `json:"process,omitempty"` // a program; its times are those of whole processes
	Parts   []Part        `json:"parts"`
}

// ID names the result's puzzle.
func (r Result) ID() puzzle.ID { return puzzle.ID{Year: r.Year, Day: r.Day} }

// A Part is the judged outcome of one part.
type Part struct {
	Part     int           `json:"part"`
	Status   Status        `json:"status"`
	Answer   string        `json:"answer,omitempty"`
	Expected string        `json:"expected,omitempty"`
	Guessed  string        `json:"guessed,omitempty"` // the answer in the config, if that is only a guess
	Time     time.Duration `json:"ns"`
	Shared   bool          `json:"shared,omitempty"`
	RuledOut string        `json:"ruled_out,omitempty"` // how the site or the reference has ruled out an unchecked answer
	Damage   string        `json:"damage,omitempty"`    // why the user's own input may not be as the site gave it
	Error    string        `json:"error,omitempty"`

	Raw      string `json:"-"` // the answer as the solver gave it, which may be a picture
	Disputed bool   `json:"-"` // only the reference has ruled it out

	// File and Line say where an input is at fault, if it is.
	File string `json:"-"`
	Line int    `json:"-"`
}

// A Summary counts parts by status.
type Summary struct {
	OK        int `json:"ok"`
	Wrong     int `json:"wrong"`
	Unchecked int `json:"unchecked"`
	Error     int `json:"error"`
	Timeout   int `json:"timeout"`
	Skipped   int `json:"skipped"`

	RuledOut int           `json:"-"` // of the unchecked
	Time     time.Duration `json:"-"`
}

// Summarise counts the parts of results.
func Summarise(results ...Result) Summary {
	var s Summary
	counts := map[Status]*int{OK: &s.OK, Wrong: &s.Wrong, Unchecked: &s.Unchecked, Error: &s.Error, Timeout: &s.Timeout, Skipped: &s.Skipped}
	for _, r := range results {
		s.Time += r.Total
		for _, p := range r.Parts {
			*counts[p.Status]++
			if p.Status == Unchecked && p.RuledOut != "" {
				s.RuledOut++
			}
		}
	}
	return s
}

// Exit returns the exit status that the results call for.
func (s Summary) Exit() exit.Status {
	if s.Wrong+s.Error+s.Timeout > 0 {
		return exit.Failed
	}
	return exit.OK
}
