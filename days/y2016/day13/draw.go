package day13

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

// draw floods the office a step to a frame, as far as part 2 goes, and then shows a way to the target.
func draw(in registry.Input) (registry.Picture, error) {
	o, err := parse(in)
	if err != nil {
		return registry.Picture{}, err
	}
	way, err := o.way()
	if err != nil {
		return registry.Picture{}, err
	}
	levels, _ := o.explore(o.reach, nowhere)
	var frames [][]registry.Cell
	for _, level := range levels {
		frames = append(frames, grid.Marks('o', color.RGBA{R: 70, G: 120, B: 200, A: 255}, level...))
	}
	frames = append(frames, grid.Marks('*', color.RGBA{R: 255, G: 200, B: 60, A: 255}, way...))
	var corner geom.Point
	for _, c := range slices.Concat(frames...) {
		corner = geom.Pt(max(corner.X, c.X), max(corner.Y, c.Y))
	}
	walls := grid.New(corner.X+3, corner.Y+3, false)
	for p := range walls.All() {
		walls.Set(p, !o.isOpen(p))
	}
	picture := walls.Picture()
	picture.Frames = append(picture.Frames, frames...)
	picture.Notes = []string{fmt.Sprintf("* a way of %d steps to %v   o within %d steps   # wall", len(way)-1, o.target, o.reach)}
	return picture, nil
}
