package day05

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// pitch is the number of columns from one stack to the next.
const pitch = 4

func parse(in registry.Input) (procedure, error) {
	s := scan.New(in.Text)
	stacks := parseLabels(s, parseDrawing(s))
	if s.Err() != nil {
		return procedure{}, s.Err()
	} else if err := checkIndents(in.Text[:s.Pos()], len(stacks)); err != nil {
		return procedure{}, err
	}
	return procedure{stacks, parseMoves(s, stacks)}, s.Err()
}

// parseDrawing reads the lines that start with a crate, after any blanks.
func parseDrawing(s *scan.Scanner) []stack {
	var stacks []stack
	for {
		start := s.Pos()
		switch row := strings.TrimLeft(s.Rest(), " \t"); {
		case strings.HasPrefix(row, "\n"):
			s.Line()
		case strings.HasPrefix(row, "["):
			stacks = addRow(s, stacks, start, s.Line())
		default:
			if len(stacks) == 0 {
				s.Want(`a row of crates such as "[A] [B]"`)
			}
			for _, upsideDown := range stacks {
				slices.Reverse(upsideDown)
			}
			return stacks
		}
	}
}

// addRow appends the crates of a row, found at offset start, to their stacks.
func addRow(s *scan.Scanner, stacks []stack, start int, row string) []stack {
	for len(stacks)*pitch < len(row) {
		stacks = append(stacks, make(stack, 0, 64))
	}
	for i, above := range stacks {
		at := min(i*pitch, len(row))
		switch slot := row[at:min(at+pitch, len(row))]; {
		case isCrate(slot):
			stacks[i] = append(stacks[i], slot[1])
		case slot != "" && slot != "    ":
			s.WantAt(start+at, `a crate such as "[A]" or a gap, every four columns`)
		case len(above) > 0:
			s.WantAt(start+at, fmt.Sprintf("a crate in stack %d to hold up the one above", i+1))
		}
	}
	return stacks
}

func isCrate(slot string) bool {
	return len(slot) >= 3 && slot[0] == '[' && (slot[2:] == "] " || slot[2:] == "]") &&
		((slot[1]|0x20)-'a' < 26 || slot[1]-'0' < 10)
}

// parseLabels reads the line that numbers the stacks. It may name empty stacks
// to the right of the drawing.
func parseLabels(s *scan.Scanner, stacks []stack) []stack {
	for label := 1; s.MoreInLine() || label <= len(stacks); label++ {
		if at := s.Pos(); s.Peek()-'0' > 9 || s.Uint() != label {
			s.WantAt(at, fmt.Sprintf("the number of stack %d", label))
			break
		}
		if label > len(stacks) {
			stacks = append(stacks, nil)
		}
	}
	s.EndLine()
	return stacks
}

// parseMoves follows the stacks' heights, which are the same for both cranes.
func parseMoves(s *scan.Scanner, stacks []stack) []move {
	heights := make([]int, len(stacks))
	for i := range stacks {
		heights[i] = len(stacks[i])
	}
	moves := make([]move, 0, strings.Count(s.Rest(), "\n"))
	for range s.Lines() {
		start := s.Pos()
		s.Expect("move ")
		m := move{count: s.IntIn(0, 1<<30, "a number of crates")}
		s.Expect(" from ")
		m.from = s.IntIn(1, len(stacks), "a stack") - 1
		s.Expect(" to ")
		m.to = s.IntIn(1, len(stacks), "a stack") - 1
		if heights[m.from] -= m.count; heights[m.from] < 0 {
			s.WantAt(start, "a move of no more crates than its stack holds")
		}
		heights[m.to] += m.count
		// Either crane leaves a stack as it was by moving crates onto itself.
		if m.from != m.to {
			moves = append(moves, m)
		}
	}
	return moves
}
