package day21

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/y2018/internal/wrist"
)

// countdown compares register 0 with 7, 6, 5 and 4, for ever.
const countdown = "#ip 2\nseti 0 0 1\naddi 1 3 1\nbani 1 3 1\nbori 1 4 1\neqrr 0 1 3\naddr 3 2 2\nseti 0 0 2\n"

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.GeneratesUpTo(100)
	day.Unfair(countdown, 1, "a series of hashes")
}

func TestOtherPrograms(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string][2]int{
		countdown: {7, 4},
		"#ip 1\neqri 0 0 2\naddr 2 1 1\nseti 9 0 1\nseti 0 0 3\nseti 0 0 3": {1, 0}, // 0 takes longer than all others
		"#ip 1\neqir 5 0 2\naddr 2 1 1\nseti 9 0 1\nseti 2 0 1":             {0, 0}, // 5 never halts
		"#ip 0\naddi 0 0 0": {0, 0}, // the pointer overwrites it
	} {
		daytest.Want(day, text, 1, want[0])
		daytest.Want(day, text, 2, want[1])
	}
}

func TestAlmostARealProgram(t *testing.T) {
	day := daytest.New(t)
	text := day.Generate(1, 3)
	day.AgreesWithPlain(text + "seti 0 0 " + text[4:5] + "\n") // a match now starts it again
	day.AgreesWithPlain(strings.Replace(text, " 65899 ", " 9223372036854775807 ", 1))
}

func TestWhatComesBeforeTheLoopIsRun(t *testing.T) {
	day := daytest.New(t).With("limit", 1_000_000)
	for prelude, recognised := range map[wrist.Pattern]bool{
		"seti 9 _ t; mulr t t h":  true,
		"seti 5 _ z":              false,
		"eqri z 3 h":              false,
		"seti 3 _ ip":             false, // into the loop
		"seti 99 _ ip":            false,
		"seti 0 _ h; seti 0 _ ip": false,
	} {
		m := wrist.Match{"z": 0, "ip": 1, "h": 2, "b": 3, "q": 4, "t": 5, "FLAG": 256, "SEED": 77, "MASK": 1023, "FACTOR": 21}
		text := prelude.Then(hashLoop).Spell(rand.New(rand.NewPCG(1, 1)), m)
		d, _ := parse(day.Input(text))
		if _, ok := d.recognise(); ok != recognised {
			t.Errorf("after %q, recognised = %v", prelude, ok)
		}
		day.AgreesWithPlain(text)
	}
}

func TestTheShortcutForDivisionKeepsStateAndSteps(t *testing.T) {
	daytest.Seeded(100, func(r *rand.Rand) {
		d, _ := parse(daytest.New(t).Input(division.Spell(r, wrist.Match{"ip": 3, "q": 1, "t": 5, "b": 2, "D": 1 + r.IntN(9)})))
		fast, slow := newExplorer(d), newExplorer(d)
		clear(slow.divisions)
		var got run
		got.Registers[2] = r.IntN(40)
		want := got
		if err := cmp.Or(fast.finish(&got, 1000), slow.finish(&want, 1000)); err != nil || got != want || fast.work != 1 {
			t.Fatalf("got %v, %v in %d steps; want %v in one", got, err, fast.work, want)
		}
	})
}

func TestASeriesTooLongForTheFirstTable(t *testing.T) {
	h := hasher{flag: 1 << 16, seed: 1, mask: 1<<24 - 1, factor: 257}
	seen := map[int]bool{}
	for hash := h.next(0); !seen[hash]; hash = h.next(hash) {
		seen[hash] = true
	}
	if len(seen) <= 1<<15 {
		t.Fatalf("the series has only %d numbers", len(seen))
	}
	m := wrist.Match{"z": 0, "ip": 1, "h": 2, "b": 3, "q": 4, "t": 5, "FLAG": h.flag, "SEED": h.seed, "MASK": h.mask, "FACTOR": h.factor}
	daytest.New(t).AgreesWithPlain(wrist.Pattern("seti 0 _ h").Then(hashLoop).Spell(rand.New(rand.NewPCG(1, 1)), m))
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t).With("limit", 2000)
	day.Rejects("#ip 1\nnoop 0 0 0", 2, "want")
	day.Fails("#ip 1\ngtri 0 4 2", 1, "does more with register 0")
	day.Fails("#ip 1\nseti 0 0 2\nseti 0 0 1", 2, "no value")
	day.Fails("#ip 1\nseti 0 0 2\naddi 2 1 2\nseti 0 0 1", 2, "2000 steps")
	day.Survives("example")
}
