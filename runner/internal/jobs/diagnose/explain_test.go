package diagnose

import (
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sleigh/sleigh/runner/internal/solve/cases"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
	"github.com/sleigh/sleigh/runner/internal/term/console"
)

func screenOf(r result) string {
	return r.screen(console.New(io.Discard, io.Discard, func(string) string { return "" }).Out)
}

// when returns a solver that is right unless something holds of its input, and is else another.
func when(holds func(numbers []int) bool, other fakeSolver) fakeSolver {
	return func(numbers []int) (int, time.Duration, *engine.Failure) {
		if holds(numbers) {
			return other(numbers)
		}
		return sum(numbers)
	}
}

func has(wanted ...int) func([]int) bool {
	return func(numbers []int) bool {
		return slices.ContainsFunc(numbers, func(n int) bool { return slices.Contains(wanted, n) })
	}
}

func TestTraps(t *testing.T) {
	doubling := taking(func(numbers []int) time.Duration { return time.Millisecond << min(len(numbers), 30) })
	for name, c := range map[string]struct {
		suspect         fakeSolver
		own, trap, text string
		sealed          bool
	}{
		"the second is broken":   {suspect: unless(888, offByOne), own: long(888), trap: "A number may be 888.", text: "888\n"},
		"none is broken":         {suspect: unless(777, offByOne), own: long(777), text: "777\n"},
		"the twin fails too":     {suspect: when(has(887, 888), offByOne), own: long(888), text: "888\n"},
		"it is not wrong before": {suspect: unless(888, offByOne), own: long()},
		"it ends on no other":    {suspect: when(func(numbers []int) bool { return !has(665, 666, 887)(numbers) }, hangs), own: long(), trap: "A number may be 888.", text: "888\n2\n"},
		"it is only slow":        {suspect: unless(888, offByOne).or(doubling), own: long()},
		"it stands for a sealed": {suspect: unless(888, offByOne), own: long(888), sealed: true, trap: "A number may be 888.", text: "888\n2\n"},
	} {
		s := newSearch(c.suspect, c.own)
		s.chosen.sealed = c.sealed
		if d := s.finish(t).document(); d.Trap != c.trap || d.Text != c.text || d.Found != (c.text != "") {
			t.Errorf("%s: got %+v", name, d)
		}
	}
}

func TestTheScreenOfAFinding(t *testing.T) {
	r := newSearch(when(func(numbers []int) bool {
		return len(numbers) > 1 && slices.Contains(numbers, 888)
	}, offByOne), long(5, 888)).finish(t)
	r.against = "reference"
	const want = `Part 1 is wrong on this input (6 B, cut down from yours):

    0
    888

  default    ✗  889
  reference  ✓  888

Your solver fails a test of this rule:
    A number may be 888.

It gets the right answer, 887, with this in place of line 2:
    887
      ^

The right steps for the input that fails:
    add 0: 0
    add 888: 888

`
	if got := screenOf(r); !strings.Contains(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestALongFinding(t *testing.T) {
	fixedSize := func(numbers []int) (int, time.Duration, *engine.Failure) {
		if len(numbers) != 201 {
			return crashes("index out of range", "a.go:1")(numbers)
		}
		return when(func(numbers []int) bool { return slices.Equal(numbers, numbersOf(long(777))) }, offByOne)(numbers)
	}
	for name, c := range map[string]struct {
		suspect      fakeSolver
		want, unwant []string
	}{
		"a hard-coded size": {fixedSize,
			[]string{"is wrong on your input (804 B)", "Nothing could be cut", "(index out of range)", "hard-coded size", "not shown"}, []string{"cut down", "132777", "right steps"}},
		"one line among many": {when(func(numbers []int) bool { return len(numbers) > 150 && numbers[0] == 777 }, offByOne),
			[]string{"too long to show (151 lines", "It is right without line 1: 777", "could be cut no further", "may need size"}, nil},
	} {
		got := strings.Join(strings.Fields(screenOf(newSearch(c.suspect, long(777)).finish(t))), " ")
		for _, phrase := range slices.Concat(c.want, c.unwant) {
			if strings.Contains(got, phrase) != slices.Contains(c.want, phrase) {
				t.Errorf("%s: %q should or should not be in: %s", name, phrase, got)
			}
		}
	}
}

func TestNoExplanationGivesTheAnswerAway(t *testing.T) {
	// Without its 0 the input passes, and has the same answer.
	s := newSearch(when(func(numbers []int) bool { return len(numbers) == 2 }, offByOne), "0\n777\n")
	if s.tryOwn(t.Context()); s.nearestPass(t.Context(), s.own[0]).text != "0\n" {
		t.Error("the input that passes has the answer to the user's")
	}
	s = newSearch(offByOne, long(777))
	s.tryOwn(t.Context())
	if nearlyAll := s.variations(s.own[0])(t.Context(), long()); s.shows(nearlyAll) || s.working(t.Context(), nearlyAll).Taken > 0 {
		t.Error("nearly all of the input is shown with its answer")
	}
	// The working of what is left passes through the answer to the whole.
	s = newSearch(when(func(numbers []int) bool { return len(numbers) > 1 && numbers[0] == 777 && numbers[1] == 555 }, offByOne), "777\n555\n-555\n")
	if d := s.finish(t).document(); d.Expected != "1332" || d.Steps != nil {
		t.Errorf("a working that has the answer: got %+v", d)
	}
}

func TestTheUsersInputIsSaidToPass(t *testing.T) {
	if got := screenOf(newSearch(unless(77, offByOne), long()).finish(t)); !strings.Contains(got, "Your own input passes") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAnswersThatChange(t *testing.T) {
	for _, alone := range []bool{false, true} {
		runs := 0
		s := newSearch(unless(888, func([]int) (int, time.Duration, *engine.Failure) { runs++; return -runs, time.Microsecond, nil }), long(888))
		if alone {
			s.oracle = nil
		}
		if d := s.finish(t).document(); !d.Unsteady || d.Verdict != wrong || d.Own != ownWrong || d.Trap+d.Passes != "" {
			t.Errorf("alone %v: got %+v", alone, d)
		}
	}
}

func TestAlone(t *testing.T) {
	for name, c := range map[string]struct {
		suspect fakeSolver
		sealed  bool
		verdict verdict
		went    ownResult
		text    string
	}{
		"nothing shows":     {suspect: sum, verdict: unknown, went: ownNone},
		"a sealed input":    {suspect: sum, sealed: true, verdict: unknown, went: ownNone},
		"an example fails":  {suspect: offByOne, verdict: wrong, went: ownNone, text: "1\n2\n"},
		"the input crashes": {suspect: unless(-7, crashes("panic", "")), verdict: wrong, went: ownWrong, text: "3\n-7\n"},
		"the input stalls":  {suspect: unless(-7, hangs), verdict: slow, went: ownTimeout},
	} {
		s := newSearch(c.suspect, "3\n-7\n")
		s.oracle, s.chosen.sealed, s.chosen.Name, s.examples = nil, c.sealed, "main", []*source{{file: "example.txt", whole: "1\n2\n", known: [2]string{"3"}}}
		unlike := map[bool][]string{false: {"It has negative numbers, such as -7 (line 2)."}}[c.sealed]
		if d := s.finish(t).document(); d.Verdict != c.verdict || d.Own != c.went || d.Text != c.text || !slices.Equal(d.Unlike, unlike) {
			t.Errorf("%s: got %+v", name, d)
		}
	}
}

func TestSlowness(t *testing.T) {
	const start = 10 * time.Microsecond
	for name, c := range map[string]struct {
		took func(n, total time.Duration) time.Duration
		own  string
		want []string
	}{
		// 2000 lines take 22 hours.
		"cubic": {func(n, _ time.Duration) time.Duration { return start + n*n*n*10*time.Microsecond }, strings.Repeat("612\n", 2000),
			[]string{"It is right on", "grows as n^", "would take about 20 hours"}},
		"exponential": {func(n, _ time.Duration) time.Duration { return start + time.Microsecond<<min(n, 40) }, long(),
			[]string{"grows exponentially", "thousands of years"}},
		"never ends": {func(_, _ time.Duration) time.Duration { return forever }, long(), []string{"not finish on a small input either"}},
		"only its own": {func(_, total time.Duration) time.Duration { return start + total/130000*forever }, strings.Repeat("999\n", 140) + "100000\n",
			[]string{"its length does not explain"}},
	} {
		d := newSearch(taking(func(numbers []int) time.Duration {
			total, _, _ := sum(numbers)
			return c.took(time.Duration(len(numbers)), time.Duration(total))
		}), c.own).finish(t).document()
		for _, want := range c.want {
			if d.Verdict != slow || !strings.Contains(strings.Join(d.Notes, " "), want) {
				t.Errorf("%s: want %q, got %s: %q", name, want, d.Verdict, d.Notes)
			}
		}
	}
}

func TestGrowthWithTheAnswer(t *testing.T) {
	// It counts a million a second.
	var trials record
	for i, answer := range []string{"1", "4000", "2000000", "20000", "70000000"} {
		t := &trial{input: input{text: strings.Repeat("x", 20+i)}, status: cases.OK, expected: answer, limit: 3 * time.Second}
		if t.took = time.Duration(numbersOf(answer)[0]) * time.Microsecond; t.took > t.limit {
			t.status = cases.Timeout
		}
		trials = append(trials, t)
	}
	estimate := func(answer string) growth {
		return fitGrowth(trials, &trial{input: input{text: "x"}, expected: answer})
	}
	// An answer of 12 digits takes from 1 to 12 days, and the estimate tells no more of it than that.
	if g := estimate("100000000000"); !strings.Contains(g.words, "with the answer") || roughly(g.seconds) != "about 3 days" || g != estimate("987654321987") {
		t.Errorf("got %+v", g)
	}
	if g := estimate("90000000"); strings.Contains(g.words, "answer") {
		t.Errorf("an answer like those of the trials explains nothing, but got %+v", g)
	}
}
