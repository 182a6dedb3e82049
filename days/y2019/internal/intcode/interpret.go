package intcode

import "math/bits"

// A stop is why the interpreter does not go on.
type stop int

const (
	paused stop = iota // halted, or waiting for an input
	outOfSteps
	outOfMemory
	outOfRoom // for outputs
	overflow
	illegal
)

// interpret runs instructions until it cannot, and leaves that one undone. For want of
// memory it names the address. It leaves all that needs a call to its caller, and so
// its variables stay in registers.
func (m *Machine) interpret(steps int) (left int, why stop, address int) {
	decode, mem, pc, base := m.decode, m.memory, m.pc, m.base
	leave := func(why stop, address int) (int, stop, int) {
		m.pc, m.base = pc, base
		return steps, why, address
	}
	for ; steps > 0; steps-- {
		if pc < 0 {
			return leave(outOfMemory, pc)
		}
		if pc >= len(mem)-3 {
			return leave(outOfMemory, pc+3)
		}
		words := (*[4]int)(mem[pc : pc+4 : pc+4])
		if uint(words[0]) > largestInstruction {
			return leave(illegal, 0)
		}
		ins, x, y := decode[words[0]], words[1], words[2]
		if ins&firstInMemory != 0 {
			if ins&firstRelative != 0 {
				x += base
			}
			if uint(x) >= uint(len(mem)) {
				return leave(outOfMemory, x)
			}
			x = mem[x]
		}
		if ins&secondInMemory != 0 {
			if ins&secondRelative != 0 {
				y += base
			}
			if uint(y) >= uint(len(mem)) {
				return leave(outOfMemory, y)
			}
			y = mem[y]
		}
		var result int
		switch ins & operation {
		case Add:
			if result = x + y; (result^x)&(result^y) < 0 {
				return leave(overflow, 0)
			}
		case Multiply:
			if result = x * y; uint(x+1<<31)|uint(y+1<<31) >= 1<<32 && overflows(x, y) {
				return leave(overflow, 0)
			}
		case Less:
			result = truth(x < y)
		case Equal:
			result = truth(x == y)
		case JumpIf:
			if pc += 3; x != 0 {
				pc = y
			}
			continue
		case JumpUnless:
			if pc += 3; x == 0 {
				pc = y
			}
			continue
		case MoveBase:
			if x >= mostBase-base || x <= -mostBase-base {
				return leave(overflow, 0)
			}
			base, pc = base+x, pc+2
			continue
		case Input:
			if m.read == len(m.in) {
				return leave(paused, 0)
			}
			if ins&resultRelative != 0 {
				x += base
			}
			if uint(x) >= uint(len(mem)) {
				return leave(outOfMemory, x)
			}
			mem[x], pc = m.in[m.read], pc+2
			m.read++
			continue
		case Output:
			n := len(m.out)
			if n == cap(m.out) {
				return leave(outOfRoom, 0)
			}
			m.out = m.out[:n+1]
			m.out[n], pc = x, pc+2
			continue
		case halting:
			m.halted = true
			return leave(paused, 0)
		default:
			return leave(illegal, 0)
		}
		to := words[3]
		if ins&resultRelative != 0 {
			to += base
		}
		if uint(to) >= uint(len(mem)) {
			return leave(outOfMemory, to)
		}
		mem[to], pc = result, pc+4
	}
	return leave(outOfSteps, 0)
}

// overflows reports whether the signed high word of a product does more than repeat its sign.
func overflows(x, y int) bool {
	high, low := bits.Mul64(uint64(x), uint64(y))
	return int(high)-x>>63&y-y>>63&x != int(low)>>63
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
