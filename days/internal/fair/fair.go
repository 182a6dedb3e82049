// Package fair helps a day to say which inputs its puzzle could have given.
//
// Our parsers take more than that: extra blanks, empty lines, small letters,
// leading zeros. Other people's rightly do not, so a fair input is written
// exactly as the site writes one, or as an editor then saves it: see [Padded].
// No error here quotes the input.
package fair

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// Number is the pattern of a number as the site writes it, without a sign.
const Number = `(?:0|[1-9]\d*)`

// Want returns nil if a property holds, and else an error that names it.
func Want(holds bool, property string) error {
	if holds {
		return nil
	}
	return fmt.Errorf("a real input has %s", property)
}

// compiled holds the patterns met so far. Compiling one in init would slow
// every start of the program.
var compiled sync.Map

func matches(text, pattern string) bool {
	re, ok := compiled.Load(pattern)
	if !ok {
		re, _ = compiled.LoadOrStore(pattern, regexp.MustCompile(`\A(?:`+pattern+`)\z`))
	}
	return re.(*regexp.Regexp).MatchString(text)
}

// Text wants the whole text, with its final newline, to match a pattern.
func Text(text, pattern string) error {
	return Want(matches(text, pattern), "the form in which the site writes it, down to each blank")
}

// Lines wants least lines or more, each of which matches a pattern.
func Lines(text string, least int, pattern string) error {
	lines := 0
	for line := range strings.Lines(text) {
		if lines++; !matches(strings.TrimSuffix(line, "\n"), pattern) {
			return Want(false, fmt.Sprint("only lines of the form in which the site writes them, unlike line ", lines))
		}
	}
	return Want(lines >= least, fmt.Sprint("at least ", least, " lines"))
}

// Map wants rows of equal length, made of those cells alone.
func Map(text, cells string) error {
	width := strings.IndexByte(text, '\n')
	for line := range strings.Lines(text) {
		if width < 1 || len(line) != width+1 || strings.Trim(line[:width], cells) != "" {
			return Want(false, fmt.Sprintf("rows of equal length, made of %q", cells))
		}
	}
	return nil
}

// Padded gives a drawing back the blanks that fill out its rows, if they were
// stripped from every line or from the end of the text. The site leaves a margin
// of so many blank cells to the right and below. A drawing that is ragged in any
// other way is returned as it is.
func Padded(text string, margin int) string {
	rows := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	width, even := 0, true
	for y, row := range rows {
		width = max(width, len(row), len(strings.TrimRight(row, " "))+margin)
		even = even && (len(row) == len(rows[0]) || y == len(rows)-1 && len(row) < len(rows[0]))
	}
	if strings.HasSuffix(text, " \n") || strings.Contains(text, " \n") && !even {
		return text
	}
	var b strings.Builder
	for _, row := range append(rows, make([]string, margin)...) {
		b.WriteString(row + strings.Repeat(" ", width-len(row)) + "\n")
	}
	return b.String()
}

// Square wants a [Map] that is as wide as it is high, and at least that large.
func Square(text, cells string, least int) error {
	if err := Map(text, cells); err != nil {
		return err
	}
	side := strings.IndexByte(text, '\n')
	return Want(side >= least && len(text) == side*(side+1), fmt.Sprint("a square map with a side of ", least, " or more"))
}

// Walled wants a [Map] whose outermost cells are all "#".
func Walled(text string) error {
	rows, walled := strings.Fields(text), true
	for y, row := range rows {
		outer := y == 0 || y == len(rows)-1
		walled = walled && row[0] == '#' && row[len(row)-1] == '#' && (!outer || strings.Trim(row, "#") == "")
	}
	return Want(walled, "a wall all round")
}

// HasEach reports whether text has every one of the characters.
func HasEach(text, characters string) bool {
	return !strings.ContainsFunc(characters, func(c rune) bool { return !strings.ContainsRune(text, c) })
}

// Repeats counts the items that equal an earlier one.
func Repeats[T comparable](items []T) int {
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		seen[item] = true
	}
	return len(items) - len(seen)
}

// Distinct reports whether no two items are equal.
func Distinct[T comparable](items []T) bool { return Repeats(items) == 0 }
