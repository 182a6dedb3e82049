package flat

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// A Format describes a day's maps.
type Format struct {
	Cells  string // the bytes that a map may hold
	Want   string // names them in an error, such as `"#" or "."`
	Border byte   // what Parse puts around the map
	Margin int    // how deep that border is, if deeper than 1
}

// Rows returns the rows of a map, without copying them. It skips empty lines
// and the blanks around a row, and fails on a stray character or a ragged row.
func (f *Format) Rows(text string) ([]string, error) {
	var allowed [256]uint8
	for i := range len(f.Cells) {
		allowed[f.Cells[i]] = 1
	}
	var rows []string
	clean := f.onlyCells(text)
	for s := scan.New(text); s.More(); {
		row := s.Line()
		if !clean && !allAllowed(row, &allowed) {
			x := len(row) - len(strings.TrimLeft(row, f.Cells))
			_, size := utf8.DecodeRuneInString(row[x:])
			return nil, scan.RowError(text, len(rows), f.Want, fmt.Sprintf("%q in column %d", row[x:x+size], x+1))
		}
		if rows == nil {
			rows = make([]string, 0, len(text)/(len(row)+1))
		} else if len(row) != len(rows[0]) {
			want := fmt.Sprintf("a row of %d cells, like the first", len(rows[0]))
			return nil, scan.RowError(text, len(rows), want, fmt.Sprint(len(row)))
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return nil, &registry.InputError{Line: 1, Want: "a map", Got: "nothing"}
	}
	return rows, nil
}

// onlyCells reports whether counting shows that text is all cells and line breaks. The
// library counts with vector instructions, which beats a table if the kinds of cell are few.
func (f *Format) onlyCells(text string) bool {
	const mostKinds = 12
	if len(f.Cells) > mostKinds {
		return false
	}
	left := len(text) - strings.Count(text, "\n")
	for i := 0; i < len(f.Cells) && left > 0; i++ {
		if strings.IndexByte(f.Cells, f.Cells[i]) == i { // a kind may be listed twice
			left -= strings.Count(text, f.Cells[i:i+1])
		}
	}
	return left == 0
}

// allAllowed looks up eight cells a turn and branches on none of them.
func allAllowed(row string, allowed *[256]uint8) bool {
	ok := uint8(1)
	for ; len(row) >= 8; row = row[8:] {
		ok &= allowed[row[0]] & allowed[row[1]] & allowed[row[2]] & allowed[row[3]] &
			allowed[row[4]] & allowed[row[5]] & allowed[row[6]] & allowed[row[7]]
	}
	for i := range len(row) {
		ok &= allowed[row[i]]
	}
	return ok == 1
}
