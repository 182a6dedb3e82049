package day07

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"
	"strconv"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/internal/wide"
	"github.com/sleigh/sleigh/days/kit/num"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	for _, text := range []string{"5: 5", "5: 0 5", "0: 1 2", "1001: 1000 1", "3:1 2", "3: 1  2", "13:" + strings.Repeat(" 1", 13), "1000000000000000000: 1 2"} {
		day.Unfair(text, 1, "only lines of the form")
	}
	day.Unfair("601: 1"+strings.Repeat(" 100", 6), 2, "when they are all concatenated")
}

// wild makes an equation that is true, or nearly so, with zeros and huge numbers.
func wild(r *rand.Rand) string {
	for {
		numbers := make([]int, 1+r.IntN(6))
		limit := invent.Pick(r, 3, 12, 110, 1100, 10_000_000, 1<<63-1)
		for i := range numbers {
			numbers[i] = r.IntN(invent.Pick(r, 4, limit))
		}
		var c num.Checked
		value := numbers[0]
		for _, n := range numbers[1:] {
			apply := invent.Pick(r, add, multiply, concatenate)
			if n == 0 && r.IntN(3) == 0 {
				c, apply = num.Checked{}, multiply // which makes up for any overflow
			}
			value = apply(&c, value, n)
		}
		if value = c.Add(value, max(0, r.IntN(6)-3)); c.Err() == nil {
			return describe(value, numbers) + "\n"
		}
	}
}

func TestAgreesWithPlain(t *testing.T) {
	daytest.Seeded(12, func(r *rand.Rand) { agrees(t, generate(r, 1+r.IntN(8))) })
	daytest.Seeded(200, func(r *rand.Rand) {
		var text strings.Builder
		for range 1 + r.IntN(invent.Pick(r, 4, 4, 4, 80)) {
			text.WriteString(wild(r))
		}
		agrees(t, text.String())
	})
}

func TestLongEquations(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(30, func(r *rand.Rand) {
		numbers, value := make([]int, 20+r.IntN(50)), r.IntN(1500)
		for i := range numbers {
			numbers[i] = 1 + max(0, r.IntN(20)-16)
		}
		agrees(t, describe(value, numbers))
	})
	daytest.Want(day, "1000000:"+strings.Repeat(" 1", 1100), 1, 0)
}

func TestEdges(t *testing.T) {
	day := daytest.New(t)
	for text, want := range map[string][2]string{
		"5: 3 5":  {"0", "0"}, // every number is used
		"5: 0 5":  {"5", "5"},
		"50: 5 0": {"0", "50"},
		"7: 9223372036854775807 9223372036854775807 0 7":                  {"7", "7"},
		strings.Repeat("9000000000000000000: 9 1000000000000000000\n", 3): {"27000000000000000000", "27000000000000000000"},
	} {
		daytest.Want(day, text, 1, want[0])
		daytest.Want(day, text, 2, want[1])
		day.AgreesWithPlain(text)
	}
}

func TestLongSearchesShareOneBudget(t *testing.T) {
	day := daytest.New(t)
	equation := "100000000:" + strings.Repeat(" 1", 100) + "\n"
	c, err := parse(day.Input("1: 1\n\n" + equation + equation))
	if err != nil {
		t.Fatal(err)
	}
	each := sort.Search(100_000, func(budget int) bool {
		_, err := calibrate(calibration{c.equations[1:2], c.text}, true, budget)
		return err == nil
	})
	for budget, line := range map[int]int{each - 1: 3, each: 4, 2*each - 1: 4} {
		want := fmt.Sprintf("line %d: want equations that take at most %d steps", line, budget)
		if _, err := calibrate(c, true, budget); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
	daytest.Want(day, c.text, 1, 1) // without concatenation a hundred ones give at most 100
	day.Fails("1000000000:"+strings.Repeat(" 1", 5000), 1, "at most 5000000 steps")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects(" ", 1, "want a number")
	day.Rejects("190: 10 19\n83:", 2, "want a number")
	day.Rejects("190 10 19", 1, `want ":"`)
	day.Rejects("190: 10 -19 100 100", 1, "want a number without a sign")
	day.Rejects("9223372036854775808: 1", 1, "want a number that fits")
	day.Survives("example")
}

// Each of these equations is within the budget, but not all are together.
func BenchmarkRefusal(b *testing.B) {
	day, text := daytest.New(b), strings.Repeat("1000000000:"+strings.Repeat(" 1", 1000)+"\n", 1000)
	for b.Loop() {
		day.Fails(text, 1, "steps to search")
	}
}

// Each value is the largest that the digits of the first number allow.
func TestEveryCeiling(t *testing.T) {
	day := daytest.New(t)
	for digits := 1; digits <= 18; digits++ {
		nines := strings.Repeat("9", digits)
		daytest.Want(day, nines+": "+nines+" 0", 1, nines)
	}
	daytest.Want(day, "9223372036854775807: 9223372036854775807 1", 1, "9223372036854775807")
	// Subtracting the last number of these must not wrap round.
	daytest.Want(day, "1: 9223372036854775806 3\n1: 1 8446744073709551617", 2, 0)
	daytest.Want(day, "1: 3 9223372036854775807 9223372036854775807", 2, 0)
}

type operator func(c *num.Checked, a, b int) int

var add, multiply operator = (*num.Checked).Add, (*num.Checked).Mul

func concatenate(c *num.Checked, a, b int) int {
	for range strconv.Itoa(b) {
		a = c.Mul(a, 10)
	}
	return c.Add(a, b)
}

// extend returns what one more number can make of some values, up to a limit. A
// value beyond it never comes down again, unless it is multiplied by zero.
func extend(values []int, n int, operators []operator, limit int) (next []int) {
	if n == 0 {
		next = append(next, 0)
	}
	for _, apply := range operators {
		for _, value := range values {
			var c num.Checked
			if result := apply(&c, value, n); c.Err() == nil && result <= limit {
				next = append(next, result)
			}
		}
	}
	slices.Sort(next)
	return slices.Compact(next)
}

// forward adds up the true equations by keeping every value that the numbers so far can give.
func forward(c calibration, operators ...operator) string {
	var total wide.Sum
	for _, e := range c.equations {
		values := e.numbers[:1]
		for _, n := range e.numbers[1:] {
			values = extend(values, n, operators, e.value)
		}
		if slices.Contains(values, e.value) {
			total = total.Plus(e.value)
		}
	}
	return total.String()
}

func agrees(t *testing.T, text string) {
	t.Helper()
	day := daytest.New(t)
	c, err := parse(day.Input(text))
	if err != nil {
		t.Fatal(err)
	}
	daytest.Want(day, text, 1, forward(c, add, multiply))
	daytest.Want(day, text, 2, forward(c, add, multiply, concatenate))
	day.AgreesWithPlain(text)
}
