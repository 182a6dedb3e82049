package day09

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/num"
)

const maxExpanded, markerCost = 1 << 26, 256 // in characters that are read or written

var errEndless = errors.New("markers reach past the spans around them, and expanding them takes too long or never ends")

// expand does part 2 as the puzzle tells it: a marker and its span give way to the copies, and
// reading goes on at the first of them. Only a span that measure can size up is not copied.
// Copying may tear a marker apart, and its pieces are then mere data.
func expand(file string) (total int, _ error) {
	for _, after := range strings.Split(file, "(")[1:] {
		if _, _, _, err := readMarker(after); err != nil {
			return 0, err
		}
	}
	markerAhead := regexp.MustCompile(`\(\d+x\d+\)`)
	var exact num.Checked
	text, at := []byte(file), 0 // copies overwrite what has been read
	for budget := maxExpanded; ; {
		found := markerAhead.FindIndex(text[at:])
		if found == nil {
			total = exact.Add(total, len(text)-at)
			return total, exact.Err()
		}
		length, times, _, err := readMarker(string(text[at+found[0]+1 : at+found[1]]))
		if err != nil {
			return 0, err
		}
		if total, at = exact.Add(total, found[0]), at+found[1]; length > len(text)-at {
			return 0, pastTheEnd(length, times, len(text)-at)
		}
		span := string(text[at : at+length])
		at, budget = at+length, budget-length-markerCost
		each, err := measure(span, 0, true)
		switch {
		case budget < 0 || needsExpanding(err) && times > budget/length:
			return 0, errEndless
		case times == 0:
		case err == nil:
			total = exact.Add(total, exact.Mul(each, times))
		case !needsExpanding(err):
			return 0, err
		default:
			if budget -= length * times; at < length*times {
				room := max(length*times, len(text))
				text, at = slices.Concat(make([]byte, room), text[at:]), room
			}
			for range times {
				at -= copy(text[at-length:], span)
			}
		}
	}
}
