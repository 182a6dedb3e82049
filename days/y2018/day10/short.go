package day10

import (
	"bytes"

	"github.com/sleigh/sleigh/days/kit/grid"
)

// readShort reads the font that is eight rows high, of which only H and I are known, or gives "".
// A letter is written as its columns, each a byte with the top pixel lowest.
func readShort(sky grid.Grid[byte]) (word string) {
	if sky.Height != 8 {
		return ""
	}
	columns := make([]byte, sky.Width)
	for _, p := range sky.FindAll('#') {
		columns[p.X] |= 1 << p.Y
	}
	for letter := range bytes.FieldsFuncSeq(columns, func(column rune) bool { return column == 0 }) {
		switch string(letter) {
		case "\xff\x08\x08\x08\xff":
			word += "H"
		case "\x81\xff\x81":
			word += "I"
		default:
			return ""
		}
	}
	return word
}
