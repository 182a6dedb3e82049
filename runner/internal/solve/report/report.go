// Package report presents judged results, to people and to programs.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A Format is a value of --format.
type Format string

// The formats.
const (
	Table    Format = "table"
	JSON     Format = "json"
	Plain    Format = "plain"
	JUnit    Format = "junit"
	Markdown Format = "markdown"
)

// A Report gets results one by one, in the order of its plan.
type Report struct {
	console *console.Console
	format  Format
	table   func(cases.Result)
	Results []cases.Result
}

// New starts the report of a plan. With byDay, a table has a line for each day
// and shows answers only where they are wrong.
func New(c *console.Console, format Format, plan []cases.Case, byDay bool) *Report {
	return &Report{console: c, format: format, table: newTable(c.Out, plan, byDay), Results: []cases.Result{}}
}

// Add takes the next result. The table and plain formats show it at once.
func (r *Report) Add(result cases.Result) {
	r.Results = append(r.Results, result)
	switch r.format {
	case Table:
		r.table(result)
	case Plain:
		for _, p := range result.Parts {
			if p.Status.Answered() {
				fmt.Fprintln(r.console.Data, p.Answer)
			}
		}
		for _, line := range problems(result) {
			r.console.Notef("%v: %s", result.ID(), line)
		}
	}
}

// Close writes what is left, and returns the summary.
func (r *Report) Close() (cases.Summary, error) {
	summary := cases.Summarise(r.Results...)
	var err error
	switch r.format {
	case Table:
		if len(r.Results) > 0 {
			_, err = fmt.Fprintf(r.console.Out, "\n%s\n", console.Fold(summaryLine(summary), r.console.Out.Room()))
		}
	case JSON:
		err = WriteJSON(r.console.Data, struct {
			Format  int            `json:"format"`
			Results []cases.Result `json:"results"`
			Summary cases.Summary  `json:"summary"`
		}{1, r.Results, summary})
	case JUnit:
		err = writeJUnit(r.console.Data, r.Results)
	case Markdown:
		_, err = io.WriteString(r.console.Data, markdown(r.Results))
	}
	return summary, err
}

// WriteJSON writes a document as every command does.
func WriteJSON[T any](w io.Writer, document T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

func summaryLine(s cases.Summary) string {
	if s.Time == 0 {
		return counts(s)
	}
	return counts(s) + " in " + text.Duration(s.Time)
}

func counts(s cases.Summary) string {
	var items []string
	for _, count := range []struct {
		n    int
		what string
	}{
		{s.OK, "correct"}, {s.Wrong, "wrong"}, {s.RuledOut, "ruled out"}, {s.Unchecked - s.RuledOut, "unchecked"},
		{s.Error, "failed"}, {s.Timeout, "timed out"}, {s.Skipped, "skipped"},
	} {
		if count.n > 0 {
			items = append(items, fmt.Sprint(count.n, " ", count.what))
		}
	}
	if len(items) == 0 {
		return "nothing to run"
	}
	return strings.Join(items, ", ")
}

// Problem says what is amiss with a part, or "".
func Problem(p cases.Part) string {
	if p.Status == cases.Wrong {
		return fmt.Sprintf("got %s, want %s", Literal(p.Answer), Literal(p.Expected))
	}
	if p.RuledOut != "" {
		return Literal(p.Answer) + " is " + p.RuledOut
	}
	return p.Error
}

// problems gives a line for each part that failed, was skipped or is ruled out. A
// cause that both parts share is given once.
func problems(r cases.Result) []string {
	label := cases.Label(string(r.Input), r.Variant)
	var lines []string
	for i, p := range r.Parts {
		switch {
		case !p.Status.Failed() && p.RuledOut == "" && p.Status != cases.Skipped:
		case i == 1 && p.Error != "" && p.Error == r.Parts[0].Error:
			lines[0] = fmt.Sprintf("%s: %s", label, p.Error)
		default:
			lines = append(lines, fmt.Sprintf("%s, part %d: %s", label, p.Part, Problem(p)))
		}
	}
	if i := slices.IndexFunc(r.Parts, func(p cases.Part) bool { return p.Damage != "" }); i >= 0 {
		lines = append(lines, r.Parts[i].Damage)
	}
	return lines
}

// Literal quotes an answer if it has anything that the eye would miss.
func Literal(answer string) string {
	if answer == "" || answer != strings.TrimSpace(answer) || strings.ContainsAny(answer, "\n\t") || answer != text.Escape(answer) {
		return strconv.Quote(answer)
	}
	return answer
}
