package day06

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/read"
)

func TestGenerator(t *testing.T) {
	day := daytest.New(t)
	day.Generates()
	day.Unfair("12\n3 \n4\n5\n+", 1, "equal length")
	day.Unfair("1\n0\n3\n4\n+", 1, "made of")
	day.Unfair("1\n2\n+", 1, "the form")
	day.Unfair("1  1\n2  2\n3  3\n4  4\n+  *", 1, "one blank column")
	day.Unfair("1 \n2 \n3 \n4 \n+ ", 1, "one blank column")
	day.Unfair("1 11\n2 22\n3 33\n4 44\n+  *", 1, "each sign at the left")
	day.Unfair("1 \n22\n33\n 4\n+ ", 1, "aligned")
	day.Unfair("11\n2 \n33\n44\n+ ", 2, "no gap")
}

// Each problem is a small grid of its own, whose rows and columns are read as text.
func TestAgainstReadingEachProblemAsText(t *testing.T) {
	day := daytest.New(t)
	daytest.Seeded(300, func(r *rand.Rand) {
		height := 1 + r.IntN(4)
		rows := make([]string, height+1)
		var want [2]int
		for range 1 + r.IntN(4) {
			width, sign, gap := 1+r.IntN(4), invent.Pick(r, "+", "*"), invent.Pick(r, " ", "   ")
			block, full := grid.New(width, height, byte(' ')), r.IntN(height)
			for y := range height {
				from, to := r.IntN(width), r.IntN(width+1)
				if y == full {
					from, to = 0, width
				}
				copy(block.Row(y)[from:], invent.Word(r, "0123456789", max(0, to-from)))
				rows[y] += string(block.Row(y)) + gap
			}
			rows[height] += fmt.Sprintf(invent.Pick(r, "%*s", "%-*s"), width, sign) + gap
			want[0] += work(sign, block)
			want[1] += work(sign, block.Transpose())
		}
		daytest.Want(day, strings.Join(rows, "\n"), 1, want[0])
		daytest.Want(day, strings.Join(rows, "\n"), 2, want[1])
	})
}

func work(sign string, block grid.Grid[byte]) int {
	numbers, _ := read.Ints(strings.ReplaceAll(block.String(), " ", ""))
	if sign == "+" {
		return num.Sum(numbers)
	}
	product := 1
	for _, n := range numbers {
		product *= n
	}
	return product
}

func TestOnePartAlone(t *testing.T) {
	day := daytest.New(t)
	day.Fails("1 2\n345\n+", 1, "problem 1 has two numbers in one row")
	daytest.Want(day, "1 2\n345\n+", 2, 13+4+25)
	tall := strings.Repeat("1\n", 20) + "+"
	daytest.Want(day, tall, 1, 20)
	day.Fails(tall, 2, "64 bits")
	day.Fails("4294967296\n4294967296\n*", 1, "64 bits")
	daytest.Want(day, "9223372036854775807\n                   0\n+", 1, "9223372036854775807")
	day.Fails("9223372036854775808\n+", 1, "64 bits")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("1 2", 1, "a row of signs")
	day.Rejects("1\nx\n+", 2, "a digit or a space")
	day.Rejects("1 2\n+", 2, "one sign (+ or *) below numbers in columns 3 to 3")
	day.Rejects("1\n+ *", 2, "below numbers in columns 3 to 3")
	day.Rejects("123\n+ *", 2, "one sign")
	day.Rejects("1\n-", 2, "one sign")
	day.Rejects(strings.Repeat("1\n", 1<<14)+strings.Repeat("+", 1<<14), 1, "at most")
	day.Survives("example")
}
