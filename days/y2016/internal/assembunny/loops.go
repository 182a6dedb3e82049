package assembunny

// leap does a whole loop that begins at the next instruction, and reports whether there was
// one. It leaves alone a loop whose counter moves away from zero, which never ends.
func (m *Machine) leap() bool {
	switch code := m.code[m.next:]; code[0].op {
	case inc, dec:
		return m.leapAddition(code)
	case cpy:
		return code[0].y.isRegister && (m.leapMultiplication(code) || m.leapDivision(code))
	default:
		return false
	}
}

// change returns what an inc or a dec adds.
func (in *instruction) change() int {
	if in.op == inc {
		return 1
	}
	return -1
}

// counts reports whether an instruction is a valid inc or dec.
func (in *instruction) counts() bool { return (in.op == inc || in.op == dec) && in.x.isRegister }

// jumps reports whether an instruction jumps by an offset unless a register is zero.
func (in *instruction) jumps(register argument, offset int) bool {
	return in.op == jnz && in.x == register && in.y == argument{n: offset}
}

// alwaysJumps reports whether an instruction jumps by an offset whatever the registers hold.
func (in *instruction) alwaysJumps(offset int) bool {
	return !in.x.isRegister && in.x.n != 0 && in.jumps(in.x, offset)
}

// rounds returns how often a counter takes a value to reach zero. It is not positive if that is never, or a full turn.
func (in *instruction) rounds(value int) int { return -in.change() * value }

// addition matches a loop in which one register counts while another goes to zero. Either
// may go up or down, and come first.
//
//	inc sum
//	dec counter
//	jnz counter -2
func addition(code Program) (sum, counter *instruction, ok bool) {
	if len(code) < 3 || !code[0].counts() || !code[1].counts() {
		return sum, counter, false
	}
	if sum, counter = &code[0], &code[1]; code[2].x == sum.x {
		sum, counter = counter, sum
	}
	return sum, counter, sum.x != counter.x && code[2].jumps(counter.x, -2)
}

func (m *Machine) leapAddition(code Program) bool {
	sum, counter, ok := addition(code)
	if !ok {
		return false
	}
	rounds := counter.rounds(m.value(counter.x))
	if rounds <= 0 {
		return false
	}
	m.add(sum.x, sum.change()*rounds)
	m.Registers[counter.x.n] = 0
	m.next += 3
	return true
}

// leapMultiplication does an addition within a second loop, if that leaves the factor alone.
//
//	cpy factor inner
//	(the addition of inner to sum)
//	dec outer
//	jnz outer -5
func (m *Machine) leapMultiplication(code Program) bool {
	if len(code) < 6 || !code[4].counts() || !code[5].jumps(code[4].x, -5) {
		return false
	}
	factor, outer := code[0].x, &code[4]
	sum, inner, ok := addition(code[1:])
	if !ok || inner.x != code[0].y || !differ(factor, sum.x, inner.x, outer.x) {
		return false
	}
	each, times := inner.rounds(m.value(factor)), outer.rounds(m.value(outer.x))
	if each <= 0 || times <= 0 {
		return false
	}
	m.add(sum.x, m.exact.Mul(sum.change()*each, times))
	m.Registers[inner.x.n], m.Registers[outer.x.n] = 0, 0
	m.next += 6
	return true
}

// leapDivision does all the whole rounds of a loop that takes a divisor from a register
// again and again. It leaves the last round, which finds the remainder, to be interpreted.
//
//	cpy divisor counter
//	jnz rest 2
//	(anything: the way out)
//	dec rest
//	dec counter
//	jnz counter -4
//	inc quotient
//	jnz 1 -7
func (m *Machine) leapDivision(code Program) bool {
	if len(code) < 8 || !code[7].alwaysJumps(-7) {
		return false
	}
	divisor, counter, rest, quotient := code[0].x, code[0].y, code[1].x, &code[6]
	matches := rest.isRegister && code[1].jumps(rest, 2) &&
		code[3].op == dec && code[3].x == rest && code[4].op == dec && code[4].x == counter &&
		code[5].jumps(counter, -4) && quotient.counts() && differ(divisor, counter, rest, quotient.x)
	if !matches || m.value(divisor) <= 0 || m.value(rest) < m.value(divisor) {
		return false
	}
	m.add(quotient.x, quotient.change()*(m.value(rest)/m.value(divisor)))
	m.Registers[rest.n] %= m.value(divisor)
	return true
}

func differ(a, b, c, d argument) bool {
	return a != b && a != c && a != d && b != c && b != d && c != d
}
