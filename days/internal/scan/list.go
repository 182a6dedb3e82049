package scan

import "math"

// AppendList reads the rest of a line as one or more numbers without a sign,
// parted by separator, appends them to list and moves to the next line. For
// anything else it fails, wanting what. It is fastest on numbers below 100.
func (s *Scanner) AppendList(list []uint32, separator byte, what string) []uint32 {
	text, pos := s.text, s.pos
	for pos >= 0 && pos < len(text)-2 {
		n, after, width := uint32(text[pos]-'0'), text[pos+1], 2
		if n > 9 {
			break
		}
		if after-'0' < 10 {
			n, after, width = 10*n+uint32(after-'0'), text[pos+2], 3
		}
		if after == '\n' {
			s.pos = pos + width
			return append(list, n)
		}
		if after != separator {
			break
		}
		list = append(list, n)
		pos += width
	}
	started := pos > s.pos
	s.pos = pos
	if started && separator == ' ' && !s.MoreInLine() {
		s.EndLine()
		return list
	}
	return s.appendAnyList(list, separator, what)
}

func (s *Scanner) appendAnyList(list []uint32, separator byte, what string) []uint32 {
	for {
		list = append(list, uint32(s.IntIn(0, math.MaxUint32, what)))
		if !s.MoreInLine() {
			s.EndLine()
			return list
		}
		if separator == ' ' && !isBlank(s.text[s.pos-1]) || separator != ' ' && !s.AcceptByte(separator) {
			s.wantLiteral(string(rune(separator)))
			return list
		}
	}
}
