package grid

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sleigh/sleigh/registry"
)

// Bytes is a ready-made parser that gives the input as a grid of ASCII characters.
//
// A full rectangle of visible characters is read as by [Parse] with "", so blanks around
// its rows are dropped. In any other map that has a space within a row, or rows with
// different indents, spaces are cells, and short rows are filled up with them.
func Bytes(in registry.Input) (Grid[byte], error) {
	g, err := Parse(in.Text, "")
	if err != nil && isShapedBySpaces(in.Text) {
		allowed, want := allowedBy("")
		allowed[' '] = true
		return parse(in.Text, allowed, want+" or a space")
	}
	return g, err
}

func isShapedBySpaces(text string) bool {
	first := -1 // the indent of the first row
	for line := range strings.Lines(text) {
		row := strings.TrimRight(line, " \t\n")
		cells := strings.TrimLeft(row, " ")
		if cells == "" {
			continue
		}
		indent := len(row) - len(cells)
		if first < 0 {
			first = indent
		}
		if indent != first || strings.Contains(cells, " ") {
			return true
		}
	}
	return false
}

// Parse reads a map that is made of the given ASCII characters, or with "" of any
// visible ones. It skips blank lines and the blanks around a row. A stray character
// or a ragged row is a [*registry.InputError].
//
// If a space is among the characters, a row keeps its indent instead, and short
// rows are filled up with spaces, since editors strip those. Only the blank lines
// at the two ends are then skipped.
func Parse(text, characters string) (Grid[byte], error) {
	allowed, want := allowedBy(characters)
	return parse(text, allowed, want)
}

func parse(text string, allowed [256]bool, want string) (Grid[byte], error) {
	var rows []string
	width, number := 0, 0
	for line := range strings.Lines(text) {
		number++
		row := strings.TrimRight(line, " \t\n")
		if !allowed[' '] {
			row = strings.TrimLeft(row, " \t")
		}
		if row == "" && (rows == nil || !allowed[' ']) {
			continue
		}
		for x := range len(row) {
			if !allowed[row[x]] {
				c, _ := utf8.DecodeRuneInString(row[x:])
				return Grid[byte]{}, &registry.InputError{Line: number, Want: want, Got: fmt.Sprintf("%q in column %d", string(c), x+1)}
			}
		}
		if rows != nil && len(row) != width && !allowed[' '] {
			return Grid[byte]{}, &registry.InputError{Line: number, Want: fmt.Sprintf("a row of %d cells, like the first", width), Got: fmt.Sprint(len(row))}
		}
		rows, width = append(rows, row), max(width, len(row))
	}
	if rows == nil {
		return Grid[byte]{}, &registry.InputError{Line: 1, Want: "a map", Got: "nothing"}
	}
	for rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	if width*len(rows) > mostCells {
		return Grid[byte]{}, &registry.InputError{Line: 1, Want: fmt.Sprint("a map of at most ", mostCells, " cells"), Got: fmt.Sprint(width, " by ", len(rows))}
	}
	g := New[byte](width, len(rows), ' ')
	for y, row := range rows {
		copy(g.Row(y), row)
	}
	return g, nil
}

// mostCells keeps one long row among many short ones from taking all memory.
const mostCells = 1 << 28

func allowedBy(characters string) (allowed [256]bool, want string) {
	if characters == "" {
		for c := '!'; c <= '~'; c++ {
			allowed[c] = true
		}
		return allowed, "a visible ASCII character"
	}
	for _, c := range []byte(characters) {
		allowed[c] = c < utf8.RuneSelf
	}
	return allowed, fmt.Sprintf("one of %q", characters)
}
