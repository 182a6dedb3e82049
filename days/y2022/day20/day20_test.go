package day20

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// plainMix moves indexes about in a slice, and returns their final order.
func plainMix(numbers []int, key, rounds int) []id {
	order := make([]id, len(numbers))
	for i := range order {
		order[i] = id(i)
	}
	for range rounds {
		for i, n := range numbers {
			from := slices.Index(order, id(i))
			order = slices.Delete(order, from, from+1)
			lap := max(len(order), 1)
			order = slices.Insert(order, ((from+n*key)%lap+lap)%lap, id(i))
		}
	}
	return order
}

func plainDecrypt(numbers []int, key, rounds int) (sum int) {
	order := plainMix(numbers, key, rounds)
	zero := slices.IndexFunc(order, func(i id) bool { return numbers[i] == 0 })
	for i := 1; i <= 3; i++ {
		sum += key * numbers[order[(zero+1000*i)%len(order)]]
	}
	return sum
}

func generate(r *rand.Rand, n, largest int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = (1 + r.IntN(largest)) * (1 - 2*r.IntN(2))
	}
	numbers[r.IntN(n)] = 0
	return numbers
}

func lines(numbers []int) string {
	var b strings.Builder
	for _, n := range numbers {
		fmt.Fprintln(&b, n)
	}
	return b.String()
}

func TestAgreesWithPlain(t *testing.T) {
	day := daytest.New(t)
	check := func(numbers []int) {
		daytest.Want(day, lines(numbers), 1, plainDecrypt(numbers, 1, 1))
		daytest.Want(day, lines(numbers), 2, plainDecrypt(numbers, 811589153, 10))
	}
	daytest.Seeded(200, func(r *rand.Rand) {
		check(generate(r, 1+r.IntN(1<<r.IntN(9)), []int{3, 10_000, maxValue}[r.IntN(3)]))
	})
	daytest.Seeded(1, func(r *rand.Rand) {
		for _, n := range []int{4 * fill, 4*fill + 1, 16 * fill, 16*fill + 1} {
			check(generate(r, n, 10_000))
		}
	})
	check([]int{0, maxValue, maxValue, maxValue, maxValue, maxValue, maxValue})
	check([]int{0, -maxValue, -maxValue, -maxValue, -maxValue, -maxValue, -maxValue})
}

// Numbers that all aim at one spot overflow blocks, and subtrees of every height.
func TestCrowding(t *testing.T) {
	daytest.Seeded(12, func(r *rand.Rand) {
		numbers := make([]int, []int{4 * fill, 16 * fill, 64 * fill, 64*fill + 1}[r.IntN(4)])
		spot := r.IntN(2) * r.IntN(len(numbers))
		for i := range numbers {
			numbers[i] = spot - i + r.IntN(3)
		}
		c := newCircle(len(numbers))
		c.mix(file{numbers: numbers}.distances(1))
		if !slices.Equal(c.gather(c.blocks), plainMix(numbers, 1, 1)) {
			t.Fatalf("wrong order for %d numbers that aim at place %d", len(numbers), spot)
		}
	})
}

// The longest file must fit in the lanes.
func TestLongestFile(t *testing.T) {
	tree := newCounts(4)
	tree.add(0, maxNumbers-2)
	tree.add(3, 2)
	if start := tree.remove(3); start != maxNumbers-2 {
		t.Errorf("the last block starts at %d, want %d", start, maxNumbers-2)
	}
	if block, offset := tree.insert(maxNumbers - 3); block != 0 || offset != maxNumbers-3 {
		t.Errorf("got offset %d of block %d, want the end of block 0", offset, block)
	}
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	day.Rejects("1\n2\n3", 3, "want a zero among the numbers")
	day.Rejects("0\n\n1\n-0\n2", 4, "want no second zero")
	day.Rejects("0\n1 2", 2, "want the end of the line")
	day.Rejects("0\n-", 2, "want a number from")
	day.Rejects("0\n3000000001", 2, "want a number from -3000000000 to 3000000000")
	day.Rejects("0\n"+strings.Repeat("1\n", maxNumbers), maxNumbers+1, "want at most 1000000 numbers")
	day.Survives("example")
}

func BenchmarkRealSize(b *testing.B) {
	daytest.New(b).Benchmark(b, lines(generate(rand.New(rand.NewPCG(2022, 20)), 5000, 10_000)))
}
