package day05

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// draw returns the picture of stacks that are listed from the bottom up.
func draw(stacks [][]byte) string {
	var b strings.Builder
	tallest := slices.MaxFunc(stacks, func(a, b []byte) int { return len(a) - len(b) })
	for level := range slices.Backward(tallest) {
		for _, stack := range stacks {
			if level < len(stack) {
				fmt.Fprintf(&b, "[%c] ", stack[level])
			} else {
				b.WriteString("    ")
			}
		}
		b.WriteString("\n")
	}
	for i := range stacks {
		fmt.Fprintf(&b, " %-3d", i+1)
	}
	return b.String() + "\n\n"
}

// lift moves count crates at once.
func lift(stacks [][]byte, count, from, to int) {
	keep := len(stacks[from]) - count
	lifted := slices.Clone(stacks[from][keep:])
	stacks[from] = stacks[from][:keep]
	stacks[to] = slices.Concat(stacks[to], lifted)
}

func topsOf(stacks [][]byte) (tops string) {
	for _, stack := range stacks {
		tops += string(stack[max(len(stack)-1, 0):])
	}
	return tops
}

func TestAgreesWithMovingCrates(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(300, func(r *rand.Rand) {
		single := make([][]byte, 1+r.IntN(13))
		tallest, filled := []int{2, 9, 130}[r.IntN(3)], r.IntN(len(single))
		for i := range single {
			for n := r.IntN(tallest); len(single[i]) < n || i == filled && single[i] == nil; {
				single[i] = append(single[i], byte('A'+r.IntN(26)))
			}
		}
		text, several := []byte(draw(single)), slices.Clone(single)
		for range 1 + r.IntN(60) {
			from, to := r.IntN(len(single)), r.IntN(len(single))
			count := r.IntN(len(single[from]) + 1)
			text = fmt.Appendf(text, "move %d from %d to %d\n", count, from+1, to+1)
			lift(several, count, from, to)
			for range count {
				lift(single, 1, from, to)
			}
		}
		daytest.Want(day, string(text), 1, topsOf(single))
		daytest.Want(day, string(text), 2, topsOf(several))
	})
}

func TestTrimmedAndTyped(t *testing.T) {
	daytest.Want(daytest.New(t), "    [a]\n[1] [b]\n1 2 3\nmove  1 from 2\tto 3", 1, "1ba")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	const drawing, more = "    [A]\n[B] [C]\n 1   2\n\n", "\nmove 0 from 1 to 2"
	day.Rejects("move 1 from 1 to 2", 1, "want a row of crates")
	day.Rejects("[A]\n    [C]\n 1   2", 2, "want a crate in stack 1 to hold up the one above")
	day.Rejects("[A] [B]\n[C]\n 1   2", 2, "want a crate in stack 2")
	day.Rejects("   [A]\n[B] [C]\n 1   2", 1, "every four columns")
	day.Rejects("[A] [B", 1, "every four columns")
	day.Rejects("[A] [B]", 1, "want the number of stack 1")
	day.Rejects("[A] [B]\n 1"+more, 2, "want the number of stack 2")
	day.Rejects("[A] [B]\n 2   1"+more, 2, "want the number of stack 1")
	day.Rejects(drawing, 3, "want a move")
	day.Rejects(drawing+"move 2 from 1 to 2"+more, 5, "no more crates than its stack holds")
	day.Rejects(drawing+"move 1 from 3 to 2"+more, 5, "want a stack from 1 to 2")
	day.Rejects(drawing+"move 1 from 1 to 0"+more, 5, "want a stack from 1 to 2")
	day.Rejects(drawing+"move 1 from 1", 5, `want "to"`)
	day.Survives("example")
}
