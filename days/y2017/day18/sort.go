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
	held, swapped, fuel := *register('h'), *register('s'), p.Fuel
	rounds := min(len(p.inbox), max(*register('n'), 1)-1, fuel/(roundFuel+1))
	if rounds <= 0 || held < -large || held > large {
		return
	}
	last, difference := *register('x'), *register('t')
	numbers := p.inbox[:rounds] // each is replaced by what its round sends
	for i, x := range numbers {
		if x < -large || x > large {
			numbers = numbers[:i]
			break
		}
		fuel -= roundFuel + 1
		if x > held {
			swapped, fuel = 1, fuel+1
		}
		last, difference = x, x-held
		numbers[i], held = max(x, held), min(x, held)
	}
	*register('x'), *register('t'), *register('h'), *register('s') = last, difference, held, swapped
	*register('n') -= len(numbers)
	p.Fuel, p.sent = fuel, p.sent+len(numbers)
	p.inbox, p.partner.inbox = p.inbox[len(numbers):], append(p.partner.inbox, numbers...)
}
