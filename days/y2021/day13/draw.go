package day13

import (
	"fmt"
	"image/color"
	"maps"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

// draw shows the folded sheet, with each dot the brighter, the more dots have met in it.
func draw(in registry.Input) (registry.Picture, error) {
	m, err := parse(in)
	if err != nil {
		return registry.Picture{}, err
	}
	dots, err := m.moved()
	if err != nil {
		return registry.Picture{}, err
	}
	layers, deepest := grid.Sparse[int]{}, 0
	for _, dot := range dots {
		layers[dot]++
		deepest = max(deepest, layers[dot])
	}
	var cells []registry.Cell
	for _, dot := range slices.SortedFunc(maps.Keys(layers), geom.Point.Compare) {
		light := uint8(100 * layers[dot] / deepest)
		cells = append(cells, grid.Marks('#', color.RGBA{R: 155 + light, G: 120 + light, B: 40 + light, A: 255}, dot)...)
	}
	return registry.Picture{Frames: [][]registry.Cell{cells}, Notes: []string{
		fmt.Sprintf("Dots: %d. Folds: %d. Dots left: %d.", len(m.dots), len(m.folds), len(layers)),
		"# a dot, the brighter the more have met in it",
	}}, nil
}
