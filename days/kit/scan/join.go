package scan

import (
	"slices"
	"strings"
)

// JoinLines reads on as if wrapped lines were one. Errors still name a line as it was saved.
//
// It passes glue the next lines, up to an empty one, if there are several. For each break
// between them, glue returns a text such as "" or " ", which replaces the break and the blanks
// around it. To keep a break it returns "\n". If it returns too few, the last breaks are kept.
func (s *Scanner) JoinLines(glue func(lines []string) []string) {
	s.SkipSpace()
	if _, after, _ := strings.Cut(s.Rest(), "\n"); after == "" || after[0] == '\n' {
		return
	}
	at := len(strings.TrimRight(s.text[:s.pos], " \t"))
	var lines []string
	for line := range strings.SplitSeq(s.text[at:], "\n") {
		if strings.TrimLeft(line, " \t") == "" {
			break
		}
		lines = append(lines, line)
	}
	if len(lines) < 2 {
		return
	}
	if between := glue(lines); len(between) > 0 && s.err == nil {
		s.join(at, lines, between[:min(len(between), len(lines)-1)])
	}
}

// join puts a text in place of each break after the first few lines, which start at offset at.
func (s *Scanner) join(at int, lines, between []string) {
	var b strings.Builder
	b.Grow(len(s.text))
	b.WriteString(s.text[:s.pos])
	for i, glue := range between {
		b.WriteString(strings.Trim(lines[i], " \t"))
		if b.WriteString(glue); glue != "\n" {
			s.joins = append(s.joins, b.Len())
		}
		at += len(lines[i]) + 1
	}
	b.WriteString(s.text[s.skipBlanks(at):])
	s.text = b.String()
}

// joinsUpTo counts the line breaks that were taken out before offset pos.
func (s *Scanner) joinsUpTo(pos int) int {
	n, _ := slices.BinarySearch(s.joins, pos+1)
	return n
}
