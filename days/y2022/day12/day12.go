// Package day12 solves Hill Climbing Algorithm: on a map of heights a step climbs
// by at most one, and we want the fewest steps to the summit from the start, then
// from any lowest square.
//
// One breadth-first search down from the summit answers both: it meets the
// nearest lowest square no later than the start. A visited square is flattened to
// the level of the border, so one comparison decides each step. Time is O(squares).
package day12

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/internal/flat"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 12, Title: "Hill Climbing Algorithm",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// closed is too low to climb to any square from.
const closed = 0

var format = flat.Format{Cells: "abcdefghijklmnopqrstuvwxyzSE", Want: `a height (a to z), "S" or "E"`, Border: closed}

type hill struct {
	flat.Grid
	start, summit int
}

func parse(in registry.Input) (*hill, error) {
	g, err := format.Parse(in.Text)
	if err != nil {
		if at := strings.IndexAny(in.Text, "<>^"); at >= 0 && strings.Trim(in.Text, "<>^v.SE \t\n") == "" {
			return nil, scan.ErrorAt(in.Text, at, "the map of heights, not the picture of a route, whose arrows hide them")
		}
		return nil, err
	}
	start, err := g.FindOne('S', "start (S)")
	if err != nil {
		return nil, err
	}
	summit, err := g.FindOne('E', "summit (E)")
	if err != nil {
		return nil, err
	}
	g.Cells[start], g.Cells[summit] = 'a', 'z'
	return &hill{g, start, summit}, nil
}

// A square is one that the search has reached, with the height that the map no longer holds.
type square struct{ at, height int }

func solve(h *hill) (fromStart, fromLowest int, err error) {
	cells, front, next := h.Cells, append(make([]square, 0, 128), square{h.summit, 'z'}), make([]square, 0, 128)
	cells[h.summit] = closed
	for steps := 0; len(front) > 0; steps, front, next = steps+1, next, front[:0] {
		for _, s := range front {
			if fromLowest == 0 && s.height == 'a' {
				fromLowest = steps
			}
			if s.at == h.start {
				return steps, fromLowest, nil
			}
			for _, from := range [...]int{s.at - h.Stride, s.at + 1, s.at + h.Stride, s.at - 1} {
				if height := int(cells[from]); height >= s.height-1 {
					next, cells[from] = append(next, square{from, height}), closed
				}
			}
		}
	}
	return 0, 0, h.Error(h.start, "a path from the start (S) to the summit (E)", "none")
}
