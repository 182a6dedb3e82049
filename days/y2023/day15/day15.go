// Package day15 solves Lens Library: part 1 adds up a small hash of each step in a list.
// In part 2 the steps put labelled lenses into 256 boxes, or take them out, and the
// answer weighs each lens by its box and its place there.
//
// The boxes are a hash table with chaining, and each chain is a short slice. The parser
// hashes a step as it reads it, and notes the hash of its label on the way. It also turns
// the label into a number, so that no texts are compared.
//
// Time is O(steps × lenses in a box), and a box holds at most 1000. Line ends are
// ignored, also within a step. Only part 2 needs the steps to be operations.
package day15

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/kit/names"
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
	label       int64  // up to eight letters as digits in base 256; a longer label has a negative number
	start       uint32 // in the list
	hash, box   uint8  // of the whole step, and of its label
	focal       uint8  // the length of the lens to put in, or 0 to take it out
	isOperation bool
}

type sequence struct {
	list  string
	steps []step
}

func parse(in registry.Input) (sequence, error) {
	list, err := joinLines(in.Text)
	steps := make([]step, strings.Count(list, ",")+1)
	var long names.Table
	for i, at := 0, 0; i < len(steps); i, at = i+1, at+1 {
		start, label, h := at, int64(0), uint8(0)
		for ; at < len(list) && (list[at]|0x20)-'a' < 26; at++ {
			label = 256*label + int64(list[at])
			h = mix(h, list[at])
		}
		if at-start > 8 {
			n, _ := long.Number(list[start:at])
			label = int64(-1 - n)
		}
		s, end := &steps[i], at
		s.label, s.start, s.box = label, uint32(start), h
		for ; at < len(list) && list[at] != ','; at++ {
			h = mix(h, list[at])
		}
		rest := list[end:at]
		if len(rest) == 2 && rest[0] == '=' && rest[1]-'1' < 9 {
			s.focal = rest[1] - '0'
		}
		s.hash, s.isOperation = h, end > start && (s.focal > 0 || rest == "-")
	}
	return sequence{list, steps}, err
}

// joinLines returns the list as one line, in which no step is empty.
func joinLines(text string) (string, error) {
	var lines []string
	s, afterComma := scan.New(text), true
	for s.More() {
		start, line := s.Pos(), s.Line()
		good := swar.Span(line, '!', '~')
		if at := strings.Index(line[:good], ",,"); at >= 0 {
			good = at + 1
		}
		if afterComma && line[0] == ',' {
			good = 0
		}
		if good < len(line) {
			s.WantAt(start+good, "a step, made of visible ASCII characters")
		}
		lines = append(lines, line)
		afterComma = strings.HasSuffix(line, ",")
	}
	if afterComma {
		s.Want("a step")
	}
	return strings.Join(lines, ""), s.Err()
}

// mix adds a character to a hash.
func mix(h, c uint8) uint8 { return (h + c) * 17 }

func part1(q sequence) (sum int, _ error) {
	for i, s := range q.steps {
		if sum += int(s.hash); registry.Explaining() {
			registry.Step("step %d hashes to %d", i+1, s.hash)
		}
	}
	registry.Step("the hashes add up to %d", sum)
	return sum, nil
}

func part2(q sequence) (power int, _ error) {
	boxes, room := [256][]step{}, new([256][6]step) // each lens is the step that put it in
	for i := range boxes {
		boxes[i] = room[i][:0]
	}
	for i, s := range q.steps {
		if !s.isOperation {
			return 0, fmt.Errorf(`step %d is not a label of letters with "-", or with "=" and a focal length from 1 to 9`, i+1)
		}
		box := &boxes[s.box]
		slot := 0
		for slot < len(*box) && (*box)[slot].label != s.label {
			slot++
		}
		switch found := slot < len(*box); {
		case found && s.focal > 0:
			(*box)[slot] = s
		case found:
			*box = append((*box)[:slot], (*box)[slot+1:]...)
		case s.focal > 0:
			if *box = append(*box, s); len(*box) > mostLenses {
				return 0, fmt.Errorf("step %d puts more than %d lenses into one box", i+1, mostLenses)
			}
		}
		if registry.Explaining() {
			registry.Step("after step %d, box %d holds %v", i+1, s.box, q.texts(*box))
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

// texts returns some steps as they are written.
func (q sequence) texts(steps []step) (texts []string) {
	for _, s := range steps {
		text, _, _ := strings.Cut(q.list[s.start:], ",")
		texts = append(texts, text)
	}
	return texts
}
