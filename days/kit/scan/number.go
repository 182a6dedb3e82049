package scan

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// safeDigits is how many decimal digits always fit in an int.
const safeDigits = 9 * (strconv.IntSize / 32)

// A numberKind says which method reads a number. They differ in how they fail.
type numberKind byte

const (
	unsigned numberKind = iota
	signed
	inRange
)

// Uint reads a number without a sign. It fails on one that does not fit in an int.
func (s *Scanner) Uint() int {
	return s.number(unsigned, 0, math.MaxInt, "a number without a sign", (*Scanner).bareNumber, (*Scanner).shortNumber)
}

// Int reads a number that may have a minus sign.
func (s *Scanner) Int() int {
	return s.number(signed, -math.MaxInt, math.MaxInt, "a number", (*Scanner).bareNumber, (*Scanner).shortNumber)
}

// IntIn reads a number from least to most. For any other it fails, wanting what
// (such as "a page number") in that range, and returns least.
func (s *Scanner) IntIn(least, most int, what string) int {
	return s.number(inRange, least, most, what, (*Scanner).bareNumber, (*Scanner).shortNumber)
}

// number takes its two readers as arguments for the reason given at [Scanner.exactly]. So each
// parser gets its own copy of the first, and the processor learns how long that one's numbers are.
func (s *Scanner) number(kind numberKind, least, most int, what string,
	first func(s *Scanner, least, most int) int, otherwise func(s *Scanner, kind numberKind, least, most int, what string) int,
) int {
	if n := first(s, least, most); n >= 0 {
		return n
	}
	return otherwise(s, kind, least, most, what)
}

// bareNumber reads a few digits that come at once and are in range. Otherwise it returns -1.
func (s *Scanner) bareNumber(least, most int) (n int) {
	text, pos := s.text, s.pos
	for ; uint(pos) < uint(len(text)) && text[pos]-'0' < 10; pos++ {
		n = n*10 + int(text[pos]-'0')
	}
	if uint(pos-s.pos-1) >= safeDigits || n < least || n > most {
		return -1
	}
	s.pos = pos
	return n
}

// shortNumber also reads spaces and a sign before them. It leaves the rest to anyNumber.
func (s *Scanner) shortNumber(kind numberKind, least, most int, what string) int {
	text, pos, n, sign := s.text, s.pos, 0, 1
	if uint(pos) < uint(len(text)) && text[pos] < '0' {
		for uint(pos) < uint(len(text)) && text[pos] == ' ' {
			pos++
		}
		if least < 0 && uint(pos) < uint(len(text)) && text[pos] == '-' {
			pos, sign = pos+1, -1
		}
	}
	first := pos
	for ; uint(pos) < uint(len(text)) && text[pos]-'0' < 10; pos++ {
		n = n*10 + int(text[pos]-'0')
	}
	if n *= sign; uint(pos-first-1) >= safeDigits || n < least || n > most {
		return s.anyNumber(kind, least, most, what)
	}
	s.pos = pos
	return n
}

func (s *Scanner) anyNumber(kind numberKind, least, most int, what string) int {
	s.MoreInLine()
	start := s.pos
	if kind != unsigned {
		s.AcceptByte('-')
	}
	first := s.pos
	for s.Peek()-'0' < 10 {
		s.pos++
	}
	switch n, err := strconv.Atoi(s.text[start:s.pos]); {
	case err == nil && least <= n && n <= most:
		return n
	case kind == inRange:
		s.WantAt(start, fmt.Sprintf("%s from %d to %d", what, least, most))
		return least
	case s.pos == first:
		s.WantAt(start, what)
	default:
		s.wantFit(start)
	}
	return 0
}

func (s *Scanner) wantFit(pos int) {
	s.WantAt(pos, fmt.Sprintf("a number that fits in %d bits", strconv.IntSize))
}

// List reads one or more numbers as [Scanner.IntIn] does, for as long as the separator
// comes between them. With the separator " ", it ends at anything but a number.
func (s *Scanner) List(separator string, least, most int, what string) []int {
	list := make([]int, 0, 32) // which stays on the stack, so that a short list is allocated once
	for {
		list = append(list, s.IntIn(least, most, what))
		end := s.pos
		if separator == " " {
			if !s.MoreInLine() || s.pos == end || s.Peek() != '-' && s.Peek()-'0' >= 10 {
				return slices.Clone(list)
			}
		} else if s.err != nil || !s.Accept(separator) {
			return slices.Clone(list)
		}
	}
}

// Ints reads the rest of the line and returns all its integers, whatever stands between them.
// A "-" is a sign unless it follows a letter or a digit, so "x=-3" has -3, and "2-4" has 2 and 4.
func (s *Scanner) Ints() (ints []int) {
	text, end := s.text, s.pos
	for end < len(text) && text[end] != '\n' {
		start := end
		for end < len(text) && text[end]-'0' < 10 {
			end++
		}
		if end == start {
			end++
			continue
		}
		if start > s.pos && text[start-1] == '-' && (start == 1 || !isWord(text[start-2])) {
			start--
		}
		n, err := strconv.Atoi(text[start:end])
		if err != nil {
			s.wantFit(start)
			return nil
		}
		ints = append(ints, n)
	}
	s.pos = end
	return ints
}
