// Package day03 solves Mull It Over: corrupted memory hides instructions such as
// mul(2,4), whose products are added up. In part 2, don't() turns the ones after
// it off and do() turns them on again.
//
// Most of the text is noise, and nearly none of the noise has a "u" or a "d". So
// the search hops from one of those to the next, and reads a mul's operands from
// a single word.
//
// Time and memory are O(text). An operand has one to three digits. A text with no
// mul instruction is refused, as it is some other day's.
package day03

import (
	"strings"

	"github.com/sleigh/sleigh/days/internal/scan"
	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2024, Day: 3, Title: "Mull It Over",
		Solver: registry.Parts(parse, part1, part2),
	})
}

// A mul is an instruction and its offset in the memory.
type mul struct {
	at   int32
	x, y uint16
}

func (m mul) product() int { return int(m.x) * int(m.y) }

// A toggle is a do() or a don't().
type toggle struct {
	at int32
	on bool
}

type program struct {
	muls    []mul
	toggles []toggle
}

func parse(in registry.Input) (program, error) {
	muls := findMuls(in.Text)
	if len(muls) == 0 {
		return program{}, scan.ErrorAt(in.Text, len(in.Text), "at least one instruction like mul(2,4)")
	}
	return program{muls, findToggles(in.Text)}, nil
}

func findMuls(memory string) []mul {
	muls := make([]mul, 0, len(memory)/24)
	for at := 0; ; at++ {
		skip := strings.IndexByte(memory[at:], 'u')
		if skip < 0 {
			return muls
		}
		if at += skip; at == 0 || !strings.HasPrefix(memory[at-1:], "mul(") {
			continue
		}
		rest := memory[at+len("ul("):]
		if len(rest) < 8 {
			rest += "        "
		}
		if x, y, ok := operands(swar.Load(rest)); ok {
			muls = append(muls, mul{int32(at), x, y})
		}
	}
}

// operands reads the likes of "123,456)" from the start of word.
func operands(word uint64) (x, y uint16, ok bool) {
	others := swar.NonDigits(word)
	comma, end := swar.First(others), swar.First(others&(others-1))
	if uint(comma-1) > 2 || uint(end-comma-2) > 2 {
		return 0, 0, false
	}
	second := word >> (8 * uint(comma+1) & 63)
	ok = byte(word>>(8*uint(comma)&63)) == ',' && byte(word>>(8*uint(end)&63)) == ')'
	return uint16(swar.Number(word, comma)), uint16(swar.Number(second, end-comma-1)), ok
}

func findToggles(memory string) []toggle {
	toggles := make([]toggle, 0, len(memory)/200)
	for at := 0; ; at++ {
		skip := strings.IndexByte(memory[at:], 'd')
		if skip < 0 {
			return toggles
		}
		at += skip
		if on := strings.HasPrefix(memory[at:], "do()"); on || strings.HasPrefix(memory[at:], "don't()") {
			toggles = append(toggles, toggle{int32(at), on})
		}
	}
}

func part1(p program) (total int, err error) {
	for _, m := range p.muls {
		total += m.product()
	}
	return total, nil
}

func part2(p program) (total int, err error) {
	on, toggles := true, p.toggles
	for _, m := range p.muls {
		for len(toggles) > 0 && toggles[0].at < m.at {
			on, toggles = toggles[0].on, toggles[1:]
		}
		if on {
			total += m.product()
		}
	}
	return total, nil
}
