package learn

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A question is one part on one input.
type question struct {
	cases.Case
	part    int
	label   string // of the input
	input   inputs.Input
	private bool    // it may be a real input
	open    [2]bool // the parts for which it is the user's own, with no known answer
}

// questions returns what the command line asks to have explained.
func (e Explain) questions(ctx context.Context, planner cases.Planner, day catalogue.Day) (questions []question, _ error) {
	plan, prefix, err := e.plan(ctx, planner, day)
	if err != nil {
		return nil, err
	}
	for part := 1; part <= plan[0].Solvers[0].Parts; part++ {
		q, ok := firstFor(part, plan)
		if !ok {
			continue
		}
		if q.input, err = q.Load(); err != nil {
			return nil, err
		}
		if q.input.Sealed {
			return nil, exit.Usage.Errorf("%s is sealed, and the steps would show it; unseal writes the plain file", q.input.Source)
		}
		known, own := e.knownOfOwn(day.ID, q.input)
		for i := range q.open {
			q.open[i] = own && known.Confirmed().Parts[i] == ""
		}
		q.label, q.private = prefix+string(q.Name), own || !q.Example && len(e.Planner.Files) == 0
		questions = append(questions, q)
	}
	if len(questions) == 0 {
		return nil, exit.Usage.Errorf("the solver of %v has no part %d", day.ID, e.Planner.Part)
	}
	return questions, nil
}

// plan returns the named input, or the project's examples, or else sleigh's, with a prefix for their names.
func (e Explain) plan(ctx context.Context, planner cases.Planner, day catalogue.Day) (plan []cases.Case, prefix string, err error) {
	days := []catalogue.Day{day}
	if len(planner.Files) > 1 {
		return nil, "", exit.Usage.Errorf("explain takes one --input")
	}
	if planner.Name != "" || len(planner.Files) > 0 {
		plan, err = planner.Plan(days, nil)
		return plan, "", err
	}
	if plan, err = examples(planner, days); err != nil || len(plan) > 0 {
		return plan, "", err
	}
	if s, _ := day.Solver(planner.Variant); s.IsReference {
		files, err := e.Catalogue.ReferenceFiles(ctx, e.Embedded)
		if err == nil {
			planner.Project, err = project.OfExamples(files)
		}
		if err != nil {
			return nil, "", err
		}
		day.Solvers = []catalogue.Solver{s}
		if plan, err = examples(planner, []catalogue.Day{day}); err != nil || len(plan) > 0 {
			return plan, "sleigh's ", err
		}
	}
	return nil, "", fmt.Errorf("no example of %v: put one in %s, or give --input", day.ID, text.Path(e.Project.Store.Path(day.ID, "example")))
}

// examples leaves out those that are yet to be pasted into their files.
func examples(planner cases.Planner, days []catalogue.Day) ([]cases.Case, error) {
	planner.Example = true
	plan, err := planner.Plan(days, nil)
	return slices.DeleteFunc(plan, func(c cases.Case) bool {
		_, err := c.Load()
		return errors.Is(err, inputs.ErrEmpty) || errors.Is(err, inputs.ErrMissing)
	}), err
}

// firstFor takes the first case that has a known answer to a part, or else the first that runs it.
func firstFor(part int, plan []cases.Case) (q question, ok bool) {
	for _, c := range slices.Backward(plan) {
		if slices.Contains(c.Parts, part) && (!ok || c.Known.Parts[part-1] != "" || q.Known.Parts[part-1] == "") {
			q, ok = question{Case: c, part: part}, true
		}
	}
	return q, ok
}

// knownOfOwn reports whether a text is the user's own input, however it is spaced and
// wrapped, and returns the answers that are known to that.
func (e Explain) knownOfOwn(id puzzle.ID, in inputs.Input) (_ config.Known, own bool) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	known := e.Project.Answers[config.Key{ID: id, Name: puzzle.Main}]
	if known.SHA256 != "" && !known.Foreign(in.Hash()) { // the file may be absent, or sealed with no key at hand
		return known, true
	}
	main, err := e.Project.Store.Load(id, puzzle.Main)
	if known.Foreign(main.Hash()) {
		known = config.Known{}
	}
	return known, err == nil && squeeze(main.Text) == squeeze(in.Text)
}

// refusal returns an error if the working would give away an answer that the user has yet to find.
// A copy of an example, whose own answer shows that it is one, gives nothing away.
func (e Explain) refusal(q question, w engine.Working) error {
	isExample := q.Example && w.Answer != "" && w.Answer == q.Known.Parts[q.part-1]
	for i, open := range q.open {
		if open && (i+1 == q.part || w.OnePass) && !isExample {
			return exit.Usage.Errorf("%s is your own input, and the steps of part %d would give away an answer that the site has not accepted yet; take an example: %s explain %s --part %d",
				q.input.Source, q.part, e.Console.Command, q.ID().Flags(), q.part)
		}
	}
	return nil
}
