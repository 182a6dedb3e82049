package diagnose

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/publish"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/project/vault"
	"github.com/sleigh/sleigh/runner/internal/solve"
	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/solve/selection"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

// A Job looks for a small input on which a solver fails.
type Job struct {
	solve.Pipeline
	Project  *project.Project
	Embedded fs.FS  // this program's files; may be nil
	Against  string // "" for the reference
	Budget   time.Duration
	Seed     int
	Save     puzzle.Name // "" to save nothing
	Format   report.Format
	Console  *console.Console
}

// Do does the work.
func (d Job) Do(ctx context.Context) error {
	day, err := d.day(ctx)
	if err != nil {
		return err
	}
	s, err := d.search(ctx, day)
	if err == nil {
		err = d.checkSave(day.ID)
	}
	if err != nil {
		return err
	}
	r, err := d.run(ctx, day, s)
	if d.Console.Status(""); err != nil {
		return err
	}
	var input string
	var unsaved error
	if f := r.finding; f != nil && !f.sealed {
		input, unsaved = d.keep(context.WithoutCancel(ctx), day.ID, r)
	} else if f != nil && d.Save != "" {
		unsaved = errors.New("not saved: the input is sealed")
	}
	r.next = d.advise(r, input)
	if err := r.write(d.Console, d.Format); err != nil || unsaved != nil || r.verdict == agrees {
		return errors.Join(err, unsaved)
	}
	return exit.Failed
}

func (d Job) run(ctx context.Context, day catalogue.Day, s *search) (result, error) {
	running := &processes{engine: *d.Engine, day: day.ID, limit: s.budget.reference, kept: map[keptKey]*keptWorker{}}
	defer running.close()
	s.solvers = running
	against := ""
	for _, part := range s.parts {
		if d.Engine.Build(ctx, s.suspect.Source, part); s.oracle != nil {
			d.Engine.Build(ctx, s.oracle.Source, part)
			against = s.oracle.Name
		}
	}
	began := time.Now()
	r, err := s.do(ctx)
	r.day, r.against, r.took = day, against, time.Since(began)
	return r, err
}

func (d Job) day(ctx context.Context) (catalogue.Day, error) {
	ids, err := selection.Selector.OrToday(d.Selector, ctx)
	if err == nil {
		err = puzzle.RequireOne(ids, "diagnose")
	}
	if err != nil {
		return catalogue.Day{}, err
	}
	days, err := d.Catalogue.WithReferences(ctx, ids)
	if err != nil {
		return catalogue.Day{}, err
	}
	return days[0], d.Planner.Check(days)
}

// search sets one up, but for its solvers.
func (d Job) search(ctx context.Context, day catalogue.Day) (_ *search, err error) {
	s := &search{
		budget: newBudget(cmp.Or(d.Budget, 10*time.Second), d.Engine.Timeout), seed: d.Seed,
		generator: found(day.Generator()), fairChecker: found(day.FairChecker()),
		withParams: func(params map[string]int) (*source, error) {
			planner := d.Planner
			planner.Params = params
			c, err := planner.Given(day, "", nil)
			return &source{Case: c}, err
		},
		ruledOut: d.ruledOut, note: func(message string) { d.Console.Notef("%s", message) }, doing: d.Console.Status,
	}
	s.suspect, _ = day.Solver(cmp.Or(d.Planner.Variant, catalogue.Default)) // the choice has been checked
	if err := s.suspect.Broken(); err != nil {
		return nil, err
	}
	if s.suspect.IsProgram() {
		s.table = config.Program{Name: s.suspect.Name}.Table()
	}
	if s.oracle, err = d.oracle(day, s.suspect); err != nil {
		return nil, err
	}
	s.helper, s.explainer = helper(day), explainer(day, s.oracle)
	for part := 1; part <= s.suspect.Parts; part++ {
		if (d.Planner.Part == 0 || d.Planner.Part == part) && (s.oracle == nil || part <= s.oracle.Parts) {
			s.parts = append(s.parts, part)
		}
	}
	if s.parts == nil {
		return nil, exit.Usage.Errorf("%v has only part 1", day.ID)
	}
	if s.invented, err = s.withParams(nil); err != nil {
		return nil, err
	}
	if s.examples = examples(d.Planner, day); s.examples == nil && s.table != "" && s.oracle != nil {
		s.examples = d.ourExamples(ctx, day)
	}
	switch s.chosen, err = d.chosen(day); {
	case errors.Is(err, vault.ErrNoKey):
		s.unread = err
	case err != nil:
		return nil, err
	case s.chosen == nil && s.oracle == nil:
		return nil, fmt.Errorf("nothing to try: %s, and %s", s.whyAlone(), d.Project.Store.Missing(day.ID, puzzle.Main))
	case s.chosen == nil && s.generator == nil:
		return nil, fmt.Errorf("nothing to try: %v has no generator, and %s", day.ID, d.Project.Store.Missing(day.ID, puzzle.Main))
	}
	return s, nil
}

func found(s catalogue.Solver, ok bool) *catalogue.Solver {
	if !ok {
		return nil
	}
	return &s
}

// helper returns the solver whose day has help: the project's, else sleigh's.
func helper(day catalogue.Day) *catalogue.Solver {
	if i := slices.IndexFunc(day.Solvers, func(s catalogue.Solver) bool { return s.Helps }); i >= 0 {
		return &day.Solvers[i]
	}
	return nil
}

// explainer returns the reference, or else an oracle that may tell its working.
func explainer(day catalogue.Day, oracle *catalogue.Solver) *catalogue.Solver {
	if ours, ok := day.Solver(catalogue.Reference); ok && ours.IsReference {
		return &ours
	}
	if oracle != nil && oracle.Executable() != nil {
		return oracle
	}
	return nil
}

// oracle returns nil if none is named, and sleigh has no solver for the day besides the suspect.
func (d Job) oracle(day catalogue.Day, suspect catalogue.Solver) (*catalogue.Solver, error) {
	against := cmp.Or(d.Against, catalogue.Reference)
	if err := cases.RequireVariant([]catalogue.Day{day}, against); err != nil && d.Against == "" {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	oracle, _ := day.Solver(against)
	switch {
	case oracle.Name == suspect.Name:
		return nil, exit.Usage.Errorf("--variant and --against are both %s; name two solvers", oracle.Name)
	case oracle.Is(suspect) && d.Against == "":
		return nil, nil
	case oracle.Is(suspect):
		return nil, exit.Usage.Errorf("%s and %s are one solver, sleigh's own; name two", suspect.Name, oracle.Name)
	}
	return &oracle, oracle.Broken()
}

// chosen returns the input to start from, or nil if the user has none.
func (d Job) chosen(day catalogue.Day) (*source, error) {
	if len(d.Planner.Files) > 1 {
		return nil, exit.Usage.Errorf("diagnose takes one --input")
	}
	if d.Planner.Name == "" && len(d.Planner.Files) == 0 && !d.Project.Store.Has(day.ID, puzzle.Main) {
		return nil, nil
	}
	d.Planner.Part = 0
	plan, err := d.Planner.Plan([]catalogue.Day{day}, solve.OnlyMain)
	if err != nil {
		return nil, err
	}
	from, err := load(plan[0])
	if err == nil && !from.private {
		own, _ := d.Project.Store.Load(day.ID, puzzle.Main) // with none, only the size tells
		from.private = !publish.Example(from.whole, false, []string{own.Text})
	}
	return from, err
}

// examples leaves out those that cannot be read, which run reports.
func examples(p cases.Planner, day catalogue.Day) (examples []*source) {
	for _, name := range p.Project.Examples(day.ID) {
		if c, err := p.Named(day, name); err == nil {
			if example, err := load(c); err == nil {
				examples = append(examples, example)
			}
		}
	}
	return examples
}

// ourExamples returns sleigh's own, if they can be had.
func (d Job) ourExamples(ctx context.Context, day catalogue.Day) []*source {
	files, err := d.Catalogue.ReferenceFiles(ctx, d.Embedded)
	if err == nil {
		d.Planner.Project, err = project.OfExamples(files)
	}
	if err != nil {
		return nil
	}
	return examples(d.Planner, day)
}

func load(c cases.Case) (*source, error) {
	in, err := c.Load()
	if err != nil {
		return nil, err
	}
	from := &source{Case: c, private: !c.Example, sealed: in.Sealed, file: in.Source, whole: in.Text}
	if !c.Known.Foreign(in.Hash()) {
		for i, answer := range c.Known.Confirmed().Parts {
			from.known[i] = puzzle.Spell(answer)
		}
	}
	return from, nil
}

func (d Job) ruledOut(from *source, part int, answer string) string {
	if d.Judge.Objection == nil {
		return ""
	}
	return d.Judge.Objection(from.Key(), inputs.Input{Text: from.whole}.Hash(), part, answer)
}
