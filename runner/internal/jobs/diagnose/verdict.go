package diagnose

import (
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A verdict is what a search has come to, and an ownResult how the user's input went.
type (
	verdict   string
	ownResult string
)

// These are a contract with users' scripts.
const (
	wrong   verdict = "wrong"
	slow    verdict = "slow"
	agrees  verdict = "agrees"
	unknown verdict = "unknown"

	ownRight   ownResult = "right"
	ownWrong   ownResult = "wrong"
	ownTimeout ownResult = "timeout"
	ownNone    ownResult = "none"
)

// leastAgreed is how many large generated inputs stand in for one of the user's.
const leastAgreed = 3

// gaps are the ways in which too little can have been compared. Each returns a sentence, or "".
var gaps = []struct {
	name string
	find func(*search) string
}{
	{"the oracle is disputed", func(s *search) string {
		if s.disputed != "" && s.oracle != nil && s.oracle.IsReference {
			return s.disputed + " The input may be damaged, or of another account."
		}
		return s.disputed
	}},

	{"no oracle", func(s *search) string {
		return sentenceIf(s.oracle == nil && s.disputed == "", "There is nothing to compare with: %s.", s.whyAlone())
	}},

	{"the input cannot be read", func(s *search) string {
		return sentenceIf(s.unread != nil, "Your input was not tried: %v.", s.unread)
	}},

	{"the oracle fails on the input", func(s *search) string {
		t := s.own.first(func(t *trial) bool { return !t.skipped() && t.expected == "" })
		if t == nil || s.oracle == nil {
			return ""
		}
		return fmt.Sprintf("%s has no answer to part %d of %s; see why with: run --variant %[1]s", s.oracle.Name, t.part, t.file)
	}},

	{"the oracle fails on generated inputs", func(s *search) string {
		for _, part := range s.solvedParts() {
			failed := len(slices.DeleteFunc(slices.Clone(s.questions), func(q question) bool { return q.expected[part-1] != "" }))
			if !s.oracleIsOurs() && 4*failed > len(s.questions) {
				return fmt.Sprintf("%s has no answer to part %d of %d of the %d generated inputs.", s.oracle.Name, part, failed, len(s.questions))
			}
		}
		return ""
	}},

	{"nothing is solved", func(s *search) string {
		return sentenceIf(s.oracle != nil && s.unsolved(), "%s has answered nothing, so there is nothing to compare.", s.suspect.Name)
	}},

	{"too few inputs", func(s *search) string {
		if s.oracle == nil || s.unsolved() {
			return ""
		}
		for _, part := range s.parts {
			trials, e := s.trials.ofPart(part), s.evidence(part)
			onOwn := s.own.ofPart(part).has(func(t *trial) bool { return t.status == cases.OK && t.private })
			if !onOwn && e.agreed.large() < leastAgreed && (len(trials) == 0 || slices.Contains(s.solvedParts(), part)) {
				return fmt.Sprintf("Part %d was seen to be right on too few inputs like a real one; --time gives it longer.", part)
			}
		}
		return ""
	}},
}

func sentenceIf(holds bool, format string, args ...any) string {
	if !holds {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// oracleIsOurs reports whether the oracle and the generator are both sleigh's, and so fit each other.
func (s *search) oracleIsOurs() bool {
	return s.oracle == nil || s.generator == nil || s.oracle.IsReference && s.generator.IsReference
}

func (s *search) solvedParts() []int {
	return slices.DeleteFunc(slices.Clone(s.parts), func(part int) bool {
		return !s.trials.has(func(t *trial) bool { return t.part == part && !t.skipped() })
	})
}

// judge returns the verdict, and the reasons where no input shows them.
func (s *search) judge(finding *trial) (_ verdict, reasons []string) {
	switch own := s.ownResult(); {
	case finding != nil:
		return wrong, nil
	case s.unreading != nil:
		return unknown, []string{s.notReading()}
	case own == ownWrong:
		t := s.own.first((*trial).mistaken)
		return wrong, []string{fmt.Sprintf("Part %d is wrong on %s: %s.", t.part, t.name(), s.whyWrong(t))}
	case own == ownTimeout:
		return slow, nil
	}
	for _, gap := range gaps {
		if reason := gap.find(s); reason != "" {
			reasons = append(reasons, reason)
		}
	}
	if reasons != nil {
		return unknown, reasons
	}
	return agrees, nil
}

// whyWrong says how a mistake is known that no oracle has shown.
func (s *search) whyWrong(t *trial) string {
	switch {
	case t.expected != "":
		return "the config has another answer"
	case s.disputed != "":
		return "the site has ruled out its answer, and that of the second solver too"
	}
	return "the site has ruled out its answer"
}

func (s *search) ownResult() ownResult {
	switch {
	// An input that the oracle refuses too may be the one at fault.
	case s.own.has(func(t *trial) bool {
		return t.status == cases.Wrong || t.status == cases.Error && (t.expected != "" || s.oracle == nil)
	}):
		return ownWrong
	case s.own.has((*trial).stalled):
		return ownTimeout
	case s.own.has((*trial).ended) && !s.own.has(func(t *trial) bool { return t.ended() && t.status != cases.OK }):
		return ownRight
	}
	return ownNone
}

// remarks say what a search that found nothing has left open.
func (s *search) remarks() (remarks []string) {
	add := func(holds bool, format string, args ...any) {
		if holds {
			remarks = append(remarks, fmt.Sprintf(format, args...))
		}
	}
	if s.oracle == nil || len(s.parts) == 0 {
		return nil
	}
	add(s.generator == nil, "the day has no generator, so no other input was tried; see Generate in registry.Day")
	add(s.trials.has((*trial).declined), "%s refused some inputs, which is not held against a variant for examples only", s.suspect.Name)
	for _, part := range s.parts {
		trials, e := s.trials.ofPart(part), s.evidence(part)
		add(len(trials) > 0 && !slices.Contains(s.solvedParts(), part) && !trials.has((*trial).declined), "part %d was not compared: it is not solved yet", part)
		add(len(e.failures) > 0, "part %d fails on %s, which is not held against it: they may differ from real ones in size or shape",
			part, text.Count(len(e.failures), "generated input"))
		add(e.stalled.all() > 0 && !e.stallsOnOwn, "part %d took too long on a generated input, and may only be slow; give it more --time", part)
	}
	return remarks
}
