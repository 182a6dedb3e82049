package day17

import (
	"image/color"

	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

// cells returns what each cell holds.
func (g *ground) cells() grid.Grid[byte] {
	kinds := grid.New[byte](g.width, g.end/g.width, sand)
	for i := range g.bears.All() {
		kinds.Cells[i] = clay
	}
	for i := range g.wet.All() {
		kinds.Cells[i] = flowing
		if g.bears.Has(i) {
			kinds.Cells[i] = resting
		}
	}
	return kinds
}

// draw shows the clay, and all the water once it has found its level.
func draw(in registry.Input) (registry.Picture, error) {
	veins, err := parse(in)
	if err != nil {
		return registry.Picture{}, err
	}
	g := survey(veins)
	g.pour(springX - g.corner.X)
	inks := [...]color.RGBA{flowing: {R: 150, G: 220, B: 255, A: 255}, resting: {R: 50, G: 110, B: 240, A: 255}, clay: {R: 190, G: 130, B: 80, A: 255}}
	var cells []registry.Cell
	for p, kind := range g.cells().All() {
		if p = p.Add(g.corner); kind != sand {
			cells = append(cells, registry.Cell{X: p.X, Y: p.Y, Glyph: rune(".|~#"[kind]), Color: inks[kind]})
		}
	}
	return registry.Picture{Frames: [][]registry.Cell{cells}, Notes: []string{"# clay   ~ water at rest   | flowing water"}}, nil
}
