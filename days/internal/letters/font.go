package letters

import "sync"

// alphabet names the cells of font. No puzzle is known to draw the other
// capitals. The narrow I may stand at either side of its four columns.
const alphabet = "ABCEFGHIIJKLOPRSUYZ"

var font = [Height]string{
	".##..###...##..####.####..##..#..#.###...###...##.#..#.#.....##..###..###...###.#..#.#...#####.",
	"#..#.#..#.#..#.#....#....#..#.#..#..#.....#.....#.#.#..#....#..#.#..#.#..#.#....#..#.#...#...#.",
	"#..#.###..#....###..###..#....####..#.....#.....#.##...#....#..#.#..#.#..#.#....#..#..#.#...#..",
	"####.#..#.#....#....#....#.##.#..#..#.....#.....#.#.#..#....#..#.###..###...##..#..#...#...#...",
	"#..#.#..#.#..#.#....#....#..#.#..#..#.....#..#..#.#.#..#....#..#.#....#.#.....#.#..#...#..#....",
	"#..#.###...##..####.#.....###.#..#.###...###..##..#..#.####..##..#....#..#.###...##....#..####.",
}

var glyphs = sync.OnceValue(func() []glyph {
	glyphs := make([]glyph, len(alphabet))
	for i := range glyphs {
		var cell Picture
		for y, row := range font {
			for x := range pitch {
				if row[i*pitch+x] == '#' {
					cell[y] |= 1 << x
				}
			}
		}
		glyphs[i] = cell.glyphAt(0)
	}
	return glyphs
})
