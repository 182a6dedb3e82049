// Package day19 solves Aplenty: workflows pass machine parts on by their four ratings,
// until they are accepted or rejected. Part 1 adds up the ratings of the listed parts
// that are accepted, and part 2 counts all the parts that would be.
//
// Each rule compares one rating with a number, so it cuts a box of ratings in two.
// Part 2 sends the box of all parts through the workflows, and adds up the volumes
// of the pieces that are accepted. A single part is just a very small box.
//
// Real workflows form a tree, and part 2 then takes O(rules). Where shared workflows
// make the paths multiply, the plain variant takes over, within a budget of steps. A part that
// goes round for ever is refused.
package day19

import (
	"cmp"
	_ "embed"
	"errors"

	"github.com/sleigh/sleigh/days/kit/interval"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 19, Title: "Aplenty",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	topRating = 4000
	maxSteps  = 100_000_000
	treeSteps = 100_000 // after which part 2 wants a memo
)

var (
	errNoParts = errors.New("no parts are listed after the workflows")
	errCircle  = errors.New("the workflows send some part round in a circle")
	errTangled = errors.New("the workflows take too many steps to sort the parts")
)

// A box is the parts whose ratings lie in four intervals.
type box [4]interval.Interval

func everyPart() box {
	all := interval.Closed(1, topRating)
	return box{all, all, all, all}
}

func part1(sys system) (total int, _ error) {
	if len(sys.parts) == 0 {
		return 0, errNoParts
	}
	s, exact := sorter{workflows: sys.workflows, steps: maxSteps}, num.Checked{}
	for _, p := range sys.parts {
		var b box
		for i, rating := range p {
			b[i] = interval.Sized(rating, 1)
		}
		if s.count(&b, first, 0) > 0 {
			total = p.addTo(total, &exact)
		}
	}
	return total, cmp.Or(s.err, exact.Err())
}

func part2(sys system) (int, error) {
	s, b := sorter{workflows: sys.workflows, steps: treeSteps}, everyPart()
	total := s.count(&b, first, 0)
	if errors.Is(s.err, errTangled) {
		return plain2(sys)
	}
	return total, s.err
}

type sorter struct {
	workflows [][]rule
	steps     int // that are left
	err       error
}

// count returns how many parts of a box end up accepted, if they come to a workflow
// after depth others. It uses the box up.
func (s *sorter) count(b *box, workflow, depth int) (total int) {
	switch {
	case workflow == accepted:
		return b[0].Len() * b[1].Len() * b[2].Len() * b[3].Len()
	case workflow == rejected || s.err != nil:
		return 0
	case depth == len(s.workflows):
		s.err = errCircle
		return 0
	}
	var piece box // if declared in the loop, it would be allocated
	for _, r := range s.workflows[workflow] {
		if s.steps--; s.steps < 0 {
			s.err = errTangled
			break
		}
		sent, kept := r.split(b[r.category])
		if kept.Empty() {
			return total + s.count(b, r.target, depth+1)
		}
		if !sent.Empty() {
			piece = *b
			piece[r.category], b[r.category] = sent, kept
			total += s.count(&piece, r.target, depth+1)
		}
	}
	return total
}

// split returns the ratings that a rule sends to its target, and those that it leaves to the next rule.
func (r rule) split(ratings interval.Interval) (sent, kept interval.Interval) {
	if r.less {
		return ratings.Cut(r.limit)
	}
	kept, sent = ratings.Cut(r.limit + 1)
	return sent, kept
}
