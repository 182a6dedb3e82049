package diagnose

import (
	"context"
	"slices"

	"github.com/sleigh/sleigh/runner/internal/jobs/diagnose/unlike"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
)

// whyAlone says why there is no oracle.
func (s *search) whyAlone() string {
	if s.suspect.IsOurs() {
		return "the solver here is sleigh's own (for yours, go to your project, or set one up with init)"
	}
	return "sleigh has no solver for this day"
}

// findAlone returns a failure that takes no oracle to see, or nil: on an example with a
// known answer, a crash on the user's input, or an answer to that which changes between runs.
func (s *search) findAlone(ctx context.Context) *trial {
	for _, example := range s.examples {
		q := question{input: input{source: example, text: example.whole}, expected: example.known}
		if f := s.try(ctx, q, q.fair(s.parts), s.budget.generated).first((*trial).mistaken); f != nil {
			return f
		}
	}
	if f := s.own.first(func(t *trial) bool { return t.status == cases.Error }); f != nil {
		return f
	}
	for _, t := range s.own {
		if s.otherAnswer(ctx, t) != nil {
			t.status, s.unsteady = cases.Wrong, true
			return t
		}
	}
	return nil
}

// unlike says what the chosen input has that the examples lack, unless it must not be quoted.
func (s *search) unlike() []string {
	others := slices.DeleteFunc(slices.Clone(s.examples), func(example *source) bool { return s.chosen != nil && example.Name == s.chosen.Name })
	if s.chosen == nil || s.chosen.sealed || len(others) == 0 {
		return nil
	}
	var texts []string
	for _, example := range others {
		texts = append(texts, example.whole)
	}
	return append([]string{}, unlike.Sentences(s.chosen.whole, texts)...) // not nil, since it has looked
}
