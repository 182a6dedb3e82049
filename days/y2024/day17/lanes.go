package day17

import "github.com/sleigh/sleigh/days/internal/swar"

// lanes holds an operand for eight values of A, which run side by side so that
// each instruction is decoded once for all of them.
type lanes [8]uint64

var literals = [8]lanes{same(0), same(1), same(2), same(3), same(4), same(5), same(6), same(7)}

func same(x uint64) lanes { return lanes{x, x, x, x, x, x, x, x} }

// The lanes are spelled out, as a loop over them costs more than its body.

func (l *lanes) divide(a, power *lanes) {
	l[0], l[1], l[2], l[3] = a[0]>>power[0], a[1]>>power[1], a[2]>>power[2], a[3]>>power[3]
	l[4], l[5], l[6], l[7] = a[4]>>power[4], a[5]>>power[5], a[6]>>power[6], a[7]>>power[7]
}

func (l *lanes) lowBits(m *lanes) {
	l[0], l[1], l[2], l[3] = m[0]&7, m[1]&7, m[2]&7, m[3]&7
	l[4], l[5], l[6], l[7] = m[4]&7, m[5]&7, m[6]&7, m[7]&7
}

func (l *lanes) xor(m *lanes) {
	l[0], l[1], l[2], l[3] = l[0]^m[0], l[1]^m[1], l[2]^m[2], l[3]^m[3]
	l[4], l[5], l[6], l[7] = l[4]^m[4], l[5]^m[5], l[6]^m[6], l[7]^m[7]
}

// printing returns a bit for each lane that prints as digit.
func (l *lanes) printing(digit byte) uint8 {
	low := l[0]&7 | l[1]&7<<8 | l[2]&7<<16 | l[3]&7<<24 | l[4]&7<<32 | l[5]&7<<40 | l[6]&7<<48 | l[7]&7<<56
	return uint8(swar.Pack(swar.Equal(low, digit)))
}
