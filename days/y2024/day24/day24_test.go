package day24

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

// A design is an adder with values for its inputs.
type design struct {
	values []string
	gates  [][4]string // a, op, b and out
	sum    *big.Int
}

func newDesign(r *rand.Rand, width int) *design {
	d, taken := &design{sum: new(big.Int)}, map[string]bool{"": true}
	add := func(a, op, b, out string) string {
		for taken[out] {
			out = fmt.Sprintf("%c%c%c", 'a'+r.IntN(23), 'a'+r.IntN(26), 'a'+r.IntN(26))
		}
		if r.IntN(2) == 0 {
			a, b = b, a
		}
		taken[out], d.gates = true, append(d.gates, [4]string{a, op, b, out})
		return out
	}
	for _, letter := range "xy" {
		for bit := range width {
			value := r.Int64N(2)
			d.values = append(d.values, fmt.Sprintf("%c%02d: %d", letter, bit, value))
			d.sum.Add(d.sum, new(big.Int).Lsh(big.NewInt(value), uint(bit)))
		}
	}
	add("x00", "XOR", "y00", "z00")
	carry := add("x00", "AND", "y00", "")
	for bit := 1; bit < width; bit++ {
		x, y := fmt.Sprintf("x%02d", bit), fmt.Sprintf("y%02d", bit)
		half := add(x, "XOR", y, "")
		add(half, "XOR", carry, fmt.Sprintf("z%02d", bit))
		carry = add(add(x, "AND", y, ""), "OR", add(half, "AND", carry, ""), "")
	}
	d.gates[len(d.gates)-1][3] = fmt.Sprintf("z%02d", width)
	return d
}

// swap exchanges the outputs of gates, two by two, and returns their sorted names.
func (d *design) swap(gates ...int) string {
	var names []string
	for pair := range slices.Chunk(gates, 2) {
		g, h := &d.gates[pair[0]], &d.gates[pair[1]]
		g[3], h[3] = h[3], g[3]
		names = append(names, g[3], h[3])
	}
	slices.Sort(names)
	return strings.Join(names, ",")
}

// harmless reports whether two gates feed the same gate.
func (d *design) harmless(i, j int) bool {
	a, b := d.gates[i][3], d.gates[j][3]
	return slices.ContainsFunc(d.gates, func(g [4]string) bool { return g[0] == a && g[2] == b || g[0] == b && g[2] == a })
}

// scramble makes so many swaps that matter, among any gates. Two swaps between the
// same two places could have a second repair, so each spans its own number of bits.
func (d *design) scramble(r *rand.Rand, pairs int) string {
	for {
		gates, matter := r.Perm(len(d.gates))[:2*pairs], true
		spans := map[int]bool{}
		for pair := range slices.Chunk(gates, 2) {
			span := (max(pair[0], pair[1])+3)/5 - (min(pair[0], pair[1])+3)/5
			matter = matter && !d.harmless(pair[0], pair[1]) && (span == 0 || !spans[span])
			spans[span] = true
		}
		if matter {
			return d.swap(gates...)
		}
	}
}

func (d *design) text(r *rand.Rand) string {
	lines := append(slices.Clone(d.values), "")
	for _, i := range r.Perm(len(d.gates)) {
		g := d.gates[i]
		lines = append(lines, fmt.Sprintf("%s %s %s -> %s", g[0], g[1], g[2], g[3]))
	}
	return strings.Join(lines, "\n") + "\n"
}

// gateOf returns the index of a gate of a bit above the lowest.
func gateOf(bit int, role string) int {
	return 5*bit - 3 + slices.Index([]string{"half", "sum", "made", "passed", "carry"}, role)
}

func TestAdderExample(t *testing.T) {
	r := rand.New(rand.NewPCG(2024, 24))
	d := newDesign(r, 8)
	want := d.swap(gateOf(1, "sum"), gateOf(1, "carry"), gateOf(3, "half"), gateOf(3, "made"),
		gateOf(4, "sum"), gateOf(4, "passed"), gateOf(6, "sum"), gateOf(6, "made"))
	text := d.text(r)
	daytest.New(t).Generated("example-adder", text)
	daytest.Want(daytest.New(t), text, 2, want)
}

func TestSoundAdders(t *testing.T) {
	day, r := daytest.New(t), rand.New(rand.NewPCG(2024, 24))
	for _, width := range []int{1, 2, 45, 62, 63, 64, 65, 130} {
		d := newDesign(r, width)
		daytest.Want(day, d.text(r), 1, d.sum.String())
		day.Fails(d.text(r), 2, "should need 4 swaps, but adds after 0")
	}
}

func TestFindsAnySwaps(t *testing.T) {
	daytest.Seeded(150, func(r *rand.Rand) {
		d := newDesign(r, []int{12, 20, 45, 64, 101}[r.IntN(5)])
		want := d.scramble(r, 4)
		daytest.Want(daytest.New(t), d.text(r), 2, want)
	})
}

func TestBothInputsOfAGateSwapped(t *testing.T) {
	daytest.Seeded(20, func(r *rand.Rand) {
		d := newDesign(r, 12)
		want := d.swap(gateOf(3, "half"), gateOf(7, "half"), gateOf(2, "carry"), gateOf(1, "half"),
			gateOf(9, "made"), gateOf(5, "made"), gateOf(9, "passed"), gateOf(11, "carry"))
		daytest.Want(daytest.New(t), d.text(r), 2, want)
	})
}

// Swapping the sums and passed carries of two bits would mend this as well.
func TestAmbiguousRepair(t *testing.T) {
	r := rand.New(rand.NewPCG(2024, 24))
	d := newDesign(r, 12)
	d.swap(gateOf(3, "half"), gateOf(7, "half"), gateOf(2, "carry"), gateOf(6, "carry"),
		gateOf(9, "made"), gateOf(9, "sum"), gateOf(10, "made"), gateOf(10, "sum"))
	daytest.New(t).Fails(d.text(r), 2, "more than one way")
}

func TestWrongNumberOfSwaps(t *testing.T) {
	daytest.Seeded(20, func(r *rand.Rand) {
		for _, c := range []struct {
			pairs   int
			message string
		}{{3, "adds after 3"}, {5, "no 4 swaps"}} {
			d := newDesign(r, 20)
			d.scramble(r, c.pairs)
			daytest.New(t).Fails(d.text(r), 2, c.message)
		}
	})
}

func loadAdder(t *testing.T, text string) *adder {
	t.Helper()
	c, err := parse(daytest.New(t).Input(text))
	if err != nil {
		t.Fatal(err)
	}
	a, err := newAdder(c)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAddsNoticesASwap(t *testing.T) {
	daytest.Seeded(100, func(r *rand.Rand) {
		d := newDesign(r, 9)
		if !loadAdder(t, d.text(r)).adds() {
			t.Fatalf("a sound adder fails:\n%s", d.text(r))
		}
		bit := 1 + r.IntN(8)
		d.swap(gateOf(bit, []string{"half", "made", "passed", "carry"}[r.IntN(4)]), gateOf(bit, "sum"))
		if loadAdder(t, d.text(r)).adds() {
			t.Fatalf("a broken adder passes:\n%s", d.text(r))
		}
	})
}

func TestGivesUp(t *testing.T) {
	r := rand.New(rand.NewPCG(2024, 24))
	d := newDesign(r, 50)
	for bit := 40; bit < 50; bit += 2 {
		d.swap(gateOf(bit, "sum"), gateOf(bit+1, "sum"))
	}
	if _, err := loadAdder(t, d.text(r)).repair(4, 1000); err == nil || !strings.Contains(err.Error(), "too wide") {
		t.Errorf("got error %v, want a refusal", err)
	}
}

func TestOtherLayouts(t *testing.T) {
	day := daytest.New(t)
	daytest.Want(day, "a:1\nLongName : 0\n a\tXOR  LongName->z1\na AND a -> z0", 1, 3)
	daytest.Want(day, "z01: 1\nxab: 0\nxab OR xab -> z00", 1, 2)
}

func TestNotAnAdder(t *testing.T) {
	day := daytest.New(t)
	const inputs = "x00: 1\ny00: 1\n"
	day.Fails(day.Example("example"), 2, "not a ripple-carry adder: it has 3 x, 3 y and 3 z wires")
	day.Fails(inputs+"x00 XOR y00 -> z00\nx00 AND y00 -> abc\nabc OR abc -> z01", 2, "1 bits take 2 gates, and it has 3")
	day.Fails(inputs+"x00 XOR y00 -> z00\nx00 XOR y00 -> z01", 2, "leads twice")
	day.Fails(inputs+"x00 XOR y00 -> z00\nx00 OR y00 -> z01", 2, "bit 0 of x and y")
	day.Fails("a: 1\na OR a -> z00", 2, "want a wire named x00")
}

func TestBadInput(t *testing.T) {
	day := daytest.New(t)
	const inputs = "x00: 1\ny00: 1\n\n"
	day.Rejects(inputs, 2, "want a gate")
	day.Rejects("x00: 2", 1, "want 0 or 1")
	day.Rejects(inputs+"x00 NOR y00 -> z00", 4, `want ":", "AND", "OR" or "XOR"`)
	day.Rejects(inputs+"x00 ORy00 -> z00", 4, `want ":", "AND", "OR" or "XOR"`)
	day.Rejects(inputs+"x00 OR y00", 4, `want "->"`)
	day.Rejects(inputs+"x00 OR abc -> z00", 4, `want a wire that has a value or a gate to drive it, got "abc"`)
	day.Rejects(inputs+"x00 OR x00 -> y00", 4, "want only one value or gate for each wire")
	day.Rejects("ninechars: 1", 1, "want a name of at most 8 characters")
	day.Fails(inputs+"x00 OR abc -> z00\nabc OR y00 -> abc", 1, `line 5: want a wire that does not depend on itself, got "abc"`)
	day.Fails(inputs+"x00 OR y00 -> z01", 1, "line 4: want z wires numbered from 0")
	day.Fails(inputs+"x00 OR y00 -> zzz", 1, "line 4: want a number after the z")
	day.Fails(inputs+"x00 OR y00 -> abc", 1, "want a wire named z00")
	day.Survives("example2")
	day.Survives("example-adder")
}
