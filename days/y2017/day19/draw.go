package day19

import (
	"fmt"
	"image/color"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

// draw traces the line over the faint diagram, in a colour that goes from blue to red.
func draw(in registry.Input) (registry.Picture, error) {
	d, err := parse(in)
	if err != nil {
		return registry.Picture{}, err
	}
	var way []geom.Point
	letters, steps, err := d.follow(true, func(p geom.Point) { way = append(way, p) })
	if err != nil {
		return registry.Picture{}, err
	}
	const frames = 120
	picture := registry.Picture{
		Frames: make([][]registry.Cell, 1+min(frames, steps)),
		Notes:  []string{fmt.Sprintf("The packet passes %s in %d steps, from blue to red.", letters, steps)},
	}
	for p, cell := range d.All() {
		if cell != ' ' {
			picture.Frames[0] = append(picture.Frames[0], registry.Cell{X: p.X, Y: p.Y, Glyph: rune(cell), Faint: true})
		}
	}
	for i, p := range way {
		warmth := uint8(180 * i / steps)
		ink := color.RGBA{R: 70 + warmth, G: 130, B: 250 - warmth, A: 255}
		if isLetter(d.At(p)) {
			ink = color.RGBA{R: 255, G: 240, B: 90, A: 255}
		}
		frame := &picture.Frames[1+i*min(frames, steps)/steps]
		*frame = append(*frame, grid.Marks(rune(d.At(p)), ink, p)...)
	}
	return picture, nil
}
