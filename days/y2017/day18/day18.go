// Package day18 solves Duet: run a program that has the instructions snd and rcv. In
// part 1 they play a sound and recover the last one, and the first to be recovered is
// the answer. In part 2 two copies pass numbers to each other until both are stuck,
// and the answer is how many copy 1 has sent.
//
// Each copy runs until it must wait. A real program is a bubble sort, whose list goes
// to and fro for every pass. Where the loop of such a pass is found, it is run as Go.
//
// Any other code is interpreted, for as many instructions as the param limit allows a
// copy, and with up to a million numbers on their way.
package day18

import (
	_ "embed"
	"errors"
	"fmt"

	"github.com/sleigh/sleigh/days/y2017/internal/asm"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 18, Title: "Duet",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "limit", Default: 100_000_000, Min: 1}},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, part1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxQueue = 1 << 20

type duet struct {
	asm.Program
	limit int
}

func parse(in registry.Input) (duet, error) {
	p, err := asm.Parse(in.Text, 'z', asm.Snd, asm.Set, asm.Add, asm.Mul, asm.Mod, asm.Rcv, asm.Jgz)
	return duet{p, in.Int("limit")}, err
}

func part1(d duet) (int, error) { return firstRecovered(d.Start(d.limit)) }

func firstRecovered(m *asm.Machine) (sound int, _ error) {
	for played := false; ; m.Next++ {
		switch in, err := m.Run(); {
		case err != nil:
			return 0, err
		case in.Op == asm.End:
			return 0, errors.New("the program ends without recovering a sound")
		case in.Op == asm.Snd:
			sound, played = m.Slots[in.X], true
			registry.Step("line %d plays %d", m.Next+1, sound)
		case m.Slots[in.X] != 0 && played:
			registry.Step("line %d recovers %d", m.Next+1, sound)
			return sound, nil
		case m.Slots[in.X] != 0:
			return 0, errors.New("the program recovers a sound before it plays one")
		}
	}
}

func part2(d duet) (int, error) {
	pair := d.players()
	if loop, found := d.Find(sortingPass); found {
		for _, p := range pair {
			p.ShortcutAt, p.Shortcut = loop.Start, func() { p.sort(&loop) }
		}
	}
	return perform(pair)
}

// plain2 interprets every instruction.
func plain2(d duet) (int, error) { return perform(d.players()) }

// A player is one copy of the program.
type player struct {
	*asm.Machine
	inbox   []int
	partner *player
	sent    int
}

func (d duet) players() [2]*player {
	zero := &player{Machine: d.Start(d.limit)}
	one := &player{Machine: d.Start(d.limit), partner: zero}
	zero.partner, one.Slots[asm.Slot('p')] = one, 1
	return [2]*player{zero, one}
}

// perform lets the two take turns, until one has nothing new for the other.
func perform(pair [2]*player) (sentByOne int, _ error) {
	for turn := 0; ; turn++ {
		p := pair[turn%2]
		before, room := p.sent, p.inbox[:0]
		if err := p.play(); err != nil {
			return 0, err
		}
		p.inbox = append(room, p.inbox...) // so that the same memory serves every turn
		registry.Step("program %d can go no further: it has sent %d values, and %d wait for the other", turn%2, p.sent, len(p.partner.inbox))
		if turn > 0 && p.sent == before {
			registry.Step("both are stuck, and the values sent by program 1 number %d", pair[1].sent)
			return pair[1].sent, nil
		}
	}
}

// play goes on until the program ends or has to wait.
func (p *player) play() error {
	for ; len(p.partner.inbox) <= maxQueue; p.Next++ {
		switch in, err := p.Run(); {
		case err != nil:
			return err
		case in.Op == asm.Snd:
			p.partner.inbox = append(p.partner.inbox, p.Slots[in.X])
			p.sent++
		case in.Op == asm.Rcv && len(p.inbox) > 0:
			p.Slots[in.X], p.inbox = p.inbox[0], p.inbox[1:]
		default:
			return nil
		}
	}
	return fmt.Errorf("more than %d numbers wait to be received", maxQueue)
}
