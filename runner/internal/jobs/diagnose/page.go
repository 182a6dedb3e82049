package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

const (
	columns      = 79
	blockIndent  = "    "
	blockColumns = columns - len(blockIndent)
	mostRows     = 20 // of an input that is shown
)

// fits reports whether an input is short enough to show.
func fits(input string) bool {
	return len(input) <= mostRows*columns && len(fold(lines(input))) <= mostRows
}

// fold breaks long lines.
func fold(lines []string) (rows []string) {
	for _, line := range lines {
		if line == "" {
			rows = append(rows, "")
		}
		for row := range slices.Chunk([]rune(text.Escape(line)), blockColumns) {
			rows = append(rows, string(row))
		}
	}
	return rows
}

// A page is text for a narrow terminal. It escapes whatever it is given.
type page struct {
	strings.Builder
	out *console.Stream
}

func (p *page) rows() int { return strings.Count(p.String(), "\n") }

// gap leaves one empty row.
func (p *page) gap() {
	if s := p.String(); s != "\n" && !strings.HasSuffix(s, "\n\n") {
		p.WriteString("\n")
	}
}

// say adds a paragraph, unless it is empty.
func (p *page) say(format string, args ...any) {
	if prose := strings.TrimSpace(fmt.Sprintf(format, args...)); prose != "" {
		p.item("", "", prose)
	}
}

// item adds prose behind a lead, and indents its further rows.
func (p *page) item(lead, indent, prose string, paint ...color.Attribute) {
	if prose = text.Escape(prose); console.Width(indent+prose) > columns {
		prose = console.Wrap(prose, columns-len(indent))
	}
	for _, row := range lines(prose) {
		if paint != nil {
			row = p.out.Paint(row, paint...)
		}
		p.WriteString(lead + row + "\n")
		lead = indent
	}
}

// block adds lines as they are.
func (p *page) block(lines []string) {
	for _, row := range fold(lines) {
		p.WriteString(blockIndent + row + "\n")
	}
}

// changed adds a line, or the part of it that differs from another, and marks how:
// in a row of its own, or else in the margin.
func (p *page) changed(from, to string, ownRow bool) {
	runes := []rune(text.Escape(to))
	marks := changes([]rune(text.Escape(from)), runes)
	margin, carets, start := blockIndent, blockIndent, 0
	if first := slices.Index(marks, true); first >= blockColumns-10 {
		margin, start = "   …", first-blockColumns/2
	} else if first >= 0 && !ownRow {
		margin = "  > "
	}
	p.WriteString(margin)
	for i := start; i < min(len(marks), start+blockColumns); i++ {
		cell, caret := string(runes[i:min(i+1, len(runes))]), " "
		if marks[i] {
			cell, caret = p.out.Paint(cell, color.ReverseVideo), "^"
		}
		p.WriteString(cell)
		carets += caret
	}
	if p.WriteString("\n"); ownRow && slices.Contains(marks, true) {
		p.WriteString(strings.TrimRight(carets, " ") + "\n")
	}
}
