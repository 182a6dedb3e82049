package submit

import (
	"context"
	"errors"
	"fmt"

	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
)

const override = "; submit --force sends it anyway"

// doubt gives a reason to think that the answer is wrong, which --force overrides.
func (s Job) doubt(ctx context.Context, m submission) error {
	if m.part == 2 && m.answer == puzzle.Spell(s.known(m).Parts[0]) {
		return fmt.Errorf("%s is the answer of part 1"+override, m.answer)
	}
	checked, why := false, fmt.Sprintf("none has an answer for part %d", m.part)
	for _, name := range s.Project.Examples(m.ID) {
		known := s.Project.Answers[config.Key{ID: m.ID, Name: name}]
		if in, err := s.Project.Store.Load(m.ID, name); err == nil && !s.given() && in.Text == m.input.Text {
			return fmt.Errorf("%s is the same as the input %s"+override, m.input.Source, name)
		}
		want := puzzle.Spell(known.Parts[m.part-1])
		if want == "" {
			continue
		}
		switch objection, err := s.checkExample(ctx, m, name, want); {
		case err != nil:
			return err
		case objection == "":
			checked = true
		case !known.Unconfirmed[m.part-1]:
			return errors.New(objection + override)
		default:
			why = "the guessed one did not pass"
			s.Console.Warn(objection + "; its answer is only guessed from the page, so that holds nothing back")
		}
	}
	if s.given() {
		s.noteUnchecked(m, "--answer runs no solver")
	} else if !checked {
		s.noteUnchecked(m, why)
	}
	return nil
}

// checkReference refuses an answer that the reference rules out, without giving the right one away.
func (s Job) checkReference(ctx context.Context, m submission) error {
	if disputed, err := s.Disputes(ctx, m.Key, m.part, m.answer); err != nil || !disputed {
		return err
	}
	return s.withAdvice(ctx, m, m.answer+" is ruled out, as sleigh's solver gives another answer"+override)
}

// checkExample says how an example with a known answer speaks against a submission, or returns "".
func (s Job) checkExample(ctx context.Context, m submission, name puzzle.Name, want string) (objection string, _ error) {
	if want == m.answer {
		return fmt.Sprintf("%s is the answer of the input %s", m.answer, name), nil
	}
	if s.given() {
		return "", nil
	}
	switch p, err := s.Solve(ctx, name, m.part); {
	case err != nil:
		return "", err
	case !p.Status.Answered():
		return fmt.Sprintf("the input %s fails: %s", name, p.Error), nil
	case puzzle.Spell(p.Answer) != want:
		return fmt.Sprintf("the input %s gives %q, not %q", name, p.Answer, want), nil
	}
	return "", nil
}

func (s Job) noteUnchecked(m submission, why string) {
	s.Console.Notef("%v: no example was checked (%s).", m, why)
}
