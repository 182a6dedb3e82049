// Package linear solves small systems of linear equations exactly, by Gauss-Jordan
// elimination in fractions of any size.
//
// An equation is the factor of each unknown, and then what their sum must be:
// {2, -1, 7} says that 2x - y = 7. There may be more equations than unknowns.
package linear

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/sleigh/sleigh/days/kit/num"
)

// The reasons why a system has no one answer.
var (
	ErrNoSolution    = errors.New("the equations contradict each other")
	ErrManySolutions = errors.New("the equations have more than one solution")
	ErrNotWhole      = errors.New("the solution of the equations is not in whole numbers")
)

// Solve returns the one solution, if that is in whole numbers. Otherwise its
// error is [ErrNoSolution], [ErrManySolutions], [ErrNotWhole] or [num.ErrOverflow].
func Solve(equations [][]int) ([]int, error) {
	rats := make([][]*big.Rat, len(equations))
	for i, e := range equations {
		for _, n := range e {
			rats[i] = append(rats[i], big.NewRat(int64(n), 1))
		}
	}
	solution, err := SolveRat(rats)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(solution, func(r *big.Rat) bool { return !r.IsInt() }) {
		return nil, ErrNotWhole
	}
	whole := make([]int, len(solution))
	for i, r := range solution {
		if whole[i], err = strconv.Atoi(r.RatString()); err != nil {
			return nil, num.ErrOverflow
		}
	}
	return whole, nil
}

// SolveRat returns the one solution in fractions, or else [ErrNoSolution] or [ErrManySolutions].
// It leaves the equations as they are.
func SolveRat(equations [][]*big.Rat) ([]*big.Rat, error) {
	if len(equations) == 0 {
		return nil, ErrManySolutions
	}
	unknowns := max(0, len(equations[0])-1)
	solved := make([]equation, unknowns) // by the unknown that only that one has
	for i, e := range equations {
		if len(e) != unknowns+1 {
			return nil, fmt.Errorf("equation %d: want %d factors and a sum, got %d numbers", i+1, unknowns, len(e))
		}
		if !eliminate(solved, slices.Clone(e)) {
			return nil, ErrNoSolution
		}
	}
	solution := make([]*big.Rat, unknowns)
	for i, e := range solved {
		if e == nil {
			return nil, ErrManySolutions
		}
		solution[i] = e[unknowns]
	}
	return solution, nil
}

type equation []*big.Rat

// subtract takes a multiple of another equation, which may be nil, from e.
func (e equation) subtract(times *big.Rat, other equation) {
	for i, factor := range other {
		if factor.Sign() != 0 {
			term := new(big.Rat).Mul(times, factor)
			e[i] = term.Sub(e[i], term)
		}
	}
}

// eliminate adds an equation to those that are solved, and reports whether it can hold beside them.
func eliminate(solved []equation, e equation) bool {
	for i, known := range solved {
		e.subtract(e[i], known)
	}
	unknown := slices.IndexFunc(e, func(r *big.Rat) bool { return r.Sign() != 0 })
	if unknown < 0 || unknown == len(solved) { // it has no unknown left, and says that 0 is its sum
		return unknown < 0
	}
	pivot := e[unknown]
	for i := range e {
		e[i] = new(big.Rat).Quo(e[i], pivot)
	}
	for _, known := range solved {
		if known != nil {
			known.subtract(known[unknown], e)
		}
	}
	solved[unknown] = e
	return true
}
