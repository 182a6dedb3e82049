// Package day21 solves Chronal Conversion: a program for the wrist device compares
// register 0 with one number after another, and halts on a match. The answers are
// the values of that register with which it halts after the fewest steps, and after
// the most.
//
// In a real program each number is a hash of the one before. The first is part 1,
// and the last before they repeat is part 2. That loop is recognised, whatever its
// registers and constants, and run as Go.
//
// Any other program is interpreted with register 0 unknown, for as many steps as the
// param "limit": see plain.go. It is refused if it does more with that unknown
// than test it for equality.
package day21

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/y2018/internal/wrist"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 21, Title: "Chronal Conversion",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "limit", Default: 100_000_000, Min: 1}},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// hashLoop hashes the bytes of h|FLAG into the next h, until that equals z.
const hashLoop wrist.Pattern = `
	bori h FLAG b; seti SEED _ h
	bani b 255 q; addr h q h; bani h MASK h; muli h FACTOR h; bani h MASK h
	gtir 256 b q; addr q ip ip; addi ip 1 ip; seti @21 _ ip
	seti 0 _ q; addi q 1 t; muli t 256 t; gtrr t b t; addr t ip ip; addi ip 1 ip; seti @19 _ ip; addi q 1 q; seti @11 _ ip
	setr q _ b; seti @1 _ ip
	eqrr h z q; addr q ip ip; seti @-1 _ ip`

const (
	loopLength = 25
	maxPrelude = 1000 // steps before the loop
)

type device struct {
	wrist.Program
	limit int
}

func parse(in registry.Input) (device, error) {
	p, err := wrist.Parse(in.Text)
	return device{p, in.Int("limit")}, err
}

type hasher struct{ start, flag, seed, mask, factor int }

// recognise finds the loop at the program's end, and runs what comes before it. The
// constants must be so small that nothing overflows, and that the hashes soon repeat.
func (d device) recognise() (h hasher, ok bool) {
	entry := len(d.Code) - loopLength
	if entry < 0 {
		return h, false
	}
	m := d.Find(hashLoop)[entry]
	if m == nil || m["z"] != 0 {
		return h, false
	}
	s := wrist.State{Registers: wrist.Registers{unknown}}
	for steps := 0; s.IP != entry; steps++ {
		if s.IP > entry || steps == maxPrelude {
			return h, false
		}
		in := d.Code[s.IP]
		if a, b := in.Operands(&s.Registers); a == unknown || b == unknown || in.C == 0 || d.Step(&s) != nil || d.Halted(&s) {
			return h, false
		}
	}
	h = hasher{s.Registers[m["h"]], m["FLAG"], m["SEED"], m["MASK"], m["FACTOR"]}
	return h, max(h.start, h.flag, h.seed, h.mask, h.factor) < 1<<24
}

func (h hasher) next(previous int) int {
	hash := h.seed
	for rest := previous | h.flag; ; rest >>= 8 {
		if hash = (hash + rest&255) & h.mask * h.factor & h.mask; rest < 256 {
			return hash
		}
	}
}

func part1(d device) (int, error) {
	h, ok := d.recognise()
	if !ok {
		return plain1(d)
	}
	return h.next(h.start), nil
}

func part2(d device) (last int, _ error) {
	h, ok := d.recognise()
	if !ok {
		return plain2(d)
	}
	// A table with open addressing is quicker than a map. If it fills up, a larger one starts over.
	for width := 15; ; width += 2 {
		seen, hash := make([]int32, 1<<width), h.next(h.start) // each is kept inverted, so that 0 is free
		for range len(seen) * 3 / 4 {
			slot := uint32(hash) * 0x9e3779b1 >> (32 - width)
			for ; seen[slot] != 0; slot = (slot + 1) & (1<<width - 1) {
				if seen[slot] == ^int32(hash) {
					return last, nil
				}
			}
			seen[slot], last, hash = ^int32(hash), hash, h.next(hash)
		}
	}
}
