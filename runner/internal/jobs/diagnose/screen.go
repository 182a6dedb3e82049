package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// screen presents a result to a person. The working gets the rows that the rest leaves.
func (r result) screen(out *console.Stream) string {
	who := r.suspect + " against " + r.against
	if r.against == "" {
		who = r.suspect
	}
	head, foot := page{out: out}, page{out: out}
	head.WriteString(report.Heading(out, r.day.ID, r.day.Title, who))
	tally := fmt.Sprintf("%s tried in %s.", text.Count(r.tried, "input"), text.Duration(r.took))
	switch {
	case r.verdict == agrees:
		head.say("No disagreement found: %s", tally)
		if r.own == ownRight {
			head.say("Your own input passes.")
		}
		return head.String()
	case r.finding != nil:
		r.showFinding(&head)
	case r.slowness != nil:
		r.showSlowness(&head)
	case r.verdict == unknown && !r.alone:
		head.say("Too little could be compared to tell whether it is right.")
	}
	for _, reason := range r.reasons {
		head.say("%s", reason)
	}
	r.showUnlike(&foot)
	foot.gap()
	for _, advice := range r.next {
		foot.say("%s %s:", tally, advice.purpose)
		foot.WriteString("  " + text.Escape(strings.Join(advice.commands, "\n  ")) + "\n")
		tally = ""
	}
	foot.say("%s", tally)
	_, height := out.Size()
	r.showWorking(&head, cmp.Or(height, 40)-head.rows()-foot.rows()-3)
	return strings.TrimRight(head.String(), "\n") + "\n" + foot.String()
}

var verbs = map[cases.Status]string{cases.Wrong: "is wrong", cases.Error: "fails", cases.Timeout: "hangs"}

// subject names what has failed.
func (r result) subject(t *trial) string {
	if r.oneRun && t.status != cases.Wrong {
		return "It"
	}
	return fmt.Sprint("Part ", t.part)
}

func (r result) showFinding(p *page) {
	f := r.finding
	lead, size := r.subject(f)+" "+verbs[f.status], text.Bytes(int64(len(f.text)))
	switch {
	case f.sealed:
		p.say("%s on your input, which is sealed and so not shown.", lead)
	case fits(f.text):
		p.say("%s on this input (%s, %s):", lead, size, r.origin())
		p.gap()
		p.block(lines(f.text))
	case f.uncut():
		p.say("%s on %s (%s).", lead, f.name(), size)
	default:
		p.say("%s on an input that is too long to show (%s, %s, %s).", lead, text.Count(len(lines(f.text)), "line"), size, r.origin())
	}
	p.gap()
	r.showAnswers(p)
	p.gap()
	if printed := lines(strings.TrimSpace(f.printed)); printed[0] != "" && !f.sealed {
		p.say("It printed:")
		p.block(printed[max(0, len(printed)-8):])
		p.gap()
	}
	if r.trap != "" {
		p.say("Your solver fails a test of this rule:")
		p.item("    ", "    ", r.trap, color.Bold)
		p.gap()
	}
	r.showPasses(p)
	p.say("%s", strings.Join(r.observations(), " "))
}

func (r result) origin() string {
	switch f := r.finding; {
	case r.isTrap:
		return "made to test one rule"
	case f.file == "":
		return "generated"
	case f.uncut() && f.private:
		return "all of yours"
	case f.uncut():
		return string(f.Name)
	case f.private:
		return "cut down from yours"
	}
	return "cut down from " + string(r.finding.Name)
}

func (r result) showAnswers(p *page) {
	f, right := r.finding, r.against
	if r.alone {
		right = "known"
	}
	width := max(len(r.suspect), len(right))
	row := func(name, mark string, paint color.Attribute, value string) {
		lead, indent := fmt.Sprintf("  %s  %s  ", console.Left(name, width), p.out.Paint(mark, paint)), strings.Repeat(" ", width+7)
		for _, line := range lines(value)[:min(8, len(lines(value)))] {
			p.item(lead, indent, line)
			lead = indent
		}
	}
	answer := func(s string) string {
		if strings.Contains(s, "\n") {
			return s
		}
		return report.Literal(s)
	}
	if f.status != cases.Wrong {
		row(r.suspect, "✗", color.FgRed, f.problem())
	} else if !f.sealed {
		row(r.suspect, "✗", color.FgRed, answer(f.answer))
	}
	switch {
	case f.sealed || f.expected == "":
	case r.withheld:
		row(right, "✓", color.FgGreen, "(not shown: it would give away an answer to your input)")
	default:
		row(right, "✓", color.FgGreen, answer(f.expected))
	}
}

// observations are the sentences that go with a finding, in the table and in the JSON.
func (r result) observations() []string {
	f := r.finding
	return slices.DeleteFunc([]string{
		sentenceIf(r.unsteady, "Its answer to this input changes between runs. Look for a loop over a map or a set, for threads, and for memory that is not set."),
		sentenceIf(r.newline, "It is right if the input has no newline at its end. Real inputs have one, so strip it as you read."),
		r.whyLong,
		sentenceIf(r.allFails && r.whyLong == "" && !r.newline, "It was right on no input that was tried: the mistake is a basic one, or the solver is written for one size."),
		sentenceIf(r.own == ownRight && !f.private && !r.alone, "Your own input passes: this mistake does not show there."),
		sentenceIf(r.own == ownTimeout && !f.stalled(), "Your own input did not finish, which may have another cause."),
		sentenceIf(r.hasMore && f.part == 1, "Part 2 is wrong on your input too."),
	}, func(sentence string) bool { return sentence == "" })
}

// showPasses shows only the lines that differ, with a mark under each character that does.
func (r result) showPasses(p *page) {
	const mostLines = 8
	if r.passes == nil {
		return
	}
	d := compare(r.finding.text, r.passes.text)
	where := fmt.Sprint("line ", d.line)
	if len(d.taken) > 1 {
		where = fmt.Sprintf("lines %d to %d", d.line, d.line+len(d.taken)-1)
	}
	lead := "It is right"
	if !r.withheld && fits(r.finding.text) && !strings.Contains(r.passes.answer, "\n") {
		lead = fmt.Sprintf("It gets the right answer, %s,", report.Literal(r.passes.answer))
	}
	switch {
	case len(d.put) == 0 && len(d.taken) > mostLines:
		p.say("%s without %s.", lead, where)
	case len(d.put) == 0:
		p.say("%s without %s:", lead, where)
		for _, line := range d.taken {
			p.block([]string{console.Cut(line, blockColumns)})
		}
	case len(d.put) > mostLines:
	case len(d.taken) == 0:
		p.say("%s with this after line %d:", lead, d.line-1)
		p.block(d.put)
	case len(d.taken) != len(d.put):
		p.say("%s with this in place of %s:", lead, where)
		p.block(d.put)
	default:
		p.say("%s with this in place of %s:", lead, where)
		for i := range d.put {
			p.changed(d.taken[i], d.put[i], len(d.put) <= 3)
		}
	}
	p.gap()
}

// showWorking shows as much of it as fits: with its pictures, else without, else only its first and last steps.
func (r result) showWorking(p *page, rows int) {
	const leastSteps = 4
	all := r.working.Steps
	if len(all) == 0 || !fits(r.finding.text) {
		return
	}
	draw := func(steps []engine.Step) *page {
		w, drawn := r.working, &page{out: p.out}
		w.Steps = steps
		for _, line := range w.Lines() {
			if strings.HasPrefix(line, "  ") {
				drawn.block([]string{console.Cut(line, blockColumns)})
			} else {
				drawn.item("    ", "      ", line)
			}
		}
		return drawn
	}
	drawn, bare := draw(all), slices.Clone(all)
	for i := range bare {
		bare[i].Rows = nil
	}
	for n := len(bare); drawn.rows() > rows && n >= min(leastSteps, len(bare)); n-- {
		drawn = draw(slices.Concat(bare[:n/2], bare[len(bare)-(n+1)/2:]))
	}
	p.gap()
	p.say("The right steps for the input that fails:")
	p.WriteString(drawn.String())
}

func (r result) showUnlike(p *page) {
	switch {
	case r.unlike == nil:
	case len(r.unlike) == 0:
		p.gap()
		p.say("Nothing was found in your input that the examples lack.")
	default:
		p.gap()
		p.say("The examples do not test these features of your input:")
		for _, sentence := range r.unlike {
			p.item("  - ", "    ", sentence)
		}
	}
}

func (r result) showSlowness(p *page) {
	m := r.slowness
	stall, _, _ := strings.Cut(m.problem(), "\n")
	if m.failure.Kind == engine.TimedOut {
		stall = "it was stopped after " + m.limit.String()
	}
	p.say("%s does not finish on %s: %s.", r.subject(m.trial), m.name(), stall)
	p.gap()
	for _, sentence := range m.sentences() {
		p.say("%s", sentence)
	}
	if len(m.hotspots) > 0 {
		p.gap()
		p.say("Where the time goes, at the start of its run on %s:", m.name())
	}
	for _, spot := range m.hotspots {
		p.WriteString(text.Escape(fmt.Sprintf("  %3.0f%%  %s  in %s\n", 100*spot.Share, spot.Place, spot.Function)))
	}
}
