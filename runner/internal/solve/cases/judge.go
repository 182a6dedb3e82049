package cases

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A Judge executes cases and holds their answers to the known ones.
type Judge struct {
	Engine *engine.Engine
	Warn   func(message string)
	Doing  func(what string) // is told of each part before it runs, and "" after the last
	Echo   bool              // the user's solvers print their steps on examples

	// Catalogue has the references that answers are compared with. It may be nil.
	Catalogue       *catalogue.Catalogue
	BuildsReference bool // even if that takes a build

	// Objection says how the site has ruled out an answer, or "". It may be nil.
	Objection func(key config.Key, inputHash string, part int, answer string) string
}

// skip marks a reason not to run a case that is no failure.
type skip struct{ error }

// RunAll runs a plan, one case and solver at a time, and hands each result to add.
func (j Judge) RunAll(ctx context.Context, plan []Case, add func(Result)) error {
	defer j.Doing("")
	var coming []engine.Source
	for _, c := range plan {
		for _, s := range c.Solvers {
			coming = append(coming, s.Source)
		}
	}
	var spares *engine.Spares
	j.Engine, spares = j.Engine.WithSpares()
	defer spares.Close()
	for _, c := range plan {
		for _, s := range c.Solvers {
			spares.Provide(ctx, coming)
			coming = coming[1:]
			result, err := j.Run(ctx, c, s)
			if err != nil {
				return err
			}
			add(result)
		}
	}
	return nil
}

// Run runs one of a case's solvers, in a process that nothing else has used. It
// returns an error only if the run as a whole cannot go on.
func (j Judge) Run(ctx context.Context, c Case, s catalogue.Solver) (Result, error) {
	r := Result{Year: c.Day.Year, Day: c.Day.Day, Title: c.Day.Title, Input: c.Name, Variant: s.Name, Shared: s.OnePass, Process: s.IsProgram(), Parts: []Part{}}
	in, task, err := j.prepare(&c, s)
	task.Echo = j.Echo && c.Example && !s.IsOurs()
	var host engine.Host
	if err == nil {
		host = j.Engine.Open(s.Source, in.Sealed)
		defer host.Close()
	}
	var last *engine.Outcome
	for _, number := range c.Parts {
		p := Part{Part: number, Expected: c.Known.Parts[number-1], Shared: r.Shared}
		switch {
		case errors.As(err, new(skip)):
			p.Status, p.Error = Skipped, err.Error()
		case err != nil:
			p.Status, p.Error = Error, err.Error()
		case number > c.Day.Main().Parts:
			p.Status, p.Error = Error, fmt.Sprintf("the config has an answer for part %d, but the solver has no such part", number)
		case number > s.Parts:
			continue
		case last != nil && (r.Shared || last.Failure != nil && last.Failure.Whole):
			c.judge(&p, *last, in)
		default:
			j.Doing(fmt.Sprintf("%v, %s, part %d", c.ID(), Label(string(c.Name), s.Name), number))
			o, err := host.Solve(ctx, task, number)
			if err != nil {
				return r, err
			}
			if r.Parse == 0 {
				r.Parse = o.Parse
			}
			p.Time, last = o.Solve, &o
			c.judge(&p, o, in)
		}
		r.Parts = append(r.Parts, p)
		r.Total += p.Time
	}
	r.Total += r.Parse
	if err == nil {
		if err := (&check{Judge: j, c: c, solver: s, host: host, in: in, task: task}).do(ctx, &r); err != nil {
			return r, err
		}
	}
	return j.applyMarks(c, in, r), nil
}

// Label names an input, and the variant unless it is the default.
func Label(input, variant string) string {
	if variant == catalogue.Default {
		return text.Escape(input)
	}
	return text.Escape(input) + ", " + variant
}

// prepare returns a solver's work on a case, or why there is none.
func (j Judge) prepare(c *Case, s catalogue.Solver) (inputs.Input, engine.Task, error) {
	if err := s.Broken(); err != nil {
		return inputs.Input{}, engine.Task{}, err
	}
	in, err := j.load(c)
	if err != nil {
		return in, engine.Task{}, err
	}
	task, err := c.Task(s, in.Text)
	return in, task, err
}

// load reads the case's input, and drops known answers that belong to another.
func (j Judge) load(c *Case) (inputs.Input, error) {
	in, err := c.Load()
	if errors.Is(err, inputs.ErrEmpty) && c.Example && !c.Known.HasAnswers() {
		return in, skip{fmt.Errorf("%w; paste the example into it", err)}
	}
	if err != nil || c.Known.SHA256 == "" || !c.Known.Foreign(in.Hash()) {
		return in, err
	}
	err = fmt.Errorf("%s: the known answers belong to another input: its sha256 begins %s, and the config has %s",
		in.Source, in.Hash()[:16], c.Known.SHA256)
	if c.strict {
		return in, err
	}
	j.Warn(err.Error())
	c.Known.Parts, c.Known.Unconfirmed = [2]string{}, [2]bool{}
	return in, nil
}

func (c Case) judge(p *Part, o engine.Outcome, in inputs.Input) {
	f := cmp.Or(o.Failure, o.Missing[p.Part-1])
	if f == nil {
		p.Raw = o.Answers[p.Part-1]
		switch p.Answer = puzzle.Spell(p.Raw); {
		case p.Expected == "":
			p.Status = Unchecked
		case p.Raw == p.Expected:
			p.Status, p.Answer = OK, p.Raw
		case p.Answer == puzzle.Spell(p.Expected):
			p.Status = OK
		default:
			p.Status = Wrong
		}
		return
	}
	p.Status, p.Error = Error, Explain(f, in)
	switch f.Kind {
	case engine.TimedOut:
		p.Status = Timeout
	case engine.Unsolved:
		if !c.strict {
			p.Status = Skipped
		}
	case engine.BadInput:
		if p.File = in.Source; f.Line > 0 {
			p.Line = f.Line + in.Dropped
		}
	}
}

// Explain words a failure, with the input's file and line where it is at fault.
func Explain(f *engine.Failure, in inputs.Input) string {
	switch {
	case f.Kind != engine.BadInput:
		return f.Message
	case f.Line > 0:
		return fmt.Sprintf("%s:%d: %s", in.Source, f.Line+in.Dropped, f.Message)
	}
	return in.Source + ": " + f.Message
}
