package submit

import (
	"context"

	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// confirm makes tests of the guessed answers that a solver gives, now that the site has accepted its answer.
func (s Job) confirm(ctx context.Context, m submission) {
	for _, name := range s.Project.Examples(m.ID) {
		key := config.Key{ID: m.ID, Name: name}
		known := s.Project.Answers[key]
		if s.given() || !known.Unconfirmed[m.part-1] {
			continue
		}
		guess := known.Parts[m.part-1]
		if p, err := s.Solve(ctx, name, m.part); err != nil || !p.Status.Answered() || puzzle.Spell(p.Answer) != puzzle.Spell(guess) {
			continue
		}
		if done, err := s.Project.Confirm(ctx, key, m.part, guess); err != nil {
			s.Console.Warn(err.Error())
		} else if done {
			s.Console.Notef("Confirmed in %s: part %d of %s is %s, which was only a guess until now.", text.Path(s.Project.ConfigPath), m.part, name, puzzle.Spell(guess))
		}
	}
}

// remembering solves each part of an input once, so that later steps see what the
// solver gave at first, whatever has been saved since.
func remembering(solve Solver) Solver {
	type question struct {
		name puzzle.Name
		part int
	}
	solved := map[question]cases.Part{}
	return func(ctx context.Context, name puzzle.Name, part int) (cases.Part, error) {
		if p, ok := solved[question{name, part}]; ok {
			return p, nil
		}
		p, err := solve(ctx, name, part)
		if err == nil {
			solved[question{name, part}] = p
		}
		return p, err
	}
}
