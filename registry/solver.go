package registry

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
)

// ErrUnsolved is what a part returns until it is written. It shows as skipped.
var ErrUnsolved = errors.New("not solved yet")

// Answer is the set of types that a part may return.
type Answer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr | ~string
}

// A Solver is a parser with the parts that use its result. Build one with
// [Parts], [Part1] or [Both]. Its methods are for the runner and for tests.
type Solver struct {
	parse   func(Input) (Solve, error)
	parts   int
	onePass bool
}

// A Solve solves part 1 or 2 of an input that has been parsed. The answer is at
// index part-1 of its result; a solver made by [Both] fills in the other too.
// A part may change what was parsed, so call each Solve only once.
type Solve func(part int) ([2]string, error)

// Each day's package compiles the three generic functions below for itself. They are kept
// from being inlined, which would compile their closures three times over.

// Parts makes the usual solver. Each part gets a fresh parse, so it may change
// what it is given.
//
//go:noinline
func Parts[T any, A, B Answer](parse func(Input) (T, error), part1 func(T) (A, error), part2 func(T) (B, error)) Solver {
	mustHave(parse != nil && part1 != nil && part2 != nil)
	return Solver{parts: 2, parse: func(in Input) (Solve, error) {
		puzzle, err := parse(in)
		return func(part int) ([2]string, error) {
			switch part {
			case 1:
				a, err := part1(puzzle)
				return [2]string{0: format(a)}, err
			case 2:
				b, err := part2(puzzle)
				return [2]string{1: format(b)}, err
			}
			return [2]string{}, noSuchPart(part)
		}, err
	}}
}

// Part1 makes the solver of a year's last day, which has no second part.
//
//go:noinline
func Part1[T any, A Answer](parse func(Input) (T, error), part1 func(T) (A, error)) Solver {
	mustHave(parse != nil && part1 != nil)
	return Solver{parts: 1, parse: func(in Input) (Solve, error) {
		puzzle, err := parse(in)
		return func(part int) ([2]string, error) {
			if part != 1 {
				return [2]string{}, noSuchPart(part)
			}
			a, err := part1(puzzle)
			return [2]string{0: format(a)}, err
		}, err
	}}
}

// Both makes a solver that finds both answers in one pass, whose time is shown
// as shared. An error fails both parts.
//
//go:noinline
func Both[T any, A, B Answer](parse func(Input) (T, error), solve func(T) (A, B, error)) Solver {
	mustHave(parse != nil && solve != nil)
	return Solver{parts: 2, onePass: true, parse: func(in Input) (Solve, error) {
		puzzle, err := parse(in)
		return func(part int) ([2]string, error) {
			if part != 1 && part != 2 {
				return [2]string{}, noSuchPart(part)
			}
			a, b, err := solve(puzzle)
			return [2]string{format(a), format(b)}, err
		}, err
	}}
}

// NumParts returns how many parts the solver has: 1 or 2.
func (s Solver) NumParts() int { return s.parts }

// OnePass reports whether the solver was made by [Both].
func (s Solver) OnePass() bool { return s.onePass }

// Parse runs the solver's parser, and returns the function that solves a part of what it has parsed.
func (s Solver) Parse(in Input) (Solve, error) {
	solve, err := s.parse(in)
	if err != nil {
		return nil, err
	}
	return solve, nil
}

func noSuchPart(part int) error {
	if part == 2 {
		return errors.New("the day has only one part")
	}
	return fmt.Errorf("there is no part %d", part)
}

// format goes by kind, so that a named type's String method cannot change an answer. It takes
// any, since as a generic function it would have each day's package compile parts of reflect.
func format(answer any) string {
	switch v := reflect.ValueOf(answer); {
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		return strconv.FormatUint(v.Uint(), 10)
	default:
		return v.String()
	}
}

func mustHave(functions bool) {
	if !functions {
		panic("registry: a solver's parser or part is nil")
	}
}
