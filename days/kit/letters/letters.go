// Package letters reads the capitals that some puzzles draw as their answer, six
// or ten pixels high.
package letters

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Read returns the letters in a picture, whose rows are lines. Any one character
// may be its ink, and a pixel may be one or two characters wide. It reports false
// if any ink is part of no known letter: it never guesses.
func Read(picture string) (string, bool) {
	inks := make([]rune, 0, 3) // ink, ground and padding
	seen := [utf8.RuneSelf]bool{'\n': true, '\r': true}
	for _, pixel := range picture {
		if uint(pixel) < utf8.RuneSelf {
			if seen[pixel] {
				continue
			}
			seen[pixel] = true
		} else if slices.Contains(inks, pixel) {
			continue
		}
		if len(inks) == cap(inks) {
			return "", false
		}
		inks = append(inks, pixel)
	}
	var room [128]column
	for _, ink := range inks {
		columns, height := columnsOf(room[:0], picture, ink)
		font := fontOf(height)
		if word, ok := spell(columns, font); ok {
			return word, true
		}
		if word, ok := spell(halve(columns), font); ok {
			return word, true
		}
	}
	return "", false
}

// A column has a bit for each row, from the top.
type column uint16

// columnsOf leaves out the rows above and below the ink, of which the picture has some.
// It builds the columns in room, which is empty.
func columnsOf(room []column, picture string, ink rune) (columns []column, height int) {
	top := strings.LastIndexByte(picture[:strings.IndexRune(picture, ink)], '\n') + 1
	columns = room
	x, y, bit := 0, 1, column(1)
	for _, pixel := range picture[top:] {
		switch pixel {
		case '\n':
			x, y, bit = 0, y+1, bit<<1
		case '\r':
		default:
			if x == len(columns) {
				columns = append(columns, 0)
			}
			inked := columns[x]
			if pixel == ink {
				inked, height = inked|bit, y
			}
			columns[x] = inked
			x++
		}
	}
	return columns, height
}

// halve returns every second column, or nil unless they come in equal pairs.
func halve(columns []column) (halved []column) {
	for pair := range slices.Chunk(trim(columns), 2) {
		if len(pair) < 2 || pair[0] != pair[1] {
			return nil
		}
		halved = append(halved, pair[0])
	}
	return halved
}

// trim drops the empty columns at both ends.
func trim(columns []column) []column {
	for len(columns) > 0 && columns[0] == 0 {
		columns = columns[1:]
	}
	for len(columns) > 0 && columns[len(columns)-1] == 0 {
		columns = columns[:len(columns)-1]
	}
	return columns
}

// spell does not look for gaps, since the Y of the small font fills its own.
func spell(columns []column, font []glyph) (string, bool) {
	word := make([]byte, 0, 32)
	for columns = trim(columns); len(columns) > 0; {
		i := slices.IndexFunc(font, func(g glyph) bool {
			return g.columns[0] == columns[0] && len(g.columns) <= len(columns) &&
				slices.Equal(g.columns, columns[:len(g.columns)])
		})
		if i < 0 {
			return "", false
		}
		word, columns = append(word, font[i].letter), trim(columns[len(font[i].columns):])
	}
	return string(word), len(word) > 0
}
