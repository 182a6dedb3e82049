// Package day10 solves Cathode-Ray Tube: a program of "noop" and "addx" moves a
// sprite while a beam sweeps a screen. We sample the sprite's place at six
// cycles, then read the letters that the beam draws.
//
// Nothing jumps, so the parser runs the program as it reads it, and notes where the
// sprite is during each cycle. Both parts only look that up. Time is O(lines).
//
// The program must last for the cycles that a part looks at. A picture that is
// not made of eight known letters is returned as a picture.
package day10

import (
	"bytes"
	_ "embed"
	"fmt"

	"github.com/sleigh/sleigh/days/kit/letters"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 10, Title: "Cathode-Ray Tube",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	width, height = 40, 6
	pixels        = width * height
	wordLength    = 8
	maxStep       = 1_000_000_000_000
)

type program struct {
	sprite []int  // the register during each cycle, and then after the last
	text   string // the source, for errors
}

func parse(in registry.Input) (program, error) {
	sprite, x := make([]int, 0, pixels+1), 1
	s := scan.New(in.Text)
	for s.More() {
		switch {
		case s.Accept("noop"):
			sprite = append(sprite, x)
		case s.Accept("addx "):
			sprite = append(sprite, x, x)
			x += s.IntIn(-maxStep, maxStep, "a number")
		default:
			s.Want(`"noop" or "addx" and a number`)
		}
		s.EndLine()
	}
	return program{append(sprite, x), in.Text}, s.Err()
}

// lasts returns an error if the program ends before the given cycle.
func (p program) lasts(cycles int) error {
	if len(p.sprite) <= cycles {
		return scan.ErrorAt(p.text, len(p.text), fmt.Sprintf("a program of at least %d cycles", cycles))
	}
	return nil
}

func part1(p program) (int, error) {
	const first, last = width / 2, pixels - width/2
	if err := p.lasts(last); err != nil {
		return 0, err
	}
	strength := 0
	for cycle := first; cycle <= last; cycle += width {
		if strength += cycle * p.sprite[cycle-1]; registry.Explaining() {
			registry.Step("during cycle %d, X is %d: the strengths so far add up to %d", cycle, p.sprite[cycle-1], strength)
		}
	}
	return strength, nil
}

func part2(p program) (string, error) {
	if err := p.lasts(pixels); err != nil {
		return "", err
	}
	picture := p.picture()
	for cycle := 0; cycle < pixels && registry.Explaining(); cycle++ {
		registry.Step("cycle %d draws column %d while X is %d", cycle+1, cycle%width, p.sprite[cycle])
		registry.ShowRows(picture[:cycle+cycle/width+1])
	}
	if word, ok := letters.Read(picture); ok && len(word) == wordLength {
		registry.Step("the screen reads %s", word)
		return word, nil
	}
	return picture, nil
}

// picture returns the rows that the beam draws, in "#" and ".".
func (p program) picture() string {
	screen := bytes.Repeat([]byte{'\n'}, pixels+height-1)
	for y := range height {
		for column, x := range p.sprite[y*width:][:width] {
			screen[y*(width+1)+column] = "##."[min(num.Abs(column-x), 2)] // by the distance from the sprite
		}
	}
	return string(screen)
}
