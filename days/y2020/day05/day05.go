// Package day05 solves Binary Boarding: a boarding pass finds its seat by halving the
// plane ten times. Part 1 wants the highest seat ID, and part 2 the free seat whose
// two neighbours are taken.
//
// For example, FBBFFBB LRL is 0110011 010: row 51, column 2, and the ID 410.
//
// Halving is binary notation: B and R are ones, F and L zeros, and the whole pass is
// the ID. Time is O(passes). Part 2 refuses unless exactly one seat fits.
package day05

import (
	_ "embed"
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2020, Day: 5, Title: "Binary Boarding",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	rowBits, columnBits = 7, 3
	seats               = 1 << (rowBits + columnBits)
)

func parse(in registry.Input) (ids []int, _ error) {
	s := scan.New(in.Text)
	for s.More() {
		id := 0
		for range rowBits {
			id = 2*id + s.OneOf("FB", "F or B")
		}
		for range columnBits {
			id = 2*id + s.OneOf("LR", "L or R")
		}
		s.EndLine()
		ids = append(ids, id)
	}
	if len(ids) == 0 {
		s.Want("a boarding pass")
	}
	return ids, s.Err()
}

func part1(ids []int) (int, error) {
	for i := 0; registry.Explaining() && i < len(ids); i++ {
		registry.Step("pass %d is row %d, column %d: ID %d", i+1, ids[i]>>columnBits, ids[i]%(1<<columnBits), ids[i])
	}
	highest := slices.Max(ids)
	registry.Step("the highest ID is %d", highest)
	return highest, nil
}

func part2(ids []int) (int, error) {
	var taken [seats]bool
	for _, id := range ids {
		taken[id] = true
	}
	var free []int
	for id := 1; id < seats-1; id++ {
		if taken[id-1] && !taken[id] && taken[id+1] {
			free = append(free, id)
		}
	}
	if len(free) != 1 {
		return 0, fmt.Errorf("want one free seat between two taken ones, found %d", len(free))
	}
	registry.Step("the taken seats go from %d to %d", slices.Min(ids), slices.Max(ids))
	registry.Step("%d and %d are taken, and %d is free", free[0]-1, free[0]+1, free[0])
	return free[0], nil
}
