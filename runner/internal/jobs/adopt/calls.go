package adopt

import (
	"cmp"
	"go/ast"
	"go/printer"
	gotoken "go/token"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/project/config"
	"github.com/sleigh/sleigh/runner/internal/solve/program"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// This file proposes calls for a source that has functions, and no main that prints their results.

// A function may answer a part, or both. It has one or more ways to be called.
type function struct {
	name, file string
	calls      []string
}

var (
	// partName finds a name's part, with a word that says so in group 1 or 2.
	partName = text.Pattern(`(?i:(part|pt|star)|(solve|solution|sol|puzzle|task|problem|answer|exercise|question)|^[pq]|_p|\d|^)_?` +
		`(?i:(0?1|one|a|i|first)|(0?2|two|b|ii|second))(?:$|[^a-z0-9])`)
	namesBoth   = text.Pattern(`(?i)^(?:solve\w*|solution\w*|run\w*|day_?\d*|main|answers?|execute)$`)
	namesParser = text.Pattern(`(?i)^(?:parse|read|load|prepare|process_?input|get_?input|input)\w*$`)
	namesFile   = text.Pattern(`(?i)file|path|name`)
)

// mostCalls bounds the calls that are tried for one day.
const mostCalls = 8

// partOf returns the part that a function's name suggests, or 0, and how weakly it does.
func partOf(name string) (part, doubt int) {
	m := partName().FindStringSubmatch(name)
	switch {
	case m == nil || namesParser().MatchString(name):
		return 0, 0
	case m[1] != "":
		doubt = len(name)
	case m[2] != "":
		doubt = 100 + len(name)
	default:
		doubt = 200 + len(name)
	}
	if m[3] != "" {
		return 1, doubt
	}
	return 2, doubt
}

// pair makes values of call: those with a function for each part, and those with one for both. Where no
// name tells, the last two functions may be the parts.
func (s source) pair(functions []function) (calls [][]config.Template) {
	functions = slices.DeleteFunc(functions, func(f function) bool { return len(f.calls) == 0 })
	var parts [2]function
	least := [2]int{math.MaxInt, math.MaxInt}
	for _, f := range functions {
		if part, doubt := partOf(f.name); part != 0 && doubt < least[part-1] {
			parts[part-1], least[part-1] = f, doubt
		}
	}
	both := func(parts [2]function) {
		for i, call := range parts[0].calls {
			pair := []config.Template{s.general(call)}
			if n := len(parts[1].calls); n > 0 {
				pair = append(pair, s.general(parts[1].calls[min(i, n-1)]))
			}
			calls = append(calls, pair)
		}
	}
	both(parts)
	for _, f := range functions {
		if namesBoth().MatchString(f.name) && f.name != parts[0].name && f.name != parts[1].name {
			both([2]function{f})
		}
	}
	others := slices.DeleteFunc(functions, func(f function) bool { return namesParser().MatchString(f.name) || f.name == "main" })
	if last := len(others) - 1; len(calls) == 0 && last >= 0 {
		if !s.byPart() {
			both([2]function{others[max(0, last-1)], others[last]})
		} else if first := slices.IndexFunc(others, func(f function) bool { return f.file != others[0].file }); first > 0 {
			both([2]function{others[first-1], others[last]})
		}
		both([2]function{others[last]})
	}
	return calls[:min(len(calls), mostCalls)]
}

func callGo(s source) (starts []wiring) {
	var own []string
	for _, name := range s.ownFiles() {
		own = append(own, s.path(name))
	}
	var declared []*ast.FuncDecl
	files := map[*ast.FuncDecl]string{}
	for name, file := range program.GoPackage(own[0]) {
		for _, declaration := range file.Decls {
			if d, ok := declaration.(*ast.FuncDecl); ok && d.Type.TypeParams == nil && d.Name.Name != "main" && d.Name.Name != "init" {
				declared, files[d] = append(declared, d), name
			}
		}
	}
	var functions []function
	for _, d := range declared {
		if slices.Contains(own, files[d]) {
			functions = append(functions, function{d.Name.Name, files[d], goCalls(d, declared)})
		}
	}
	for _, w := range startGo(s) {
		for _, call := range s.pair(functions) {
			w.Call = call
			starts = append(starts, w)
		}
	}
	return starts
}

// goForms are the forms of the input that a Go type takes.
var goForms = map[string][]string{
	"string": {"{text}", "{path}"}, "[]string": {"{lines}"}, "[]byte": {"{bytes}"}, "[]int": {"{ints}"}, "*bufio.Scanner": {"{scanner}"},
	"io.Reader": {"{reader}"}, "io.ReadSeeker": {"{reader}"}, "io.ReadCloser": {"{reader}"}, "*os.File": {"{reader}"},
}

// spell returns a type as source text. Package go/types could too, but takes seconds to compile.
func spell(kind ast.Expr) string {
	var b strings.Builder
	_ = printer.Fprint(&b, gotoken.NewFileSet(), kind) // it fails only on what is no syntax
	return b.String()
}

// typesOf lists the types of a function's parameters or results, with the first name of each.
func typesOf(fields *ast.FieldList) (kinds, names []string) {
	for _, field := range cmp.Or(fields, new(ast.FieldList)).List {
		for i := range max(1, len(field.Names)) {
			kinds, names = append(kinds, spell(field.Type)), append(names, "")
			if i < len(field.Names) {
				names[len(names)-1] = field.Names[i].Name
			}
		}
	}
	return kinds, names
}

// goCalls returns the ways to call a function. What it takes is the input in some form, the
// part, or what one of some other functions makes of the input.
func goCalls(d *ast.FuncDecl, parsers []*ast.FuncDecl) (calls []string) {
	name := d.Name.Name
	if d.Recv != nil {
		name = "new(" + strings.TrimPrefix(spell(d.Recv.List[0].Type), "*") + ")." + name
	}
	kinds, names := typesOf(d.Type.Params)
	lists := []string{""}
	for i, kind := range kinds {
		forms := slices.Clone(goForms[kind])
		switch isPart := strings.Contains(strings.ToLower(names[i]), "part"); {
		case kind == "int" && isPart:
			forms = []string{"{part}"}
		case kind == "bool" && isPart:
			forms = []string{"{part} == 2", "{part} == 1"}
		case kind == "io.Writer":
			forms = []string{"sleighos.Stdout"}
		case namesFile().MatchString(names[i]):
			slices.Reverse(forms)
		}
		var longer []string
		for _, form := range append(goParses([]string{kind}, parsers), forms...) {
			for _, list := range lists {
				longer = append(longer, strings.TrimPrefix(list+", "+form, ", "))
			}
		}
		lists = longer[:min(len(longer), mostCalls)]
	}
	if len(kinds) > 1 {
		lists = append(goParses(kinds, parsers), lists...)
	}
	for _, list := range lists {
		calls = append(calls, name+"("+list+")")
	}
	return calls
}

// goParses returns the calls that make values of some types from the input.
func goParses(kinds []string, parsers []*ast.FuncDecl) (calls []string) {
	for _, parser := range parsers {
		results, _ := typesOf(parser.Type.Results)
		part, _ := partOf(parser.Name.Name)
		if parser.Recv != nil || part != 0 || (goForms[kinds[0]] != nil || kinds[0] == "int") && !namesParser().MatchString(parser.Name.Name) {
			continue
		}
		for _, call := range goCalls(parser, nil) {
			if slices.Equal(results, kinds) {
				calls = append(calls, call)
			} else if slices.Equal(results, []string{kinds[0], "error"}) && len(kinds) == 1 {
				calls = append(calls, "must("+call+")")
			}
		}
	}
	return calls
}

var (
	pythonFunction = text.Pattern(`(?m)^def (\w+)\(\s*(\w*)`)
	scriptFunction = text.Pattern(`(?m)^(?:export )?(?:async )?(?:function (\w+)\s*|const (\w+)\s*=\s*(?:async\s*)?(?:function\s*)?)(?:\(|\w+ =>)\s*(\w*)`)
)

func callPython(s source) []wiring {
	return s.callUntyped(pythonFunction(), startPython(s)[:1])
}

func callScript(s source) []wiring { return s.callUntyped(scriptFunction(), startScript(s)) }

// callUntyped proposes each form of the input, as it is and through a parser. The pattern finds a
// function's name, and last its first parameter.
func (s source) callUntyped(pattern *regexp.Regexp, interpreters []wiring) (starts []wiring) {
	var found [][]string // each with its file in place of the whole match
	for _, d := range s.days[s.id] {
		for _, m := range pattern.FindAllStringSubmatch(s.read(d.name), -1) {
			found = append(found, append([]string{d.name}, m[1:]...))
		}
	}
	nameOf := func(m []string) string { return strings.Join(m[1:len(m)-1], "") }
	calls := func(m []string, forms []string) (calls []string) {
		switch parameter := m[len(m)-1]; {
		case parameter == "":
			return []string{nameOf(m) + "()"}
		case namesFile().MatchString(parameter):
			forms = []string{"{path}", "{reader}"}
		case strings.Contains(parameter, "lines"):
			forms = append([]string{"{lines}"}, forms...)
		}
		for _, form := range forms {
			calls = append(calls, nameOf(m)+"("+form+")")
		}
		return calls
	}
	forms := []string{"{text}", "{lines}", "{path}", "{ints}"}
	if i := slices.IndexFunc(found, func(m []string) bool { return namesParser().MatchString(nameOf(m)) }); i >= 0 {
		forms = append(calls(found[i], forms), forms...)
	}
	var functions []function
	for _, m := range found {
		functions = append(functions, function{nameOf(m), m[0], calls(m, forms)})
	}
	for _, w := range interpreters {
		w.Run = append(slices.Clone(w.Run[:cmp.Or(max(0, slices.Index(w.Run, "{file}")), 1)]), "{driver}")
		for _, call := range s.pair(functions) {
			w.Call = call
			starts = append(starts, w)
		}
	}
	return starts
}
