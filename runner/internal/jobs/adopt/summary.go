package adopt

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/program"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A verdict is how a day's trials ended, in the words of the summary.
type verdict struct{ state, next string }

// disagrees is the state whose next step is a command, which the summary completes with a day.
const disagrees = "disagrees with the reference"

// verdict says what became of a day. inTable is whether the config has it.
func (f *finding) verdict(command string, inTable bool) verdict {
	missing := slices.IndexFunc(f.marks[:f.id.Parts()], func(m mark) bool { return m <= constant })
	switch {
	case f.leftOut:
		return verdict{"left out", "it talks to the site itself; have it read a file or standard input"}
	case f.skipped && inTable:
		return verdict{"not tried", "set up like the other days"}
	case f.skipped:
		return verdict{"not understood", "not tried, since days like it did not work"}
	case len(f.kit.samples) == 0 && inTable:
		return verdict{"not checked", "set up like the other days; sleigh has no solver to compare it with"}
	case len(f.kit.samples) == 0:
		return verdict{"not understood", "there is no input to try it on, and sleigh has no solver for it; put your inputs back, or name the year with --year"}
	case f.score() == 0 && f.slow:
		return verdict{"too slow to try", fmt.Sprintf("it takes over %v; %s run gives it longer", runLimit, command)}
	case f.score() == 0:
		return verdict{"not understood", f.cause()}
	case !f.kit.checked:
		return verdict{"not checked", "it reads the input and answers; sleigh has no solver to compare it with"}
	case f.wrong != [2]bool{} || slices.Contains(f.marks[:], plausible):
		return verdict{disagrees, "see why with: " + command + " diagnose"}
	case slices.Contains(f.marks[:], rightOnce) && !f.slow:
		return verdict{disagrees, "on generated inputs; see why with: " + command + " diagnose"}
	case missing >= 0 && f.slow || slices.Contains(f.marks[:], rightOnce):
		return verdict{"too slow to try", fmt.Sprintf("a part takes over %v; %s run gives it longer", runLimit, command)}
	case missing >= 0 && f.marks[missing] == constant:
		return verdict{fmt.Sprint("confirmed for part ", 2-missing), fmt.Sprintf("part %d gives one answer to every input; does it read the example?", missing+1)}
	case missing >= 0:
		return verdict{fmt.Sprint("confirmed for part ", 2-missing), "no answer to the other was found"}
	}
	return verdict{"confirmed", ""}
}

var errorLine = text.Pattern(`(?im)^.*(?:error|exception|panic|undefined|cannot|no such|not found|\.go:\d+:\d+:).*$`)

// cause says why no wiring gave answers, with the next step.
func (f *finding) cause() string {
	said := f.said
	if build, ok := errors.AsType[*program.BuildError](f.unfit); ok {
		said = build.Messages
	}
	said = strings.TrimSpace(program.Plain(said))
	line := said[strings.LastIndexByte(said, '\n')+1:]
	if lines := errorLine().FindAllString(said, -1); lines != nil && f.language.name == "py" {
		line = lines[len(lines)-1]
	} else if lines != nil {
		line = lines[0]
	}
	line = fmt.Sprintf("%.120s", strings.TrimSpace(strings.ReplaceAll(line, f.root+string(filepath.Separator), "")))
	tool, missing := errors.AsType[*program.MissingTool](f.unfit)
	switch {
	case f.Run == nil:
		return "it has no main, and no functions that sleigh can call; write its table yourself"
	case slices.Contains(f.marks[:], constant):
		return "it gives one answer to every input; have it read its file by a relative path"
	case missing:
		return tool.Name + " is not installed; install it, and run init again"
	case f.unfit != nil:
		return "it does not build: " + cmp.Or(line, f.unfit.Error())
	case line == "":
		return "it prints nothing; have it print its answers"
	}
	return "no answer was found, and it says: " + line
}

// summary has a line for each group of days that ended alike.
func summary(chosen []*finding, tables []*table, command string) string {
	type group struct {
		name string
		verdict
	}
	var order []group
	days := map[group][]*finding{}
	for _, f := range chosen {
		g := group{name: f.language.name}
		i := slices.IndexFunc(tables, func(t *table) bool { return slices.Contains(t.findings, f) })
		if g.verdict = f.verdict(command, i >= 0); i >= 0 {
			g.name = tables[i].name
		}
		if days[g] = append(days[g], f); len(days[g]) == 1 {
			order = append(order, g)
		}
	}
	slices.SortStableFunc(order, func(a, b group) int { return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.state, b.state)) })
	var b strings.Builder
	for _, g := range order {
		ids := idsOf(days[g])
		if g.state == disagrees {
			g.next += " " + ids[0].Flags()
		}
		fmt.Fprintf(&b, "  %s, %s: %s\n", g.name, puzzle.Describe(ids), strings.TrimSuffix(g.state+": "+g.next, ": "))
	}
	return b.String()
}
