package daycheck

import (
	"fmt"

	"github.com/sleigh/sleigh/registry"
	"github.com/sleigh/sleigh/runner/internal/project/help"
)

// A Mistaken solver answers a part as someone would who makes the mistake of the
// trap with that name. For the name "" it makes none. It may panic, but must end.
type Mistaken = func(in registry.Input, part int, mistake string) string

// Helps checks and returns the day's help. Both inputs of a trap are fair and solved alike by
// every variant. Unless solve is nil, the trap is the first that its own mistake falls into.
func (d Day) Helps(solve Mistaken) help.File {
	d.T.Helper()
	file, err := help.Parse(d.Help)
	if err != nil {
		d.T.Fatalf("help.toml: %v", err)
	}
	parts := d.Solver.NumParts()
	if parts == 1 && (file.Hints[1] != nil || len(file.TrapsOf(1)) < len(file.Traps)) {
		d.T.Error("help.toml has help for part 2, and the day has no such part")
	}
	for part := 1; part <= parts; part++ {
		traps := file.TrapsOf(part)
		for i, trap := range traps {
			d.checkTrap(trap, traps[:i], part, solve)
		}
	}
	return file
}

func (d Day) checkTrap(trap help.Trap, earlier []help.Trap, part int, solve Mistaken) {
	d.T.Helper()
	label := fmt.Sprintf("trap %s, part %d", trap.Name, part)
	defaults := New(d.T, d.Day)
	day := defaults.WithValid(trap.Params)
	for _, text := range []string{trap.Input, trap.Twin} {
		if err := day.fair(text, part); err != nil {
			d.T.Errorf("%s: %v\n%s", label, err, text)
			return
		}
		day.VariantsAgree("trap "+trap.Name, text, part, true)
		if solve != nil && !day.passes(solve, "", text, part) {
			want, _ := day.Solve(text, part) // it is fair
			d.T.Errorf("%s: the mistaken solver is wrong without any mistake; want %q for:\n%s", label, want, text)
		}
	}
	if solve == nil {
		return
	}
	if day.passes(solve, trap.Name, trap.Input, part) {
		d.T.Errorf("%s: the mistake passes the input", label)
	}
	if !day.passes(solve, trap.Name, trap.Twin, part) {
		d.T.Errorf("%s: the mistake fails the twin", label)
	}
	for _, other := range earlier {
		if day := defaults.WithValid(other.Params); !day.passes(solve, trap.Name, other.Input, part) && day.passes(solve, trap.Name, other.Twin, part) {
			d.T.Errorf("%s: the mistake would be taken for %s, which comes first", label, other.Name)
		}
	}
}

// passes reports whether a solver with a mistake gives the right answer.
func (d Day) passes(solve Mistaken, mistake, text string, part int) (right bool) {
	want, _ := d.Solve(text, part) // checkTrap reports an error
	defer func() { right = recover() == nil && right }()
	return solve(d.Input(text), part, mistake) == want
}
