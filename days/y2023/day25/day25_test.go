package day25

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

// clique wires five components to each other: aaa to aae, for the prefix "aa".
func clique(prefix string) string {
	return strings.ReplaceAll("_a: _b _c _d _e\n_b: _c _d _e\n_c: _d _e\n_d: _e\n", "_", prefix)
}

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair(clique("a")+clique("b")+"ae: ba bb bc", 1, "the form")
	day.Unfair(clique("aa")+clique("bb")+"aaa: bba bbb bbc", 1, "one line")
	day.Unfair(clique("aa")+"zzz: aaa aab aac", 1, "four wires")
	day.Unfair(clique("aa")+clique("bb")+"aae: bba bbb bbc aaa", 1, "only once")
}

// These are up to three dense clusters with a few wires between them, in any order.
func TestWildNetworks(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(120, func(r *rand.Rand) {
		var lines []string
		first := 0
		for range 1 + r.IntN(3) {
			size := invent.Pick(r, 1, 1, 4, 5)
			for a := first; a < first+size; a++ {
				for b := first; b < a; b++ {
					lines = append(lines, fmt.Sprintf("c%d: c%d\n", a, b))
				}
			}
			for _, w := range r.Perm(first * size)[:min(first*size, invent.Pick(r, 2, 3, 3, 3, 4))] {
				lines = append(lines, fmt.Sprintf("c%d: c%d\n", w/size, first+w%size))
			}
			first += size
		}
		invent.Shuffle(r, lines)
		day.AgreesWithPlain(strings.Join(lines, ""))
	})
}

func TestCuts(t *testing.T) {
	day, two := daytest.New(t), clique("a")+clique("b")
	daytest.Want(day, two+"ae: ba bb bc", 1, 25)
	daytest.Want(day, clique("a")+"z: aa ab ac", 1, 5)
	day.Fails(two, 1, "fewer than three")
	day.Fails(two+"ae: ba bb", 1, "fewer than three")
	day.Fails(two+"ae: ba bb bc bd", 1, "no three")
	// Three in a row: the second cut is met later, or at the same component as the first.
	const row = "ae: ba bb bc\nbe: ca cb cc\n"
	day.Fails(two+clique("c")+row, 1, "more than one way")
	day.Fails(clique("a")+clique("c")+clique("b")+row, 1, "more than one way")
}

func TestAWireListedTwiceIsOne(t *testing.T) {
	for _, day := range []daytest.Day{daytest.New(t), daytest.New(t).Variant("plain")} {
		for _, again := range []string{"ba: ae", "ae: bb bb", "ab: aa\nbc: ae bb"} {
			daytest.Want(day, clique("a")+clique("b")+"ae: ba bb bc\n"+again, 1, 25)
		}
	}
}

func TestBudgets(t *testing.T) {
	day := daytest.New(t)
	n, _ := parse(day.Input(clique("a") + clique("b") + "ae: ba bb bc"))
	if _, err := divide(n, 3); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("with three visits: %v", err)
	}
	day.Variant("plain").Fails(day.Generate(1, 30), 1, "too many")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("a: b\nb c", 2, `":"`)
	day.Rejects("a:\nb: c", 1, "the name of a component")
	day.Rejects("a: b\nb: b", 2, "another component")
	day.Rejects("", 1, "a wire")
	day.Survives("example")
}
