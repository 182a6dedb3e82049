// Package day08 solves Haunted Wasteland: a list of left and right turns, repeated for
// ever, leads through a network. Part 1 counts the steps from AAA to ZZZ. In part 2 a
// ghost starts at each node that ends in A, until all stand on ones that end in Z.
//
// Once a ghost begins the list at a node where it has begun it before, its walk repeats.
// So its goals are a few steps before that loop, and some remainders modulo the loop's
// length, which the Chinese remainder theorem combines. In real inputs the one remainder
// is 0 and the answer a least common multiple, but nothing here relies on that.
//
// For example, a ghost that is at a goal at steps 4, 8, 12, … and one at steps 2, 8, 14, …
// have the remainders 0 modulo 4 and 2 modulo 6. They first meet at step 8.
//
// A real ghost goes round a ring that is two nodes wide, and only the last few steps of each lap
// are taken. Any other walk takes O(nodes × turns) time. Walks and combinations both have a budget.
package day08

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2023, Day: 8, Title: "Haunted Wasteland",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2), ExamplesOnly: true}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

var (
	errNoAAA   = errors.New("the network has no node AAA")
	errNoGhost = errors.New("no node's name ends in A")
	errNever   = errors.New("the turns never lead to the goal")
)

type pair [2]int32

type network struct {
	turns []uint8 // 0 for left, 1 for right
	names []string
	exits []pair // by node, and then by turn
}

func parse(in registry.Input) (*network, error) {
	n, s := &network{}, scan.New(in.Text)
	unwrap.While(s, func(_, line string) bool { return !strings.Contains(line, "=") })
	for s.MoreInLine() || n.turns == nil {
		n.turns = append(n.turns, uint8(s.OneOf("LR", "a turn (L or R)")))
	}
	lines := strings.Count(in.Text, "\n")
	nodes, wantedAt := names.New(lines), make([]int, 0, lines) // where each is first named, or 0 once it has its line
	n.names, n.exits = make([]string, 0, lines), make([]pair, 0, lines)
	readNode := func(after string) int32 {
		pos, name := s.Pos(), s.Word("a node's name")
		node, isNew := nodes.Number(name)
		if s.Expect(after); isNew {
			n.names, n.exits, wantedAt = append(n.names, name), append(n.exits, pair{}), append(wantedAt, pos)
		}
		return int32(node)
	}
	for range s.Lines() {
		pos, node := s.Pos(), readNode("")
		if wantedAt[node] == 0 {
			s.WantAt(pos, "a node that has no line yet")
		}
		s.Expect(" = (")
		exits := pair{readNode(", "), readNode(")")}
		n.exits[node], wantedAt[node] = exits, 0
	}
	if node := slices.IndexFunc(wantedAt, func(pos int) bool { return pos > 0 }); node >= 0 {
		s.WantAt(wantedAt[node], "a node that has a line of its own")
	}
	return n, s.Err()
}

func part1(n *network) (int, error) {
	start := slices.Index(n.names, "AAA")
	if start < 0 {
		return 0, errNoAAA
	}
	return n.arrive([]int32{int32(start)}, func(name string) bool { return name == "ZZZ" })
}

func part2(n *network) (int, error) {
	starts := n.starts()
	if starts == nil {
		return 0, errNoGhost
	}
	return n.arrive(starts, endsInZ)
}

func endsInZ(name string) bool { return strings.HasSuffix(name, "Z") }

func (n *network) starts() (nodes []int32) {
	for node, name := range n.names {
		if strings.HasSuffix(name, "A") {
			nodes = append(nodes, int32(node))
		}
	}
	return nodes
}

// arrive returns the first step at which the ghosts from all the starts are at goals.
func (n *network) arrive(starts []int32, isGoal func(name string) bool) (int, error) {
	walks, err := n.walk(starts, isGoal)
	if err != nil {
		return 0, err
	}
	return meet(walks)
}
