package cases

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/sleigh/sleigh/registry"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/publish"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/solve/program"
	"github.com/sleigh/sleigh/runner/internal/workspace/process"
)

// A check examines those answers of a result that do not match a known one. It asks the
// reference about them, and rejects what a program has not earned or a sealed input must not show.
type check struct {
	Judge
	c      Case
	solver catalogue.Solver
	host   engine.Host // the one that gave the answers
	in     inputs.Input
	task   engine.Task

	consulted *engine.Worker // the reference's, for both parts; nil until it is needed
}

// ruledOut does not say what the reference's answer is.
const ruledOut = "ruled out: sleigh's solver gives another answer"

func (k *check) do(ctx context.Context, r *Result) error {
	defer k.closeReference()
	claim := program.Claim{Task: k.task, Took: r.Total, Others: k.otherInputs(ctx, false)}
	for i := range r.Parts {
		p := &r.Parts[i]
		claim.Answers[p.Part-1], claim.Confirmed[p.Part-1] = p.Raw, p.Status == OK
		if p.Status != Wrong && p.Status != Unchecked {
			continue
		}
		o, err := k.opinion(ctx, *p)
		if err != nil {
			return err
		}
		claim.Confirmed[p.Part-1] = o.answer != "" && o.answer == p.Answer
		claim.Numeric[p.Part-1] = puzzle.IsInteger(cmp.Or(k.c.Known.Confirmed().Parts[p.Part-1], o.answer)) && !strings.Contains(p.Answer, "\n")
		if p.Damage = o.damage; p.Status == Unchecked && o.disputes(p.Answer) {
			p.RuledOut, p.Disputed = ruledOut, true
		}
	}
	var failures [2]*engine.Failure
	if host, ok := k.host.(program.Host); ok {
		var err error
		if failures, err = host.Check(ctx, claim); err != nil {
			return err
		}
	}
	cause := sync.OnceValue(func() string { return k.publicCause(ctx, r.Parts) })
	for i := range r.Parts {
		switch p := &r.Parts[i]; {
		case failures[p.Part-1] != nil:
			p.reject(failures[p.Part-1].Message)
		case !k.in.Sealed || p.Status == OK:
		case p.Status.Answered() && k.mayQuote(*p, claim.Confirmed[p.Part-1]):
			p.reject("its answer may quote the input, and is withheld, as that is sealed; unseal writes the plain file")
		case p.Status == Error && k.solver.IsProgram():
			p.Error += cause()
		}
	}
	return nil
}

// reject takes a part's answer away.
func (p *Part) reject(why string) {
	p.Status, p.Error, p.Answer, p.Raw, p.RuledOut, p.Disputed = Error, why, "", "", "", false
}

// mayQuote reports whether an answer to a sealed input may give that away. A program's
// last line is its answer, whether or not it was meant as one.
func (k *check) mayQuote(p Part, confirmed bool) bool {
	return publish.Echo(p.Answer, k.in.Text) || k.solver.IsProgram() && !confirmed && !publish.Output(p.Answer, k.in.Text, p.Status == Wrong)
}

// publicCause is for a program that has failed on a sealed input, whose output is withheld.
// It runs the program on a public input, and returns what it prints if it fails there too.
func (k *check) publicCause(ctx context.Context, parts []Part) string {
	k.host.Close()
	printed := &process.Buffer{Limit: 1 << 20}
	e := k.Engine.PrintingTo(printed)
	e.Timeout = helperLimit
	host := e.Open(k.solver.Source, false)
	defer host.Close()
	for input := range k.otherInputs(ctx, true) {
		task := k.task
		task.Text = input
		o, err := host.Solve(ctx, task, parts[slices.IndexFunc(parts, func(p Part) bool { return p.Status == Error })].Part)
		if err != nil || o.Failure == nil || o.Failure.Kind == engine.TimedOut {
			return ""
		}
		lines := strings.Split(strings.TrimSpace(cmp.Or(printed.String(), o.Failure.Message)), "\n")
		return "\nIt fails on an example or a generated input too:\n" + strings.Join(lines[max(0, len(lines)-12):], "\n")
	}
	return ""
}

// otherInputs yields two of the day's examples and some generated inputs. Unless they must
// be public, the project's other plain inputs follow.
func (k *check) otherInputs(ctx context.Context, public bool) iter.Seq[string] {
	return func(yield func(string) bool) {
		stored := func(examples bool) bool {
			others := k.c.others(examples)
			return !slices.ContainsFunc(others[:min(2, len(others))], func(text string) bool { return text != k.in.Text && !yield(text) })
		}
		if !stored(true) {
			return
		}
		generator, ok := k.c.Day.Generator()
		if !ok {
			generator, _ = k.reference(ctx)
		}
		for seed, size := range []int{10, 100, 100} {
			if !generator.Generates {
				break
			}
			w := k.helper(generator, false)
			text, failure, err := w.Generate(ctx, generator.Task(k.c.ID(), "", nil), seed, size)
			if w.Close(); err == nil && failure == nil && !yield(registry.NewInput(text, nil).Text) {
				return
			}
		}
		if !public {
			stored(false)
		}
	}
}
