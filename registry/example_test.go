package registry_test

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sleigh/sleigh/registry"
)

func parse(in registry.Input) ([]int, error) {
	lines, err := registry.Lines(in)
	weights := make([]int, len(lines))
	for i, line := range lines {
		if weights[i], err = strconv.Atoi(line); err != nil {
			return nil, &registry.InputError{Line: i + 1, Want: "a weight", Got: strconv.Quote(line)}
		}
	}
	return weights, err
}

func part1(weights []int) (int, error) { return slices.Max(weights), nil }
func part2([]int) (int, error)         { return 0, registry.ErrUnsolved }

// A day calls Register from its init function.
func ExampleRegister() {
	registry.Register(registry.Day{
		Year: 2030, Day: 1, Title: "Heaviest Parcel",
		Solver: registry.Parts(parse, part1, part2),
	})
	for _, day := range registry.Days() {
		fmt.Println(day.Year, day.Day, day.Title)
	}
	// Output: 2030 1 Heaviest Parcel
}

// A day's own test calls the day's functions with an Input that it makes.
func ExampleNewInput() {
	weights, _ := parse(registry.NewInput("3\n12\n7", nil))
	fmt.Println(part1(weights))
	// Output: 12 <nil>
}

func ExampleInputError() {
	_, err := parse(registry.NewInput("3\ntwelve", nil))
	fmt.Println(err)
	// Output: line 2: want a weight, got "twelve"
}

func ExampleInput_Int() {
	in := registry.NewInput("…", map[string]int{"size": 7})
	fmt.Println(in.Int("size"))
	// Output: 7
}

func ExampleBoth() {
	solver := registry.Both(parse, func(weights []int) (lightest, heaviest int, err error) {
		slices.Sort(weights)
		return weights[0], weights[len(weights)-1], nil
	})
	solve, _ := solver.Parse(registry.NewInput("3\n12\n7", nil))
	fmt.Println(solve(1))
	// Output: [3 12] <nil>
}
