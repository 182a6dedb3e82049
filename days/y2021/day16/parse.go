package day16

import (
	"cmp"
	"fmt"
	"math"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const (
	maxDepth = 10_000
	tooLarge = -1

	// The widths of the two ways to say how many operands follow.
	lengthBits, countBits = 15, 11
)

// A stream reads the bits of some hexadecimal digits. Past their end it gives zeros.
type stream struct {
	digits string
	pos    int    // in bits
	want   string // what the first fault lacked
}

func parse(in registry.Input) (packet, error) {
	p, _, err := decode(in.Text)
	return p, err
}

// decode also returns the number of zeros after the packet.
func decode(text string) (_ packet, padding int, _ error) {
	s := scan.New(text)
	unwrap.Line(s)
	start := s.Pos()
	bits := stream{digits: s.Run("0123456789ABCDEFabcdef", "hexadecimal digits")}
	if s.MoreInLine() {
		s.Want("a hexadecimal digit")
	}
	s.End()
	p := bits.packet(1)
	padding = bits.left()
	for bits.left() > 0 && bits.want == "" {
		if bits.take(1) != 0 {
			bits.fail("only zeros after the outermost packet")
		}
	}
	if bits.want != "" {
		s.WantAt(start, bits.want)
	}
	return p, padding, s.Err()
}

func (s *stream) left() int        { return 4*len(s.digits) - s.pos }
func (s *stream) fail(want string) { s.want = cmp.Or(s.want, want) }

func (s *stream) take(n int) (value int) {
	if n > s.left() {
		s.fail("enough digits to finish every packet")
		return 0
	}
	for _, c := range []byte(s.digits[s.pos/4 : (s.pos+n+3)/4]) {
		value = value<<4 | int(c&15+9*(c>>6)) // only letters have bit 6
	}
	s.pos += n
	return value >> (-s.pos & 3) & (1<<n - 1)
}

func (s *stream) packet(depth int) packet {
	p := packet{version: s.take(3), kind: kind(s.take(3))}
	switch {
	case depth > maxDepth:
		s.fail(fmt.Sprint("packets that nest at most ", maxDepth, " deep"))
	case p.kind == literal:
		p.value = s.literal()
	case s.take(1) == 1:
		for n := s.take(countBits); n > 0 && s.want == ""; n-- {
			p.operands = append(p.operands, s.packet(depth+1))
		}
	default:
		length := s.take(lengthBits)
		end := s.pos + length
		for s.pos < end && s.want == "" {
			p.operands = append(p.operands, s.packet(depth+1))
		}
		if s.pos != end {
			s.fail("operands that end where their operator says")
		}
	}
	return p
}

func (s *stream) literal() (value int) {
	for group := 16; group >= 16; { // its first bit says whether more follow
		if group = s.take(5); value == tooLarge || value > math.MaxInt>>4 {
			value = tooLarge
		} else {
			value = value<<4 | group&15
		}
	}
	return value
}
