// Package day07 solves Handy Haversacks: rules say how many bags of which colours a
// bag holds. Part 1 counts the colours that hold a shiny gold bag at some depth, and
// part 2 the bags inside a shiny gold one.
//
// The rules are a graph. Part 1 floods it against the edges. Part 2 walks along them,
// and works out each colour once, however many ways lead to it.
//
// Time and memory are O(length). Every colour needs one rule. Part 2 refuses a bag
// that ends up inside itself.
package day07

import (
	"cmp"
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 7, Title: "Handy Haversacks",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	myColour = "shiny gold"
	mine     = 0 // its number
)

// A content says that one bag directly holds count others.
type content struct{ outer, inner, count int }

// Rules know colours by number.
type rules struct {
	bags     []bag
	contents []content
}

type bag struct {
	named    int // where the text first has its colour
	colour   string
	hasRule  bool
	from, to int // its part of the contents
}

func parse(in registry.Input) (rules, error) {
	lines := strings.Count(in.Text, "\n")
	r := rules{bags: append(make([]bag, 0, lines+1), bag{colour: myColour}), contents: make([]content, 0, 3*lines)}
	numbers := make(map[string]int, lines)
	numbers[myColour] = mine
	s := scan.New(in.Text)
	readBag := func() int {
		colour, at := readColour(s)
		n, known := numbers[colour]
		if !known {
			n = len(r.bags)
			numbers[colour], r.bags = n, append(r.bags, bag{named: at, colour: colour})
		}
		return n
	}
	for s.More() {
		at, outer, from := s.Pos(), readBag(), len(r.contents)
		if r.bags[outer].hasRule {
			s.WantAt(at, "a colour that has no rule yet")
		}
		s.Expect("contain")
		for more := !s.Accept("no other bags"); more; more = s.AcceptByte(',') {
			count := s.IntIn(1, 1_000_000, "a number of bags")
			r.contents = append(r.contents, content{outer, readBag(), count})
		}
		s.Expect(".")
		s.EndLine()
		b := &r.bags[outer]
		b.hasRule, b.from, b.to = true, from, len(r.contents)
	}
	if !r.bags[mine].hasRule {
		s.Want("a rule for " + myColour + " bags")
	}
	if n := slices.IndexFunc(r.bags, func(b bag) bool { return !b.hasRule }); n >= 0 {
		s.WantAt(r.bags[n].named, "a colour that has a rule")
	}
	return r, s.Err()
}

// readColour reads two words and "bag" or "bags". It returns the colour and its offset.
func readColour(s *scan.Scanner) (colour string, at int) {
	s.MoreInLine()
	rest, at := s.Rest(), s.Pos()
	first, second := s.Word("a colour of two words"), s.Word("a colour of two words")
	if colour = rest[:min(len(first)+1+len(second), len(rest))]; s.Pos()-at != len(colour) || strings.Contains(colour, "\t") {
		colour = first + " " + second // they are not one space apart
	}
	s.Expect(" bag")
	s.AcceptByte('s')
	return colour, at
}

func part1(r rules) (int, error) {
	// The contents that name each bag form a list, linked by their places from 1.
	first, next := make([]int, len(r.bags)), make([]int, len(r.contents))
	for i, c := range r.contents {
		next[i], first[c.inner] = first[c.inner], i+1
	}
	holdsMine, found := make([]bool, len(r.bags)), 0
	for queue := []int{mine}; len(queue) > 0; queue = queue[1:] {
		for i := first[queue[0]]; i > 0; i = next[i-1] {
			if outer := r.contents[i-1].outer; !holdsMine[outer] {
				holdsMine[outer], queue = true, append(queue, outer)
				found++
				if registry.Explaining() {
					registry.Step("%s holds %s", r.bags[outer].colour, r.bags[queue[0]].colour)
				}
			}
		}
	}
	registry.Step("colours that hold %s at some depth: %d", myColour, found)
	return found, nil
}

var errEndless = errors.New("the bags never end: one of them is inside itself")

func part2(r rules) (int, error) {
	const unknown, open = 0, -1
	var (
		c       num.Checked
		endless error
		totals  = make([]int, len(r.bags)) // of a bag and all that is in it
		total   func(n int) int
	)
	total = func(n int) int {
		switch totals[n] {
		case open:
			endless = errEndless
		case unknown:
			totals[n] = open
			sum := 1
			for _, in := range r.contents[r.bags[n].from:r.bags[n].to] {
				sum = c.Add(sum, c.Mul(in.count, total(in.inner)))
			}
			registry.Step("one %s bag holds %d in all", r.bags[n].colour, sum-1)
			totals[n] = max(sum, 1) // no mark may come of an error
		}
		return totals[n]
	}
	inside := total(mine) - 1
	return inside, cmp.Or(endless, c.Err())
}
