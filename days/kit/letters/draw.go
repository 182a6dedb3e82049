package letters

import (
	"slices"
	"strings"
)

// Alphabet returns the capitals of the font that is 6 or 10 rows high, or "" for another height.
func Alphabet(height int) string {
	return map[int]string{6: smallLetters, 10: largeLetters}[height]
}

// Draw returns a word as puzzles draw it: rows of "#" and ".", with a letter to every
// 5 columns if it is 6 rows high, and to every 8 if it is 10. It reports false if the
// word is empty, or has anything that is not in that font's [Alphabet].
func Draw(word string, height int) (string, bool) {
	font, pitch := fontOf(height), 5
	if height == 10 {
		pitch = 8
	}
	var columns []column
	for _, letter := range []byte(word) {
		i := slices.IndexFunc(font, func(g glyph) bool { return g.letter == letter })
		if i < 0 {
			return "", false
		}
		cell := make([]column, pitch)
		copy(cell[max(0, 4-len(font[i].columns)):], font[i].columns) // the narrow I stands to the right
		columns = append(columns, cell...)
	}
	if columns == nil {
		return "", false
	}
	var b strings.Builder
	for y := range height {
		if y > 0 {
			b.WriteByte('\n')
		}
		for _, c := range columns {
			b.WriteByte(".#"[c>>y&1])
		}
	}
	return b.String(), true
}
