package day13

import (
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func parse(in registry.Input) (signal, error) {
	packets, s := make([]string, 0, strings.Count(in.Text, "\n")), scan.New(in.Text)
	for s.More() || len(packets) == 0 {
		packets = append(packets, parsePacket(s))
		if !s.MoreInLine() {
			s.Want("the second packet of the pair")
		}
		packets = append(packets, parsePacket(s))
	}
	return signal{packets, in.Text}, s.Err()
}

const opening, closing, comma, digit = 1, 2, 4, 8 // the kinds of byte in a packet

// kinds is indexed by a byte, and the other two by its kind.
var kinds = [256]uint8{'[': opening, ']': closing, ',': comma, '0': digit, digit, digit, digit, digit, digit, digit, digit, digit, digit}
var mayFollow = [256]uint8{opening: opening | closing | digit, closing: closing | comma, comma: opening | digit, digit: closing | comma | digit}
var nesting = [256]int8{opening: +1, closing: -1}

// parsePacket reads a line with a packet of any depth, and drops its blanks. A packet
// is well-formed if each byte may follow the one before it and the brackets balance.
func parsePacket(s *scan.Scanner) string {
	start, text := s.Pos(), s.Rest()
	if s.Expect("["); s.Err() != nil {
		return ""
	}
	end := 1 // the newline that ends every text is an error, so this stays inside
	for depth, allowed := 1, mayFollow[opening]; depth > 0; end++ {
		switch c := text[end]; {
		case kinds[c]&allowed != 0:
			depth, allowed = depth+int(nesting[kinds[c]]), mayFollow[kinds[c]]
		case c == ' ' || c == '\t':
			if allowed&comma != 0 {
				allowed &^= digit // a blank ends a number
			}
		default:
			s.WantAt(start+end, [...]string{`"," or "]"`, opening: `a number or "["`}[allowed&opening])
			return ""
		}
	}
	s.Skip(end - 1)
	s.EndLine()
	return strings.ReplaceAll(strings.ReplaceAll(text[:end], " ", ""), "\t", "")
}
