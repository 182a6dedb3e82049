package registry

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

func length(s string) (int, error) { return len(s), nil }

func TestRegisterPanics(t *testing.T) {
	solver := Parts(Text, length, length)
	before := slices.Clone(registered.days)
	t.Cleanup(func() { registered.days = before })
	Register(Day{Year: 2016, Day: 1, Solver: solver})
	for want, day := range map[string]Day{
		"2016 day 1 is registered twice": {Year: 2016, Day: 1, Solver: solver},
		"want a four-digit Year":         {Year: 16, Day: 2, Solver: solver},
		"want a Day from 1 to 25":        {Year: 2016, Day: 26, Solver: solver},
		"no Solver":                      {Year: 2016, Day: 2},
		`param name "a=b" does not`:      {Year: 2016, Day: 2, Solver: solver, Params: []Param{{Name: "a=b"}}},
		`param name "a" is taken`:        {Year: 2016, Day: 2, Solver: solver, Params: []Param{{Name: "a"}, {Name: "a"}}},
		"a must be at least 2, got 1":    {Year: 2016, Day: 2, Solver: solver, Params: []Param{{Name: "a", Default: 1, Min: 2}}},
		`name "default" is taken`:        {Year: 2016, Day: 2, Solver: solver, Variants: []Variant{{Name: "default", Solver: solver}}},
		`variant "b" has no Solver`:      {Year: 2016, Day: 2, Solver: solver, Variants: []Variant{{Name: "b"}}},
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panic = %q", got)
				}
			}()
			Register(day)
		})
	}
}

func TestASolverRefusesWhatItCannotSolve(t *testing.T) {
	both := func(string) (int, int, error) { return 1, 2, nil }
	for _, c := range []struct {
		solver Solver
		part   int
		want   string
	}{
		{Parts(Text, length, length), 3, "there is no part 3"},
		{Both(Text, both), 0, "there is no part 0"},
		{Part1(Text, length), 2, "the day has only one part"},
	} {
		solve, _ := c.solver.Parse(NewInput("x", nil))
		if _, err := solve(c.part); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	refuse := func(Input) (string, error) { return "", ErrUnsolved }
	if solve, err := Part1(refuse, length).Parse(NewInput("x", nil)); solve != nil || err == nil {
		t.Errorf("a failed parse gives something to solve, or no error: %v", err)
	}
}

func TestAnswersGoByKind(t *testing.T) {
	solve, err := Both(Text, func(string) (time.Month, uint64, error) { return time.March, math.MaxUint64, nil }).Parse(NewInput("x", nil))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := solve(1); err != nil || got != [2]string{"3", "18446744073709551615"} {
		t.Errorf("answers = %q, %v", got, err)
	}
}

func TestParamBoundsAreInclusive(t *testing.T) {
	for _, c := range []struct {
		param Param
		valid map[int]bool
	}{
		{Param{Min: 2, Max: 5}, map[int]bool{1: false, 2: true, 5: true, 6: false}},
		{Param{Min: 2}, map[int]bool{1: false, math.MaxInt: true}},
		{Param{Max: 5}, map[int]bool{-1: false, 0: true, 5: true, 6: false}},
		{Param{}, map[int]bool{math.MinInt: true, math.MaxInt: true}},
	} {
		for value, want := range c.valid {
			if err := c.param.Check(value); (err == nil) != want {
				t.Errorf("%+v.Check(%d) = %v", c.param, value, err)
			}
		}
	}
}
