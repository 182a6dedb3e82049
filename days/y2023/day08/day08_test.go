package day08

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("L\n\nAAA = (ZZZ,ZZZ)\nZZZ = (ZZZ,ZZZ)", 1, "the form")
	day.Unfair("L\n\nAAA = (BBB, BBB)\nBBB = (ZZZ, ZZZ)\nZZZ = (ZZZ, ZZZ)", 1, "once a loop")
	day.Unfair("L\n\nAAA = (BBB, ZZZ)\nBBB = (ZZZ, ZZZ)\nZZZ = (BBB, BBB)", 1, "once a loop")
	const ring = "L\n\nBBA = (BBB, BBB)\nBBB = (BBZ, BBZ)\nBBZ = (BBB, BBB)\n"
	day.Unfair(ring, 2, "from AAA to ZZZ")
	day.Unfair(ring+"AAA = (CCC, CCC)\nCCC = (ZZZ, ZZZ)\nZZZ = (CCC, CCC)", 2, "no common factor")
}

// These ghosts meet before their loops, within them at any offset, or never.
func TestWildNetworks(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(1500, func(r *rand.Rand) {
		names := []string{"AAA", "ZZZ", "1A", "1Z", "B", "2Z", "C", "2A", "D"}[:2+r.IntN(8)]
		text := invent.Word(r, "LR", 1+r.IntN(4)) + "\n\n"
		for _, name := range names {
			text += fmt.Sprintf("%s = (%s, %s)\n", name, invent.Pick(r, names...), invent.Pick(r, names...))
		}
		day.AgreesWithPlain(text)
	})
}

// These rings are two nodes wide, but for a stray exit or an early goal here and there.
func TestWildRings(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(1500, func(r *rand.Rand) {
		text := invent.Word(r, "LR", 1+r.IntN(6)) + "\n\n"
		for _, ghost := range []string{"A", "Z"}[:1+r.IntN(2)] {
			length := 2 + r.IntN(3)
			name := func(step, side int) string {
				if step%length == 0 && side == 0 {
					return ghost + "ZZ"
				}
				return fmt.Sprint(ghost, step%length, "x", side)
			}
			exit := func(step, side int) string {
				if r.IntN(30) == 0 {
					return name(r.IntN(length), r.IntN(2))
				}
				return name(step+1, invent.Pick(r, side, side, side, 1-side))
			}
			text += fmt.Sprintf("%sAA = (%s, %s)\n", ghost, exit(0, 0), exit(0, 1))
			for node := range 2 * length {
				text += fmt.Sprintf("%s = (%s, %s)\n", name(node/2, node%2), exit(node/2, 0), exit(node/2, 1))
			}
		}
		day.AgreesWithPlain(text)
	})
}

// D and F are a step from the goal, but the turns lead to E between them, which is two.
func TestARingThreeNodesWide(t *testing.T) {
	const text = "LR\n\nAAA = (B, C)\nB = (D, E)\nC = (F, F)\nD = (ZZZ, ZZZ)\nE = (D, D)\nF = (ZZZ, ZZZ)\nZZZ = (B, C)"
	daytest.Want(daytest.New(t), text, 1, 4)
}

// rings has a ghost for each length, which is at a goal on the steps that isGoal picks.
func rings(turns int, isGoal func(step int) bool, lengths ...int) string {
	var b strings.Builder
	b.WriteString(strings.Repeat("L", turns) + "\n\n")
	for ghost, length := range lengths {
		name := func(step int) string {
			if isGoal(step % length) {
				return fmt.Sprint(ghost, "x", step%length, "Z")
			}
			return fmt.Sprint(ghost, "x", step%length)
		}
		fmt.Fprintf(&b, "%dA = (%s, %[2]s)\n", ghost, name(1))
		for step := range length {
			fmt.Fprintf(&b, "%s = (%s, %[2]s)\n", name(step), name(step+1))
		}
	}
	return b.String()
}

func TestLoops(t *testing.T) {
	day := daytest.New(t)
	atEnd := func(step int) bool { return step == 0 }
	daytest.Want(day, rings(1, atEnd, 4, 6, 10), 2, 60)
	// The ring of 5 has a goal at 3, and that of 7 at 3 and 6.
	daytest.Want(day, rings(1, func(step int) bool { return step == 3 || step == 6 }, 5, 7), 2, 3)
	day.Fails(rings(1, atEnd, 101, 103, 107, 109, 113, 127, 131, 137, 139, 149), 2, "64 bits")
	day.Fails(rings(1009, func(int) bool { return true }, 1013), 2, "too many goals, before they repeat")
	day.Fails(rings(100, func(step int) bool { return step > 40 }, 101, 103, 2), 2, "all their combinations")
}

func TestRefusals(t *testing.T) {
	day := daytest.New(t)
	day.Fails("L\n\nB = (B, B)", 1, "no node AAA")
	day.Fails("L\n\nB = (B, B)", 2, "ends in A")
	day.Fails("L\n\nAAA = (AAA, ZZZ)\nZZZ = (ZZZ, ZZZ)", 1, "never lead")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("LXR\n\nA = (A, A)", 1, "a turn")
	day.Rejects("L\n\nA = (A, B)", 3, "a line of its own")
	day.Rejects("L\n\nA = (A, A)\nA = (A, A)", 4, "no line yet")
	day.Rejects("L", 1, "a node's name")
	day.Survives("example")
}

func TestWrapped(t *testing.T) {
	day := daytest.New(t)
	day.Unwraps(day.Generate(1, 10))
}
