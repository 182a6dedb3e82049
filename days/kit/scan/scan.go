// Package scan reads a puzzle's text from left to right and validates it on the way.
//
// A Scanner keeps its first error and then stands at the end of the text, where
// every read gives a zero value. So a parser is straight-line code that asks
// for Err once, before it uses what it has read:
//
//	s := scan.New(in.Text)
//	for range s.Lines() {
//		x := s.Int()
//		s.Expect(",")
//		points = append(points, point{x, s.Int()})
//	}
//	return points, s.Err()
//
// Spaces and tabs ("blanks") are allowed before any token and at a line's end.
package scan

import (
	"fmt"
	"slices"
	"strings"
)

// A Scanner is a position in a text.
type Scanner struct {
	text  string
	pos   int
	err   error
	joins []int // the offsets in text at which JoinLines took out a line break

	runBytes string // what Run was last given
	inRun    [256]bool
}

// New returns a Scanner at the start of text.
func New(text string) *Scanner { return &Scanner{text: text} }

// Pos returns the offset of the next byte.
func (s *Scanner) Pos() int { return s.pos }

// Rest returns the unread text. With Skip, it lets a hot loop read well-formed
// text by itself and leave whatever else it meets to the Scanner.
func (s *Scanner) Rest() string { return s.text[s.pos:] }

// Skip moves past n bytes of Rest.
func (s *Scanner) Skip(n int) { s.pos += n }

// Peek returns the next byte, or 0 at the end.
func (s *Scanner) Peek() byte {
	if uint(s.pos) < uint(len(s.text)) {
		return s.text[s.pos]
	}
	return 0
}

// More skips blanks and empty lines, and reports whether any text is left.
func (s *Scanner) More() bool {
	for ; uint(s.pos) < uint(len(s.text)); s.pos++ {
		if c := s.text[s.pos]; c > ' ' || c != ' ' && c != '\n' && c != '\t' {
			return true
		}
	}
	return false
}

// SkipSpace moves past blanks and empty lines.
func (s *Scanner) SkipSpace() { s.More() }

// MoreInLine skips blanks and reports whether the line has any text left. At
// the start of a line, false marks the empty line that ends a section.
func (s *Scanner) MoreInLine() bool {
	for ; uint(s.pos) < uint(len(s.text)); s.pos++ {
		if c := s.text[s.pos]; c != ' ' && c != '\t' {
			return c != '\n'
		}
	}
	return false
}

// EndLine moves to the next line, and fails if this one has any text left.
func (s *Scanner) EndLine() { s.exactly("\n", (*Scanner).endLineLoosely) }

func (s *Scanner) endLineLoosely(string) bool {
	if s.MoreInLine() {
		s.Want("the end of the line")
	}
	s.pos = min(s.pos+1, len(s.text))
	return s.err == nil
}

// exactly moves past literal if it is the very next text, and else leaves it to loosely.
// The compiler inlines a function that calls an argument, though not one that calls by
// name. So most literals cost their caller one comparison with a constant.
func (s *Scanner) exactly(literal string, loosely func(*Scanner, string) bool) bool {
	if end := s.pos + len(literal); end <= len(s.text) && s.text[s.pos:end] == literal {
		s.pos = end
		return true
	}
	return loosely(s, literal)
}

// End fails if any text is left.
func (s *Scanner) End() {
	if s.More() {
		s.Want("the end of the input")
	}
}

// Line returns the rest of the line without trailing blanks, and moves to the next.
func (s *Scanner) Line() string {
	line := s.Rest()
	if end := strings.IndexByte(line, '\n'); end >= 0 {
		line = line[:end]
	}
	s.pos = min(s.pos+len(line)+1, len(s.text))
	for line != "" && isBlank(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return line
}

// AcceptByte moves past c if it is the very next byte, and reports whether it was.
func (s *Scanner) AcceptByte(c byte) bool {
	if uint(s.pos) < uint(len(s.text)) && s.text[s.pos] == c {
		s.pos++
		return true
	}
	return false
}

// Accept moves past literal if it comes next, and reports whether it did. A
// space in literal matches any run of blanks, and next to punctuation or a joined break also none.
func (s *Scanner) Accept(literal string) bool { return s.exactly(literal, (*Scanner).acceptLoosely) }

// cannotStart reports whether a literal, however it is spaced, cannot start with the byte c.
func cannotStart(literal string, c byte) bool {
	return literal != "" && literal[0] != c && literal[0] > ' ' && !isBlank(c)
}

func (s *Scanner) acceptLoosely(literal string) bool {
	if cannotStart(literal, s.Peek()) {
		return false
	}
	pos := s.skipBlanks(s.pos)
	if pos > s.pos && strings.HasPrefix(s.text[pos:], literal) {
		s.pos = pos + len(literal)
		return true
	}
	for i := range len(literal) {
		switch {
		case literal[i] == ' ':
			pos = s.skipBlanks(pos)
			if 0 < pos && pos < len(s.text) && isWord(s.text[pos-1]) && isWord(s.text[pos]) && s.joinsUpTo(pos) == s.joinsUpTo(pos-1) {
				return false
			}
		case pos < len(s.text) && s.text[pos] == literal[i]:
			pos++
		default:
			return false
		}
	}
	s.pos = pos
	return true
}

// Expect is Accept that fails if literal does not come next.
func (s *Scanner) Expect(literal string) { s.exactly(literal, (*Scanner).expectLoosely) }

func (s *Scanner) expectLoosely(literal string) bool {
	if !s.acceptLoosely(literal) {
		s.wantLiteral(literal)
	}
	return s.err == nil
}

// OneOf reads one of the bytes in choices and returns its index there. For any
// other byte it fails, wanting what, and returns 0.
func (s *Scanner) OneOf(choices, what string) int {
	if s.Peek() > ' ' || s.MoreInLine() {
		c, found := s.text[s.pos], -1
		if len(choices) > 6 {
			found = strings.IndexByte(choices, c)
		} else {
			for i := len(choices) - 1; i >= 0; i-- { // to the end, since a branch on c would be guessed wrong
				if choices[i] == c {
					found = i
				}
			}
		}
		if found >= 0 {
			s.pos++
			return found
		}
	}
	s.Want(what)
	return 0
}

// Word reads a run of ASCII letters and digits. If there is none it fails, wanting what.
func (s *Scanner) Word(what string) string {
	return s.run(&wordBytes, what)
}

// Run reads one or more of the given bytes. If there is none it fails, wanting what.
func (s *Scanner) Run(bytes, what string) string {
	if bytes != s.runBytes {
		s.runBytes, s.inRun = bytes, setOf(bytes)
	}
	return s.run(&s.inRun, what)
}

func (s *Scanner) run(allowed *[256]bool, what string) string {
	text, start := s.text, s.skipBlanks(s.pos)
	end := start
	for uint(end) < uint(len(text)) && allowed[text[end]] {
		end++
	}
	if s.pos = end; end == start {
		s.Want(what)
	}
	return text[start:end]
}

// Keyword reads the first of some literals that comes next, as [Scanner.Accept] does, and
// returns its index. Part of a longer word is no match. For none it fails and returns 0.
func (s *Scanner) Keyword(literals ...string) int {
	s.MoreInLine()
	start, first := s.pos, s.Peek()
	for i, literal := range literals {
		if cannotStart(literal, first) {
			continue
		}
		if s.Accept(literal) && (s.pos == start || !isWord(s.text[s.pos-1]) || !isWord(s.Peek())) {
			return i
		}
		s.pos = start
	}
	s.Want(fmt.Sprintf("one of %q", slices.Clone(literals))) // a copy, so that the caller's list stays on its stack
	return 0
}

func (s *Scanner) skipBlanks(pos int) int {
	for pos < len(s.text) && isBlank(s.text[pos]) {
		pos++
	}
	return pos
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' }
func isWord(c byte) bool  { return wordBytes[c] }

var wordBytes = setOf("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")

func setOf(bytes string) (set [256]bool) {
	for i := range len(bytes) {
		set[bytes[i]] = true
	}
	return set
}
