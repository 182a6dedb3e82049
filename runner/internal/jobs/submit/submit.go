// Package submit sends answers to the site, and holds back those that would waste a guess.
package submit

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/sleigh/sleigh/runner/internal/jobs/download"
	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/site"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A Job sends the answer of one input.
type Job struct {
	Project *project.Project
	Site    site.Access
	Supply  download.Downloader
	Console *console.Console

	Input config.Key
	Part  int  // 0 for the first that is open
	Force bool // send what is only likely to be wrong
	Wait  bool // sit out a lock-out

	Solve  Solver // if it is nil, Answer is sent
	Answer string

	// Disputes reports whether the reference rules out the solver's answer.
	Disputes func(ctx context.Context, input config.Key, part int, answer string) (bool, error)

	// Diagnose returns the command that looks for the mistake in a part, or "".
	Diagnose func(ctx context.Context, id puzzle.ID, part int) string

	// Confirm is asked last before an answer is sent, and PartOneRight told of a first star. Both may be nil.
	Confirm      func(ctx context.Context, question string) bool
	PartOneRight func(context.Context, puzzle.ID)

	// Queue takes an answer that meets a lock-out. It may be nil.
	Queue func(Queued)
}

// A submission is one part's answer on its way to the site.
type submission struct {
	config.Key
	input  inputs.Input // empty if the answer is given and the input has no file
	part   int
	answer string

	accepted  string // the part's right answer, if the site has it already
	rehearsal bool   // stop short of sending
}

func (m submission) String() string { return m.Label(m.part) }

func (m submission) hash() string {
	if m.input.Text == "" {
		return ""
	}
	return m.input.Hash()
}

func (s Job) given() bool { return s.Solve == nil }

func (s Job) Do(ctx context.Context) error {
	s.Answer = strings.TrimSpace(puzzle.Spell(s.Answer))
	if !s.given() {
		s.Solve = remembering(s.Solve)
	}
	m := submission{Key: s.Input, answer: s.Answer}
	if err := m.RequireOpen(s.Site.Now()); err != nil {
		return err
	}
	if s.Part > m.Parts() {
		return exit.Usage.Errorf("%v has no second answer; once you have every other star, claim the last on its page", m.ID)
	}
	if !s.given() && m.Name == puzzle.Main && s.Site.LoggedIn() {
		if err := s.Supply.Needed(ctx, m.ID); err != nil {
			return err
		}
	}
	var err error
	if m.input, err = s.Project.Store.Load(m.ID, m.Name); err != nil && (!s.given() || !errors.Is(err, inputs.ErrMissing)) {
		return fmt.Errorf("not sent: %w", err)
	}
	if known := s.Project.Answers[m.Key]; known.Confirmed().HasAnswers() && known.Foreign(m.hash()) {
		return fmt.Errorf("not sent: [%s] in %s holds the answers of another input than %s; remove them, or give this input a name",
			m.Table(), text.Path(s.Project.ConfigPath), m.input.Source)
	}
	chosen, err := s.chooseParts(ctx, m)
	if err != nil {
		return err
	}
	failed := s.Console.Tally()
	for _, m := range chosen {
		failed.Add(s.submitPart(ctx, m))
	}
	return failed.Err()
}

// chooseParts returns the part that was asked for, else the first whose accepted answer
// is not in the config, else all. It records what it learns of the site's answers.
func (s Job) chooseParts(ctx context.Context, m submission) (solved []submission, err error) {
	readPage := sync.OnceValues(func() (site.Page, error) { return s.readPage(ctx, m.ID) })
	for m.part = 1; m.part <= m.Parts(); m.part++ {
		if s.Part != 0 && s.Part != m.part {
			continue
		}
		stored := s.known(m).Parts[m.part-1]
		if m.accepted, err = s.accepted(ctx, m, readPage); err != nil {
			return nil, m.heldBack(err)
		}
		if m.accepted != "" {
			s.recordAccepted(ctx, m, m.accepted)
		}
		if m.accepted == "" || stored == "" {
			return []submission{m}, nil
		}
		solved = append(solved, m)
	}
	switch {
	case !s.given():
		return solved, nil
	case s.Answer == solved[0].accepted:
		return solved[:1], nil
	}
	return solved[len(solved)-1:], nil
}

func (s Job) submitPart(ctx context.Context, m submission) (err error) {
	if !s.given() {
		if m.answer, err = s.solve(ctx, m); err != nil {
			return m.heldBack(err)
		}
	}
	if err := checkForm(m.answer); err != nil {
		return m.heldBack(err)
	}
	if m.accepted != "" {
		if err = s.compare(m, m.accepted); err == nil {
			s.confirm(ctx, m)
		}
		return err
	}
	if err := checkSense(m.ID, m.answer, s.Force); err != nil {
		return m.heldBack(err)
	}
	if !s.Force {
		if err = s.doubt(ctx, m); err == nil && !s.given() {
			err = s.checkReference(ctx, m)
		}
		if err != nil {
			return m.heldBack(err)
		}
	} else {
		s.noteUnchecked(m, "--force skips them")
	}
	if s.Confirm != nil {
		if yes, err := s.ask(ctx, m); !yes {
			return err
		}
	}
	return s.sendWhenOpen(ctx, m, mostWaits)
}

func (m submission) heldBack(reason error) error { return fmt.Errorf("%v: not sent: %w", m, reason) }

// advice names the command that looks for the mistake behind a wrong answer, or returns "".
func (s Job) advice(ctx context.Context, m submission) string {
	if command := s.Diagnose(ctx, m.ID, m.part); command != "" {
		return "To look for the mistake: " + command
	}
	return ""
}

// withAdvice returns an error that says why an answer is wrong, and what to do next.
func (s Job) withAdvice(ctx context.Context, m submission, why string) error {
	return errors.New(strings.TrimSpace(why + "\n" + s.advice(ctx, m)))
}

func (s Job) solve(ctx context.Context, m submission) (string, error) {
	p, err := s.Solve(ctx, m.Name, m.part)
	if err == nil && !p.Status.Answered() {
		err = errors.New(p.Error)
	}
	return puzzle.Spell(p.Answer), err
}
