// Package letters reads the capitals that some puzzles draw, six pixels high and
// one to every five columns.
package letters

import "strings"

const (
	// Height is the number of rows in a picture.
	Height = 6

	pitch = 5
)

// A Picture holds a row of pixels in each word, with column x at bit x.
type Picture [Height]uint64

// Read returns the letters in the first width columns of p, at most 64. If any
// part is no known letter it guesses nothing and returns the picture itself: rows
// of "#" and "." joined by newlines.
func (p Picture) Read(width int) string {
	for y := range p {
		p[y] &= 1<<width - 1
	}
	text := make([]byte, 0, 64/pitch+1)
	for x := 0; x < width; x += pitch {
		letter, known := p.letterAt(x)
		if !known {
			return p.draw(width)
		}
		text = append(text, letter)
	}
	return string(text)
}

func (p *Picture) letterAt(x int) (letter byte, known bool) {
	shape := p.glyphAt(x)
	for i, g := range glyphs() {
		if g == shape {
			return alphabet[i], true
		}
	}
	return 0, false
}

// A glyph is the pixels of one letter's cell, gap included.
type glyph uint32

func (p *Picture) glyphAt(x int) (g glyph) {
	for _, row := range p {
		g = g<<pitch | glyph(row>>x)&(1<<pitch-1)
	}
	return g
}

func (p *Picture) draw(width int) string {
	var b strings.Builder
	for y, row := range p {
		if y > 0 {
			b.WriteByte('\n')
		}
		for x := range width {
			b.WriteByte(".#"[row>>x&1])
		}
	}
	return b.String()
}
