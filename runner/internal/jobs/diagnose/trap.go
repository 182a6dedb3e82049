package diagnose

import (
	"context"

	"github.com/sleigh/sleigh/runner/internal/project/help"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
)

// help returns the day's traps and hints, if it has any. A fault in them spoils no finding.
func (s *search) help(ctx context.Context) help.File {
	if s.helper == nil {
		return help.File{}
	}
	file, err := s.solvers.help(ctx, *s.helper)
	if err != nil && ctx.Err() == nil {
		s.note("warning: " + err.Error())
	}
	return file
}

// A brokenRule is a trap whose input the suspect fails and whose twin it passes.
type brokenRule struct {
	rule         string
	failed, twin *trial
}

// findTrap returns the first for the part of a failure, or the zero value.
func (s *search) findTrap(ctx context.Context, f *trial) brokenRule {
	if s.oracle == nil || s.broken.rule != "" {
		return s.broken
	}
	file := s.help(ctx)
	parts := []int{f.part}
	if s.blursParts(f) {
		parts = s.parts
	}
	for _, part := range parts {
		for _, trap := range file.TrapsOf(part) {
			from, err := s.withParams(trap.Params)
			if err != nil {
				continue // the project's day names its params otherwise
			}
			try := func(text string) *trial {
				q := s.pose(ctx, input{source: from, text: text}, s.allParts())
				t := s.try(ctx, q, q.fair([]int{part}), max(s.budget.trap, s.limitBeside(f))).shortest()
				if t != nil && s.blursParts(t) && len(q.fair(s.allParts())) < len(s.allParts()) {
					return nil
				}
				return t
			}
			failed := try(trap.Input)
			if failed == nil || !failed.mistaken() && !failed.stalled() {
				continue
			}
			twin := try(trap.Twin)
			if twin != nil && twin.stalled() && !s.trials.ofPart(part).has((*trial).ended) {
				break // it is slow whatever the input
			}
			if twin != nil && twin.status == cases.OK && (!failed.stalled() || 10*twin.took < failed.limit) {
				s.broken = brokenRule{trap.Rule, failed, twin}
				return s.broken
			}
		}
	}
	return brokenRule{}
}

// explainStalls returns a failure on a trap, or nil. It looks only if a part has ended neither on
// the user's input nor on any generated one, so that no answer could show what is wrong.
func (s *search) explainStalls(ctx context.Context) *trial {
	own := s.own.first((*trial).stalled)
	if own == nil {
		return nil
	}
	if e := s.evidence(own.part); e.ended.all() > 0 || e.stalled.tiny == 0 {
		return nil
	}
	return s.findTrap(ctx, own).failed
}
