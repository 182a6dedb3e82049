package day19

import (
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const (
	categories = "xmas"
	maxNumber  = math.MaxInt - 1 // so that an interval holds it
)

// Workflows are numbered as they are named. These three come first, and the two verdicts have no rules.
const accepted, rejected, first = 0, 1, 2

// A rule sends a part to a target if one rating is less than a limit, or else more.
// The last rule of a workflow asks for more than -1, which every rating is.
type rule struct {
	category, limit, target int
	less                    bool
}

type part [4]int

// addTo returns a total with the part's ratings added.
func (p part) addTo(total int, exact *num.Checked) int {
	for _, rating := range p {
		total = exact.Add(total, rating)
	}
	return total
}

type system struct {
	workflows [][]rule
	parts     []part
	names     []string // of the workflows, for the working
}

type parser struct {
	*scan.Scanner
	system
	numbers *names.Table
	namedAt []int  // where each workflow is first named
	rules   []rule // of all workflows, which are slices of it
}

func parse(in registry.Input) (system, error) {
	lines := strings.Count(in.Text, "\n")
	p := parser{Scanner: scan.New(in.Text), numbers: names.New(lines), rules: make([]rule, 0, 3*lines)}
	p.workflows, p.namedAt, p.names = make([][]rule, 0, lines+3), make([]int, 0, lines+3), make([]string, 0, lines+3)
	for _, name := range [...]string{accepted: "A", rejected: "R", first: "in"} {
		p.number(name)
	}
	for p.More() && p.Peek() != '{' {
		p.workflow()
	}
	if p.workflows[first] == nil {
		p.Want(`a workflow named "in"`)
	}
	for i := first + 1; i < len(p.workflows); i++ {
		if p.workflows[i] == nil {
			p.WantAt(p.namedAt[i], "the name of a workflow that is listed")
		}
	}
	for p.More() {
		var ratings part
		for i, label := range [...]string{"{x=", ",m=", ",a=", ",s="} {
			p.Expect(label)
			ratings[i] = p.IntIn(0, maxNumber, "a rating")
		}
		p.Expect("}")
		p.EndLine()
		p.parts = append(p.parts, ratings)
	}
	return p.system, p.Err()
}

// number returns the number of a name that has just been read.
func (p *parser) number(name string) int {
	n, isNew := p.numbers.Number(name)
	if isNew {
		p.names = append(p.names, name)
		p.workflows, p.namedAt = append(p.workflows, nil), append(p.namedAt, p.Pos()-len(name))
	}
	return n
}

func (p *parser) workflow() {
	pos, start := p.Pos(), len(p.rules)
	n := p.number(p.Word("the name of a workflow"))
	if n < first || p.workflows[n] != nil {
		p.WantAt(pos, "a name that is not taken")
	}
	p.Expect("{")
	for {
		pos, word := p.Pos(), p.Word("a rule")
		less := p.AcceptByte('<')
		if !less && !p.AcceptByte('>') {
			p.rules = append(p.rules, rule{limit: -1, target: p.number(word)})
			break
		}
		category := strings.IndexByte(categories, word[0])
		if len(word) > 1 || category < 0 {
			p.WantAt(pos, "a category (x, m, a or s)")
		}
		limit := p.IntIn(0, maxNumber, "a rating")
		p.Expect(":")
		p.rules = append(p.rules, rule{category, limit, p.number(p.Word("the name of a workflow")), less})
		p.Expect(",")
	}
	p.Expect("}")
	p.EndLine()
	p.workflows[n] = p.rules[start:]
}
