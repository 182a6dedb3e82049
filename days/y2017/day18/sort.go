package day18

import "github.com/sleigh/sleigh/days/y2017/internal/asm"

// sortingPass receives n numbers. It compares each (x) with one that it holds (h), sends
// the larger and keeps the smaller. If that swaps the two, it sets s.
const sortingPass = `rcv x
set t h
mul t -1
add t x
jgz t 4
snd h
set h x
jgz 1 3
snd x
set s 1
add n -1
jgz n -11
`

// sort makes as many rounds of a sortingPass as it has numbers for. It leaves the last
// round to the interpreter, and any that might overflow or run out of fuel.
func (p *player) sort(loop *asm.Match) {
	const large, roundFuel = 1 << 61, 9 // a round that swaps; any other takes one more
	register := func(name byte) *int { return &p.Slots[loop.Slot(name)] }
	held, rounds := *register('h'), min(len(p.inbox), max(*register('n'), 1)-1, p.Fuel/(roundFuel+1))
	if rounds <= 0 || held < -large || held > large {
		return
	}
	inbox, outbox, done, swaps, gap := p.inbox[:rounds], p.partner.inbox, 0, 0, 0
	for ; done < len(inbox) && uint(inbox[done]+large) <= 2*large; done++ {
		x := inbox[done]
		gap, swaps = x-held, swaps-(held-x)>>63
		outbox, held = append(outbox, max(x, held)), min(x, held)
	}
	if done > 0 {
		*register('x'), *register('t'), *register('h') = inbox[done-1], gap, held
	}
	if swaps > 0 {
		*register('s') = 1
	}
	*register('n'), p.Fuel = *register('n')-done, p.Fuel-done*(roundFuel+1)+swaps
	p.inbox, p.partner.inbox, p.sent = p.inbox[done:], outbox, p.sent+done
}
