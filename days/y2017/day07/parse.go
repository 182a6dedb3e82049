package day07

import (
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const maxWeight = 1_000_000_000

// A mention is a name in the list of what a program holds.
type mention struct {
	pos    int
	name   string
	holder int
}

func parse(in registry.Input) (tower, error) {
	s, lines := scan.New(in.Text), strings.Count(in.Text, "\n")
	programs, mentions, places := make([]program, 0, lines), make([]mention, 0, lines), names.New(lines)
	for range s.Lines() {
		pos, p := s.Pos(), program{name: s.Word("a name")}
		if _, isNew := places.Number(p.name); !isNew {
			s.WantAt(pos, "a name that has no line yet")
		}
		s.Expect(" (")
		p.weight = s.IntIn(0, maxWeight, "a weight")
		s.Expect(")")
		for more := s.Accept(" ->"); more; more = s.Accept(",") {
			s.MoreInLine()
			mentions = append(mentions, mention{s.Pos(), s.Word("a name"), len(programs)})
		}
		programs = append(programs, p)
	}
	if s.Err() != nil {
		return tower{}, s.Err()
	}
	return stack(in.Text, programs, places, mentions)
}

// stack puts the programs on each other, and checks that they form one tower.
func stack(text string, programs []program, places *names.Table, mentions []mention) (tower, error) {
	held, all := make([]bool, len(programs)), make([]int, len(mentions))
	for n, m := range mentions {
		i, ok := places.Find(m.name)
		if !ok || held[i] {
			return tower{}, scan.ErrorAt(text, m.pos, "a program that has a line and stands on no other disc")
		}
		held[i], all[n] = true, i
		holder := &programs[m.holder]
		holder.holds = all[n-len(holder.holds) : n+1] // one disc's mentions follow each other
	}
	upward, reached := make([]int, 0, len(programs)), make([]bool, len(programs))
	if bottom := slices.Index(held, false); bottom >= 0 {
		upward = append(upward, bottom)
	}
	for n := 0; n < len(upward); n++ {
		reached[upward[n]] = true
		upward = append(upward, programs[upward[n]].holds...)
	}
	if i := slices.Index(reached, false); i >= 0 {
		return tower{}, scan.RowError(text, i, "one tower with one bottom", programs[i].name+" outside it")
	}
	return tower{programs, upward}, nil
}
