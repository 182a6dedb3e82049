// Package day09 solves Explosives in Cyberspace: in a compressed file the marker (4x7)
// repeats the next four characters seven times. Find the length of the whole. In part 1 the
// repeated characters are mere data, and in part 2 markers among them count too.
//
// Nothing is expanded: a marker is worth its count times the length of its span, which in
// part 2 is measured in the same way. Time is O(characters). White space is ignored.
//
// One marker within another is worth this:
//
//	(7x3)(2x4)AB   part 1: 3 × 7 = 21   part 2: 3 × (4 × 2) = 24
//
// That is right if an inner marker's span ends within the outer one's, as in real inputs.
// Any other span is really expanded, within a budget, since that may go on for ever.
package day09

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/kit/num"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2016, Day: 9, Title: "Explosives in Cyberspace",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const maxDepth = 10_000

func parse(in registry.Input) (string, error) {
	for i := 0; i < len(in.Text); i++ {
		if i += swar.Span(in.Text[i:], ' ', '~'); in.Text[i] != '\n' && in.Text[i] != '\t' { // a newline comes last
			return "", scan.ErrorAt(in.Text, i, "a visible ASCII character")
		}
	}
	file := strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(in.Text), "\n", ""), " ", "")
	if file = strings.ReplaceAll(file, "\t", ""); file == "" {
		return "", scan.ErrorAt(in.Text, 0, "a compressed file")
	}
	return file, nil
}

func part1(file string) (int, error) {
	total, err := measure(file, 0, false)
	registry.Step("the full length is %d", total)
	return total, err
}

func part2(file string) (int, error) {
	total, err := measure(file, 0, true)
	if needsExpanding(err) {
		registry.Step("a marker reaches past the span around it, so the file is expanded instead")
		total, err = expand(file)
	}
	registry.Step("the full length is %d", total)
	return total, err
}

// needsExpanding reports whether measure failed in a way that the text after a span may mend.
func needsExpanding(err error) bool { return err != nil && !errors.Is(err, num.ErrOverflow) }

// measure returns the full length of a span that lies within depth markers.
func measure(span string, depth int, nested bool) (total int, _ error) {
	if depth > maxDepth {
		return 0, fmt.Errorf("markers are nested over %d deep", maxDepth)
	}
	var exact num.Checked
	for data := strings.IndexByte(span, '('); data >= 0; data = strings.IndexByte(span, '(') {
		length, times, rest, err := readMarker(span[data+1:])
		if err != nil {
			return 0, err
		}
		if length > len(rest) {
			return 0, pastTheEnd(length, times, len(rest))
		}
		each := length
		if nested && times > 0 {
			if each, err = measure(rest[:length], depth+1, true); err != nil {
				return 0, err
			}
		}
		if registry.Explaining() {
			registry.Step("%*s(%dx%d) repeats %.40q, whose length counts as %d", 2*min(depth, 10), "", length, times, rest[:length], each)
		}
		total, span = exact.Add(exact.Add(total, data), exact.Mul(each, times)), rest[length:]
	}
	total = exact.Add(total, len(span))
	return total, exact.Err()
}

// readMarker reads what follows a "(". Markers are left until now, since in part 1 one that is data may be malformed.
func readMarker(text string) (length, times int, rest string, _ error) {
	numbers, at := [2]int{}, 0
	for i, end := range [2]byte{'x', ')'} {
		first, n := at, 0
		for ; at < len(text) && text[at]-'0' < 10 && n >= 0 && n <= math.MaxInt/10; at++ {
			n = 10*n + int(text[at]-'0')
		}
		if at == first || n < 0 || at == len(text) || text[at] != end {
			return 0, 0, "", &registry.InputError{Want: "a marker such as (4x7)", Got: fmt.Sprintf("%.20q", "("+text)}
		}
		numbers[i], at = n, at+1
	}
	return numbers[0], numbers[1], text[at:], nil
}

func pastTheEnd(length, times, left int) error {
	return &registry.InputError{
		Want: "a marker that reaches no further than the file",
		Got:  fmt.Sprintf("(%dx%d) before %d characters", length, times, left),
	}
}
