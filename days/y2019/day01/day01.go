// Package day01 solves The Tyranny of the Rocket Equation: a module needs a third of
// its mass in fuel, less two. In part 2 the fuel needs fuel too, for as long as that
// comes to more than nothing.
//
// Each round leaves under a third, so time is O(modules × log mass).
package day01

import (
	_ "embed"

	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 1, Title: "The Tyranny of the Rocket Equation",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

func parse(in registry.Input) ([]int, error) {
	s, masses := scan.New(in.Text), make([]int, 0, len(in.Text)/6)
	for range s.Lines() {
		masses = append(masses, s.Uint())
	}
	return masses, s.Err()
}

func fuelFor(mass int) int { return mass/3 - 2 }

func part1(masses []int) (total int, _ error) {
	var checked num.Checked
	for _, mass := range masses {
		total = checked.Add(total, fuelFor(mass))
		if registry.Explaining() {
			registry.Step("a mass of %d needs %d fuel", mass, fuelFor(mass))
		}
	}
	registry.Step("the fuel adds up to %d", total)
	return total, checked.Err()
}

func part2(masses []int) (total int, _ error) {
	var checked num.Checked
	for _, mass := range masses {
		for fuel := fuelFor(mass); fuel > 0; fuel = fuelFor(fuel) {
			total = checked.Add(total, fuel)
			if registry.Explaining() {
				registry.Step("the module of mass %d needs a further %d fuel: %d so far", mass, fuel, total)
			}
		}
	}
	registry.Step("the fuel adds up to %d", total)
	return total, checked.Err()
}
