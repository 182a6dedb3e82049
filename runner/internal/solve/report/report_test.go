package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
)

var results = []cases.Result{
	{Year: 2022, Day: 1, Title: "One", Input: "main", Variant: "default", Parts: []cases.Part{
		{Part: 1, Status: cases.OK, Answer: "13"}, {Part: 2, Status: cases.Wrong, Answer: "2 ", Expected: "2"},
	}},
	{Year: 2022, Day: 2, Title: "Two", Input: "example", Variant: "plain", Parts: []cases.Part{
		{Part: 1, Status: cases.Error, Error: "50% bad", File: "in.txt", Line: 3}, {Part: 2, Status: cases.Error, Error: "50% bad"},
	}},
	{Year: 2022, Day: 3, Input: "main", Variant: "default", Parts: []cases.Part{
		{Part: 1, Status: cases.Unchecked, Answer: "7", RuledOut: "too high", Damage: "cut off"}, {Part: 2, Status: cases.Skipped, Error: "not yet"},
	}},
}

// present reports the results, and returns both streams with single spaces.
func present(t *testing.T, format Format, byDay bool, then func(*Report)) (stdout, stderr string) {
	var out, notes strings.Builder
	var plan []cases.Case
	for _, r := range results {
		plan = append(plan, cases.Case{Day: catalogue.Day{ID: r.ID(), Title: r.Title}, Name: r.Input, Solvers: []catalogue.Solver{{Name: r.Variant}}})
	}
	r := New(console.New(&out, &notes, func(string) string { return "" }), format, plan, byDay)
	for _, result := range results {
		r.Add(result)
	}
	if summary, err := r.Close(); err != nil || summary.Exit() != exit.Failed {
		t.Errorf("got %+v, %v", summary, err)
	}
	then(r)
	return regexp.MustCompile(" +").ReplaceAllString(out.String(), " "), notes.String()
}

func TestPlainHasOnlyAnswersOnStandardOutput(t *testing.T) {
	stdout, stderr := present(t, Plain, false, func(*Report) {})
	want := `2022 day 1: main, part 2: got "2 ", want 2
2022 day 2: example, plain: 50% bad
2022 day 3: main, part 1: 7 is too high
2022 day 3: main, part 2: not yet
2022 day 3: cut off
`
	if stdout != "13\n2 \n7\n" || stderr != want {
		t.Errorf("got %q and %q", stdout, stderr)
	}
}

func TestFormats(t *testing.T) {
	const summary = "1 correct, 1 wrong, 1 ruled out, 2 failed, 1 skipped\n"
	for _, c := range []struct {
		format Format
		byDay  bool
		want   []string
	}{
		{Table, false, []string{"2022 day 2 Two (example, plain)\n", "part 1 13 ✓", `part 2 "2 " ✗ 0.0 µs want 2`, "part 2 ! as for part 1", "too high\n cut off\n", summary}},
		{Table, true, []string{"2022 day 1 One 0.0 µs ✗ 1 correct, 1 wrong\n main, part 2: got", "2022 day 3 0.0 µs - 1 ruled out", summary}},
		{Markdown, false, []string{`| 2022 day 1 | One | main | ✓ 13 | ✗ got "2 ", want 2 |`, "| ? 7 is too high | - not yet |", summary}},
		{JUnit, false, []string{`<testsuites tests="6" failures="1" errors="2"`, `<failure message="got`, `<error message="50% bad">`, `<skipped message="not yet">`}},
		{JSON, false, []string{`"format": 1`, `"ruled_out": "too high"`, `"error": 2`}},
	} {
		stdout, _ := present(t, c.format, c.byDay, func(*Report) {})
		for _, want := range c.want {
			if !strings.Contains(stdout, want) {
				t.Errorf("%s lacks %q:\n%s", c.format, want, stdout)
			}
		}
	}
}

func TestAnnotationsPointAtWhatIsAtFault(t *testing.T) {
	_, got := present(t, JSON, false, func(r *Report) { r.Annotate("config.toml", "") })
	want := `::error file=config.toml,title=2022 day 1%2C main%2C part 2::got "2 ", want 2
::error file=in.txt,line=3,title=2022 day 2%2C example%2C plain%2C part 1::50%25 bad
::error file=config.toml,title=2022 day 2%2C example%2C plain%2C part 2::50%25 bad
`
	if got != want {
		t.Error(got)
	}
}
