package diagnose

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sleigh/sleigh/runner/internal/project/help"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/engine"
)

// The tests' puzzle has a number on each line, and wants their sum. A number is fair up to 999.

// A fakeSolver says how long it would take, so that no test waits or depends on speed.
type fakeSolver func(numbers []int) (answer int, took time.Duration, failure *engine.Failure)

const forever = 1000 * time.Hour

func sum(numbers []int) (total int, _ time.Duration, _ *engine.Failure) {
	for _, n := range numbers {
		total += n
	}
	return total, time.Microsecond, nil
}

// unless returns a solver that is right unless its input has a number, and is else another.
func unless(number int, other fakeSolver) fakeSolver {
	return func(numbers []int) (int, time.Duration, *engine.Failure) {
		if slices.Contains(numbers, number) {
			return other(numbers)
		}
		return sum(numbers)
	}
}

func offByOne(numbers []int) (int, time.Duration, *engine.Failure) {
	total, took, _ := sum(numbers)
	return total + 1, took, nil
}

func hangs([]int) (int, time.Duration, *engine.Failure) { return 0, forever, nil }

func crashes(class, place string) fakeSolver {
	return func([]int) (int, time.Duration, *engine.Failure) {
		return 0, time.Microsecond, &engine.Failure{Message: class, Class: class, Place: place}
	}
}

// taking returns a solver that is right, in a time that depends on the input.
func taking(took func(numbers []int) time.Duration) fakeSolver {
	return func(numbers []int) (int, time.Duration, *engine.Failure) {
		total, _, _ := sum(numbers)
		return total, took(numbers), nil
	}
}

// fakes are solvers by their names.
type fakes map[string]fakeSolver

func numbersOf(text string) (numbers []int) {
	for line := range strings.Lines(text) {
		n, err := strconv.Atoi(strings.TrimSpace(line))
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func (f fakes) solve(_ context.Context, s catalogue.Solver, in input, _ []int, limit time.Duration) (r run, _ error) {
	numbers := numbersOf(in.text)
	if numbers == nil && s.Name != "fixed" {
		r.failures[0] = &engine.Failure{Kind: engine.BadInput}
		return r, nil
	}
	answer, took, failure := f[s.Name](numbers)
	if took > limit {
		failure = &engine.Failure{Kind: engine.TimedOut}
	}
	if r.failures[0] = failure; failure == nil {
		r.answers[0], r.took[0] = strconv.Itoa(answer), took
	}
	return r, nil
}

func (fakes) unfairness(_ context.Context, _ catalogue.Solver, in input, _ int) (string, error) {
	return sentenceIf(slices.Max(numbersOf(in.text)) > 999, "want no number over 999"), nil
}

func (fakes) generate(_ context.Context, _ catalogue.Solver, seed, size int) (string, error) {
	r := rand.New(rand.NewPCG(uint64(seed), uint64(size)))
	var b strings.Builder
	for range size {
		fmt.Fprintln(&b, r.IntN(500))
	}
	return b.String(), nil
}

// The puzzle has two traps.
func (fakes) help(context.Context, catalogue.Solver) (help.File, error) {
	return help.File{Hints: [2][]string{{"Add them."}}, Traps: []help.Trap{
		{Rule: "A number may be 666.", Input: "666\n2\n", Twin: "665\n2\n"},
		{Rule: "A number may be 888.", Input: "888\n2\n", Twin: "887\n2\n"},
	}}, nil
}

func (fakes) working(_ context.Context, _ catalogue.Solver, in input, _, _ int) (w engine.Working, _ error) {
	total := 0
	for i, n := range numbersOf(in.text) {
		total += n
		w.Steps = append(w.Steps, engine.Step{Number: i + 1, Text: fmt.Sprintf("add %d: %d", n, total)})
	}
	w.Answer, w.Taken = strconv.Itoa(total), len(w.Steps)
	return w, nil
}

func (fakes) hotspots(context.Context, catalogue.Solver, input, int, time.Duration) ([]engine.Hotspot, error) {
	return nil, nil
}

// newSearch holds a solver to the reference, starting from an input of the user's unless that is "".
func newSearch(suspect fakeSolver, own string) *search {
	reference := &catalogue.Solver{Name: "reference", IsReference: true, Parts: 1}
	s := &search{
		solvers: fakes{"default": suspect, "reference": sum}, suspect: catalogue.Solver{Name: "default", Parts: 1},
		oracle: reference, generator: reference, fairChecker: reference, helper: reference, explainer: reference,
		withParams: func(map[string]int) (*source, error) { return &source{}, nil },
		parts:      []int{1}, seed: 1, invented: &source{},
		budget:   newBudget(10*time.Second, time.Minute),
		ruledOut: func(*source, int, string) string { return "" }, note: func(string) {}, doing: func(string) {},
	}
	s.budget.total, s.budget.explaining, s.budget.survey.inputs = time.Hour, time.Hour, 100
	if own != "" {
		s.chosen = &source{private: true, file: "own.txt", whole: own}
	}
	return s
}

// against makes the oracle a solver of the user's.
func (s *search) against(oracle fakeSolver) {
	s.oracle, s.solvers.(fakes)["plain"] = &catalogue.Solver{Name: "plain", Parts: 1}, oracle
}

// readOtherFile makes the suspect a program that answers whatever it is given.
func (s *search) readOtherFile() {
	s.table, s.suspect.Name, s.solvers.(fakes)["fixed"] = "[programs.py]", "fixed", s.solvers.(fakes)["default"]
}

func (s *search) finish(t *testing.T) result {
	t.Helper()
	r, err := s.do(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// long is an input like a real one. The generator never makes a number over 499.
func long(first ...int) string {
	var b strings.Builder
	for _, n := range append(first, slices.Repeat([]int{612, 708}, 100)...) {
		fmt.Fprintln(&b, n)
	}
	return b.String()
}
