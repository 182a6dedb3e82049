package day19

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/search"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("e => KKK\n\nKKK", 2, "add one element")
	day.Unfair("e => KK\nK => KK\n\nKK", 2, "the same product")
	day.Unfair("e => KK\n\nKKK", 1, "can be made")
}

// Half of these have the real shape, and many of those cannot be made.
func TestSmallGrammars(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(400, func(r *rand.Rand) {
		letters, lengths := "KW", []int{2}
		if r.IntN(2) == 0 {
			letters, lengths = invent.Pick(r, "KW", "KWe", "KKa", "KKY"), []int{1, 2, 2, 3}
		}
		text := ""
		for _, from := range []string{"e", "e", "K", "K", "W"} {
			text += from + " => " + invent.Word(r, letters, invent.Pick(r, lengths...)) + "\n"
		}
		text += "\n" + invent.Word(r, letters, 1+r.IntN(5))
		day.AgreesWithPlain(text)
		recipe, _ := parse(day.Input(text))
		if steps, found := forward(recipe); found {
			daytest.Want(day, text, 2, steps)
		} else {
			day.Fails(text, 2, "cannot make")
		}
	})
}

func TestWhereTheFormulaWouldBeWrong(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "e => K\nK => KW\n\nKWW", 2, 3)
	daytest.Want(day, "e => CaK\nC => WW\n\nWWaK", 2, 2)
	daytest.Want(day, "e => KW\nK => eW\n\nKWWW", 2, 3)
	daytest.Want(day, "e => KWWK\nWW => W\n\nKWK", 2, 2)
	daytest.Want(day, "e => KW\nW => aV\n\nKaV", 2, 2)
	day.Fails("e => KRnWAr\nW => WW\n\nKRnWArW", 2, "cannot make")
}

// Undoing the rule for U, which fits on the left and on the right, leads nowhere.
func TestNoGreed(t *testing.T) {
	daytest.Want(daytest.New(t), "U => KW\nU => WV\nS => WW\nP => KS\ne => PV\n\nKWWV", 2, 3)
}

func TestGreedSufficesForRulesThatDoNotOverlap(t *testing.T) {
	day := daytest.New(t)
	for medicine, want := range map[string]bool{"KRnWVAr": true, "KRnWVArW": false, "WV": false} {
		r, _ := parse(day.Input("e => KRnWAr\nW => WV\n\n" + medicine))
		g, _ := shaped(r)
		c := chart{symbols: g.numbers.Len()}
		if c.addRules(g.rules); c.undoes(g.medicine) != want {
			t.Errorf("%s: want %t", medicine, want)
		}
	}
}

func TestOverlappingMatches(t *testing.T) {
	daytest.Want(daytest.New(t), "KK => W\nK => KK\n\nKKK", 1, 3)
}

func TestLimits(t *testing.T) {
	day := daytest.New(t)
	day.Fails("K => KW\n\n"+strings.Repeat("K", 9000), 1, "too many")
	day.Fails("K => KW\n\n"+strings.Repeat("K", maxElements+1), 2, "too long")
	day.Fails(strings.Repeat("W", 5000)+" => K\n\n"+strings.Repeat("K", 30), 2, "too many")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("e => K", 1, "the medicine")
	day.Rejects("KW", 1, "=>")
	day.Rejects("e => K\nK -> W\n\nW", 2, "=>")
	day.Rejects("e => K\n\nK\nK", 4, "end")
	day.Survives("example")
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 30))
}

// forward makes molecules from e, by rules of which none shortens one.
func forward(r recipe) (steps int, found bool) {
	_, steps, found = search.BFS(func(molecule string, visit func(string)) {
		for at := range molecule {
			for _, each := range r.rules {
				if rest, ok := strings.CutPrefix(molecule[at:], each.from); ok && at+len(each.to+rest) <= len(r.medicine) {
					visit(molecule[:at] + each.to + rest)
				}
			}
		}
	}, electron).Find(func(molecule string) bool { return molecule == r.medicine })
	return steps, found
}
