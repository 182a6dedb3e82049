package day21

import (
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const operators, yell = "+-*/", 0
const rootName, humnName = 0, 1 // the names that are numbered first

func parse(in registry.Input) (*troop, error) {
	s, size := scan.New(in.Text), strings.Count(in.Text, ":")+1
	t := &troop{text: in.Text, names: names.New(size, "root", "humn"), order: make([]monkey, 0, size/2)}
	t.lines, t.jobs, t.numbers = make([]line, 1, size), make([]job, 1, size), make([]int, 1, size)
	for ; s.More(); s.EndLine() {
		l, op, number := line{own: t.readName(s)}, byte(yell), 0
		if s.Expect(":"); s.MoreInLine() && (s.Peek() == '-' || s.Peek()-'0' < 10) {
			number = s.Int()
		} else {
			l.left, op, l.right = t.readName(s), operators[s.OneOf(operators, "an operator (+, -, * or /)")], t.readName(s)
		}
		t.lines, t.jobs, t.numbers = append(t.lines, l), append(t.jobs, job{op: op}), append(t.numbers, number)
	}
	if s.Err() != nil {
		return nil, s.Err()
	}
	return t, t.link()
}

// A line has the numbers of a monkey's name, and of those of the two that it waits for, if any.
type line struct{ own, left, right int32 }

func (t *troop) readName(s *scan.Scanner) int32 {
	at, name := s.Pos(), s.Word("a monkey's name")
	if name != "" && name[0] <= '9' {
		s.WantAt(at, "a monkey's name, which starts with a letter")
	}
	number, _ := t.names.Number(name)
	return int32(number)
}

// link finds the monkeys who bear the names, and puts those with an operation in order.
func (t *troop) link() (err error) {
	named, last := make([]monkey, t.names.Len()), monkey(len(t.lines)-1)
	for m := monkey(1); m <= last; m++ {
		if named[t.lines[m].own] != nobody {
			return t.errorAt(m, "one job for each monkey", "a second")
		}
		named[t.lines[m].own] = m
	}
	if t.root, t.humn = named[rootName], named[humnName]; t.root == nobody {
		return t.errorAt(last, "a monkey named root", "none")
	}
	var place func(m monkey)
	place = func(m monkey) {
		switch j := &t.jobs[m]; {
		case j.op == yell || j.placed || err != nil:
		case j.left != nobody: // it is waiting already
			err = t.errorAt(m, "a monkey who does not wait for itself", "a circle of monkeys")
		default:
			if j.left, j.right = named[t.lines[m].left], named[t.lines[m].right]; j.left == nobody || j.right == nobody {
				err = t.errorAt(m, "two monkeys who have lines of their own", "an unknown name")
			}
			place(j.left)
			place(j.right)
			j.placed, t.order = true, append(t.order, m)
		}
	}
	for m := range last {
		place(m + 1)
	}
	return err
}

// checkRoles returns an error unless root and humn have the jobs that part 2 needs.
func (t *troop) checkRoles() error {
	switch {
	case t.humn == nobody:
		return t.errorAt(t.root, "a monkey named humn", "none")
	case t.jobs[t.humn].op != yell:
		return t.errorAt(t.humn, "a number for humn", "an operation")
	case t.jobs[t.root].op == yell:
		return t.errorAt(t.root, "two monkeys for root to compare", "a number")
	}
	return nil
}

// errorAt returns an error at the line of a monkey.
func (t *troop) errorAt(m monkey, want, got string) error {
	return scan.RowError(t.text, int(m)-1, want, got)
}
