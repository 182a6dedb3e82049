package cases

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// An opinion is what the reference, and a day's Fair, make of one part of an input.
type opinion struct {
	answer  string // the reference's, or ""; it is never shown
	binding bool   // the input is fair, so any other answer is wrong
	damage  string // why one of the user's own inputs is not as the site gave it, or ""
}

// helperLimit is the time-out of a reference, a Fair or a generator that runs only to check an answer.
const helperLimit = 10 * time.Second

func (k *check) reference(ctx context.Context) (catalogue.Solver, bool) {
	if k.Catalogue == nil {
		return catalogue.Solver{}, false
	}
	return k.Catalogue.Reference(ctx, k.c.ID(), k.BuildsReference)
}

// helper returns a worker whose prints are dropped.
func (k *check) helper(s catalogue.Solver, sealed bool) *engine.Worker {
	e := k.Engine.PrintingTo(io.Discard)
	e.Timeout = helperLimit
	return e.Worker(s.Executable(), sealed)
}

// Disputes reports whether the reference, which it builds if need be, rules out the answer that a case's first solver has given.
func (j Judge) Disputes(ctx context.Context, c Case, part int, answer string) (bool, error) {
	in, err := c.Load()
	if err != nil {
		return false, err
	}
	j.BuildsReference = true
	k := check{Judge: j, c: c, solver: c.Solvers[0], in: in}
	defer k.closeReference()
	o, err := k.opinion(ctx, Part{Part: part, Answer: answer})
	return o.disputes(answer), err
}

// disputes lets a picture pass, since it may be right in letters that sleigh cannot read.
func (o opinion) disputes(answer string) bool {
	return o.binding && o.answer != answer && !strings.Contains(answer, "\n")
}

// opinion asks once for each part of a case, whatever its solvers.
func (k *check) opinion(ctx context.Context, p Part) (opinion, error) {
	part := p.Part
	if k.c.opinions[part-1] != nil {
		return *k.c.opinions[part-1], nil
	}
	reference, has := k.reference(ctx)
	isReference := has && k.solver.Is(reference)
	if isReference && !k.c.own {
		return opinion{}, nil
	}
	var o opinion
	var err error
	if fairChecker, knows := k.c.Day.FairChecker(); has && part <= reference.Parts {
		if isReference {
			o.answer = p.Answer
		}
		err = k.consult(ctx, reference, part, &o)
	} else if knows && k.c.own {
		o.damage, err = k.unfairness(ctx, fairChecker, part)
	}
	if isRepeated(k.in.Text) {
		o.damage, o.binding = "it seems to be pasted twice", false
	}
	if !k.c.own {
		o.damage = ""
	} else if o.damage != "" {
		o.damage = k.in.Source + " may be damaged: " + o.damage
	}
	k.c.opinions[part-1] = &o
	return o, err
}

// consult asks the reference for its answer, unless o has it, and then whether the input is fair.
func (k *check) consult(ctx context.Context, reference catalogue.Solver, part int, o *opinion) error {
	task, err := k.c.Task(reference, k.in.Text)
	if err != nil {
		return nil // the reference has other params, so its answer would be to another question
	}
	if k.consulted == nil {
		k.consulted = k.helper(reference, k.in.Sealed)
	}
	w := k.consulted
	if o.answer == "" {
		solved, err := w.Solve(ctx, task, part)
		if f := solved.Failure; f != nil && f.Kind == engine.BadInput {
			why := f.Message
			if f.Line > 0 {
				why = Explain(f, k.in)
			}
			o.damage = "sleigh's solver refuses it (" + why + ")"
		}
		if err != nil || solved.Failure != nil {
			return err
		}
		o.answer = puzzle.Spell(solved.Answers[part-1])
	}
	if !reference.KnowsFair {
		o.binding = k.c.own
		return nil
	}
	for text := range asServed(k.in.Text) {
		if task.Text = text; text != k.in.Text {
			if again, err := w.Solve(ctx, task, part); err != nil || puzzle.Spell(again.Answers[part-1]) != o.answer {
				continue
			}
		}
		failure, err := w.Fair(ctx, task, part)
		if err != nil || failure == nil {
			// An example may be meant for other params than the usual ones, and not say so.
			o.damage, o.binding = "", !k.c.Example || len(reference.Params) == 0 || k.c.Set() != nil
			return err
		}
		o.damage = cmp.Or(o.damage, failure.Message)
	}
	return nil
}

func (k *check) closeReference() {
	if k.consulted != nil {
		k.consulted.Close()
	}
}

// unfairness asks the Fair of one of the user's own days.
func (k *check) unfairness(ctx context.Context, fairChecker catalogue.Solver, part int) (string, error) {
	task, err := k.c.Task(fairChecker, k.in.Text)
	if err != nil {
		return "", nil
	}
	w := k.helper(fairChecker, k.in.Sealed)
	defer w.Close()
	failure, err := w.Fair(ctx, task, part)
	if failure == nil || failure.Kind != engine.BadInput {
		return "", err
	}
	return failure.Message, err
}

var trailingBlanks = text.Pattern(`(?m)[ \t]+$`)

// asServed yields an input, and what it may have been before an editor added blanks to its lines or wrapped them.
func asServed(input string) iter.Seq[string] {
	unwrap := func(s, joint string) string {
		blocks := strings.Split(strings.TrimSuffix(s, "\n"), "\n\n")
		for i, block := range blocks {
			blocks[i] = strings.ReplaceAll(block, "\n", joint)
		}
		return strings.Join(blocks, "\n\n") + "\n"
	}
	return func(yield func(string) bool) {
		if !yield(input) {
			return
		}
		trimmed := trailingBlanks().ReplaceAllString(input, "")
		for _, text := range slices.Compact([]string{input, trimmed, unwrap(trimmed, ""), unwrap(input, ""), unwrap(trimmed, " ")})[1:] {
			if !yield(text) {
				return
			}
		}
	}
}

// isRepeated reports whether an input was pasted more than once, with or without a line between.
func isRepeated(input string) bool {
	body := strings.TrimSuffix(input, "\n")
	for joint, shortest := range map[string]int{"": 16, "\n": 4, "\n\n": 4} {
		whole := body + joint
		if period := 1 + strings.Index((whole + whole)[1:], whole); period < len(whole) && period >= shortest && len(whole) <= 3*period {
			return true
		}
	}
	return false
}
