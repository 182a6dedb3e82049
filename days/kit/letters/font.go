package letters

import (
	"slices"
	"sync"
)

// No puzzle is known to draw the capitals that these fonts lack.
const (
	smallLetters = "ABCEFGHIJKLOPRSUYZ"
	smallFont    = `
.##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####
#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#
#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.
#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..
#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...
#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####`

	largeLetters = "ABCEFGHJKLNPRXZ"
	largeFont    = `
..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######
.#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#
#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#
#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.
#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..
###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...
#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....
#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....
#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....
#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######`
)

type glyph struct {
	letter  byte
	columns []column
}

var (
	smallGlyphs = sync.OnceValue(func() []glyph { return glyphsOf(smallLetters, smallFont) })
	largeGlyphs = sync.OnceValue(func() []glyph { return glyphsOf(largeLetters, largeFont) })
)

// fontOf returns the font of a height, or nil if there is none.
func fontOf(height int) []glyph {
	switch height {
	case 6:
		return smallGlyphs()
	case 10:
		return largeGlyphs()
	}
	return nil
}

// glyphsOf cuts a font at the empty column that follows each letter.
func glyphsOf(letters, font string) []glyph {
	columns, _ := columnsOf(make([]column, 0, 8*len(letters)), font, '#')
	columns = append(columns, 0)
	glyphs := make([]glyph, len(letters))
	for i := range glyphs {
		width := slices.Index(columns, 0)
		glyphs[i], columns = glyph{letters[i], columns[:width]}, columns[width+1:]
	}
	return glyphs
}
