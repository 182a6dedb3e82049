// Package day15 solves Lens Library: part 1 adds up a small hash of each step in a list.
// In part 2 the steps put labelled lenses into 256 boxes, or take them out, and the
// answer weighs each lens by its box and its place there.
//
// The boxes are a hash table with chaining, and each chain is a short slice. The parser
// hashes a step as it reads it, and notes the hash of its label on the way.
//
// Time is O(steps × lenses in a box), and a box holds at most 1000. Line ends are
// ignored, also within a step. Only part 2 needs the steps to be operations.
package day15

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 15, Title: "Lens Library",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const mostLenses = 1000

// A step is read both ways at once: as a text to hash, and as an operation.
type step struct {
	label       string
	hash, box   uint8 // of the whole step, and of its label
	focal       uint8 // the length of the lens to put in, or 0 to take it out
	isOperation bool
}

func (s step) String() string { return fmt.Sprint(s.label, "=", s.focal) }

func parse(in registry.Input) ([]step, error) {
	list, err := joinLines(in.Text)
	steps := make([]step, strings.Count(list, ",")+1)
	for i, at := 0, 0; i < len(steps); i, at = i+1, at+1 {
		s, start, h := &steps[i], at, uint8(0)
		for ; at < len(list) && (list[at]|0x20)-'a' < 26; at++ {
			h = mix(h, list[at])
		}
		s.label, s.box = list[start:at], h
		for ; at < len(list) && list[at] != ','; at++ {
			h = mix(h, list[at])
		}
		rest := list[start+len(s.label) : at]
		if len(rest) == 2 && rest[0] == '=' && rest[1]-'1' < 9 {
			s.focal = rest[1] - '0'
		}
		s.hash, s.isOperation = h, s.label != "" && (s.focal > 0 || rest == "-")
	}
	return steps, err
}

// joinLines returns the list as one line, in which no step is empty.
func joinLines(text string) (string, error) {
	const emptyStep = ','<<8 | ','
	var lines []string
	s, lastTwo := scan.New(text), uint16(',')
	for s.More() {
		start, line := s.Pos(), s.Line()
		for i := range len(line) {
			if lastTwo = lastTwo<<8 | uint16(line[i]); line[i]-'!' > '~'-'!' || lastTwo == emptyStep {
				s.WantAt(start+i, "a step, made of visible ASCII characters")
				break
			}
		}
		lines = append(lines, line)
	}
	if byte(lastTwo) == ',' {
		s.Want("a step")
	}
	return strings.Join(lines, ""), s.Err()
}

// mix adds a character to a hash.
func mix(h, c uint8) uint8 { return (h + c) * 17 }

func part1(steps []step) (sum int, _ error) {
	for i, s := range steps {
		if sum += int(s.hash); registry.Explaining() {
			registry.Step("step %d hashes to %d", i+1, s.hash)
		}
	}
	registry.Step("the hashes add up to %d", sum)
	return sum, nil
}

func part2(steps []step) (power int, _ error) {
	boxes, room := [256][]step{}, new([256][6]step) // each lens is the step that put it in
	for i := range boxes {
		boxes[i] = room[i][:0]
	}
	for i, s := range steps {
		if !s.isOperation {
			return 0, fmt.Errorf(`step %d is not a label of letters with "-", or with "=" and a focal length from 1 to 9`, i+1)
		}
		box := &boxes[s.box]
		slot := slices.IndexFunc(*box, func(lens step) bool { return lens.label == s.label })
		switch {
		case slot >= 0 && s.focal > 0:
			(*box)[slot] = s
		case slot >= 0:
			*box = append((*box)[:slot], (*box)[slot+1:]...)
		case s.focal > 0:
			if *box = append(*box, s); len(*box) > mostLenses {
				return 0, fmt.Errorf("step %d puts more than %d lenses into one box", i+1, mostLenses)
			}
		}
		if registry.Explaining() {
			registry.Step("after step %d, box %d holds %v", i+1, s.box, *box)
		}
	}
	for i, box := range &boxes {
		for slot, lens := range box {
			power += (i + 1) * (slot + 1) * int(lens.focal)
		}
	}
	registry.Step("the focusing power is %d", power)
	return power, nil
}
