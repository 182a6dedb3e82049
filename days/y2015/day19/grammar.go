package day19

import (
	"errors"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/names"
	"github.com/sleigh/sleigh/registry"
)

// A grammar is rules of the real shape, with elements as numbers. e is 0.
type grammar struct {
	numbers  *names.Table
	rules    [][]int // an element, and then what it becomes
	medicine []int
	weight   int // of the medicine
}

// shaped returns the grammar, if every rule replaces one element of weight 1 by a weight of 2.
func shaped(r recipe) (g grammar, ok bool) {
	g.numbers, g.rules = names.New(len(r.rules), electron), make([][]int, len(r.rules))
	room := make([]int, 0, 8*len(r.rules)+len(r.medicine))
	for i, each := range r.rules {
		from, before := g.split(room, each.from)
		both, after := g.split(from, each.to)
		if len(from) != 1 || before != 1 || after != 2 {
			return g, false
		}
		g.rules[i], room = both, both[len(both):]
	}
	g.medicine, g.weight = g.split(room, r.medicine)
	for _, name := range g.numbers.Names() {
		// A rule replaces text, so one for C or for e would also cut into Ce. And a small letter
		// that begins a molecule would join the element before it.
		cutsIn := func(each rule) bool { return len(each.from) < len(name) && strings.Contains(name, each.from) }
		if slices.ContainsFunc(r.rules, cutsIn) || name != electron && !isCapital(name[0]) {
			return g, false
		}
	}
	return g, true
}

func isCapital(c byte) bool { return c-'A' < 26 }

// split cuts a molecule before each capital, and appends the pieces to some elements.
func (g *grammar) split(elements []int, molecule string) (_ []int, weight int) {
	for molecule != "" {
		n := 1
		for n < len(molecule) && !isCapital(molecule[n]) {
			n++
		}
		number, _ := g.numbers.Number(molecule[:n])
		switch molecule[:n] {
		case "Rn", "Ar":
		case "Y":
			weight--
		default:
			weight++
		}
		elements, molecule = append(elements, number), molecule[n:]
	}
	return elements, weight
}

// steps returns the number of steps in any way to make the medicine, if there is one.
func (g *grammar) steps() (int, error) {
	c := chart{symbols: g.numbers.Len(), words: len(g.medicine)/64 + 1}
	c.addRules(g.rules)
	if len(g.medicine) > maxElements || c.symbols > maxSymbols {
		return 0, errors.New("the medicine or the rules are too long to check")
	}
	if !c.undoes(g.medicine) && !c.derives(g.medicine) {
		return 0, errUnmakeable
	}
	registry.Step("Rn and Ar weigh 0, Y -1 and any other element 1, so that each step adds 1")
	registry.Step("e weighs 1 and the medicine %d, which takes %d steps", g.weight, g.weight-1)
	return g.weight - 1, nil
}

const maxElements, maxSymbols = 1500, 200

// A chart tells which symbols can become which stretches of the medicine, by the method of
// Cocke, Younger and Kasami. It is needed only where undoing rules greedily gets stuck.
// Time is at worst O(rules × elements³ / 64).
type chart struct {
	symbols int
	joins   [][]join // by the left symbol
	index   []int32  // by start and symbol, where its set is in ends; 0 for the empty one, as most are
	ends    []uint64 // the sets of places where such stretches end
	words   int      // in a set
}

// A join says that a stretch, followed by one of right, is one of whole.
type join struct{ right, whole int }

// addRules breaks the rules into joins. The first few elements of a long one get a symbol of their own.
func (c *chart) addRules(rules [][]int) {
	c.joins = make([][]join, c.symbols)
	prefixes := map[[2]int]int{}
	for _, r := range rules {
		left := r[1]
		for _, right := range r[2 : len(r)-1] {
			key := [2]int{left, right}
			if prefixes[key] == 0 {
				prefixes[key] = c.symbols
				c.joins[left] = append(c.joins[left], join{right, c.symbols})
				c.joins, c.symbols = append(c.joins, nil), c.symbols+1
			}
			left = prefixes[key]
		}
		c.joins[left] = append(c.joins[left], join{r[len(r)-1], r[0]})
	}
}

// undoes reads the medicine from the right, makes each join as soon as it can, and reports whether that leaves e.
func (c *chart) undoes(medicine []int) bool {
	stack := make([]int, 0, 64)
	for _, symbol := range slices.Backward(medicine) {
		for len(stack) > 0 {
			i := slices.IndexFunc(c.joins[symbol], func(j join) bool { return j.right == stack[len(stack)-1] })
			if i < 0 {
				break
			}
			symbol, stack = c.joins[symbol][i].whole, stack[:len(stack)-1]
		}
		stack = append(stack, symbol)
	}
	return len(stack) == 1 && stack[0] == 0
}

// set returns where a set is that may be added to.
func (c *chart) set(start, symbol int) int {
	at := &c.index[start*c.symbols+symbol]
	if *at == 0 {
		*at, c.ends = int32(len(c.ends)), append(c.ends, c.ends[:c.words]...)
	}
	return int(*at)
}

// derives fills the chart from the right, and reports whether e can become all of the medicine.
func (c *chart) derives(medicine []int) bool {
	n := len(medicine)
	c.index, c.ends = make([]int32, (n+1)*c.symbols), make([]uint64, c.words, 8*(n+1)*c.words)
	for start := n - 1; start >= 0; start-- {
		single := c.set(start, medicine[start])
		c.ends[single+(start+1)/64] |= 1 << ((start + 1) % 64)
		c.extend(start, medicine[start], start+1)
	}
	return c.ends[int(c.index[0])+n/64]>>(n%64)&1 == 1
}

// extend notes every longer stretch that begins with a newly found one.
func (c *chart) extend(start, symbol, end int) {
	for _, j := range c.joins[symbol] {
		further := int(c.index[end*c.symbols+j.right])
		if further == 0 {
			continue
		}
		found := c.set(start, j.whole)
		for w := end / 64; w < c.words; w++ {
			fresh := c.ends[further+w] &^ c.ends[found+w]
			for c.ends[found+w] |= fresh; fresh != 0; fresh &= fresh - 1 {
				c.extend(start, j.whole, 64*w+bits.TrailingZeros64(fresh))
			}
		}
	}
}
