package day10

import (
	"fmt"
	"image"
	"image/color"

	"github.com/sleigh/sleigh/registry"
)

// tints go from valley green over ochre to snow.
var tints = [10]color.RGBA{
	{40, 220, 130, 255}, {25, 120, 100, 255}, {40, 130, 90, 255}, {75, 140, 75, 255}, {120, 148, 62, 255},
	{165, 150, 58, 255}, {195, 145, 62, 255}, {210, 135, 80, 255}, {222, 155, 125, 255}, {255, 255, 255, 255},
}

// draw shows the heights, faint where no trail passes, and joins the steps of trails.
func draw(in registry.Input) (registry.Picture, error) {
	t, err := parse(in)
	if err != nil {
		return registry.Picture{}, err
	}
	onTrail, lines := t.trails()
	var cells []registry.Cell
	for y := range t.Height {
		for x := range t.Width {
			i := t.Index(x, y)
			c := registry.Cell{X: x, Y: y, Glyph: rune(t.Cells[i]), Faint: !onTrail[i]}
			if c.Glyph != '.' {
				c.Color = tints[c.Glyph-'0']
			}
			cells = append(cells, c)
		}
	}
	scores, ratings := t.scores(), t.ratings()
	notes := []string{fmt.Sprintf("Trailheads: %d. Scores sum to %d, ratings to %d. Faint heights are on no trail.", len(scores), sum(scores), sum(ratings))}
	for i, cell := range t.levels[0] {
		x, y := t.XY(int(cell))
		notes = append(notes, fmt.Sprintf("row %2d, column %2d: score %2d, rating %3d", y+1, x+1, scores[i], ratings[i]))
	}
	return registry.Picture{Frames: [][]registry.Cell{cells}, Lines: lines, Notes: notes}, nil
}

// trails finds the cells and steps that are part of a whole trail.
func (t *terrain) trails() (onTrail []bool, lines []registry.Line) {
	climbs := make([]bool, len(t.Cells)) // a summit can be reached from the cell
	for height := 9; height >= 0; height-- {
		for _, cell := range t.levels[height] {
			climbs[cell] = height == 9 || len(t.uphill(int(cell), climbs)) > 0
		}
	}
	onTrail = make([]bool, len(t.Cells))
	for height, level := range t.levels {
		for _, cell := range level {
			if height > 0 && !onTrail[cell] {
				continue
			}
			for _, next := range t.uphill(int(cell), climbs) {
				onTrail[cell], onTrail[next] = true, true
				lines = append(lines, registry.Line{From: image.Pt(t.XY(int(cell))), To: image.Pt(t.XY(next)), Color: tints[max(height, 1)]})
			}
		}
	}
	return onTrail, lines
}

// uphill lists the marked neighbours that are higher than cell by one.
func (t *terrain) uphill(cell int, marked []bool) (next []int) {
	for _, step := range t.Steps() {
		if marked[cell+step] && t.Cells[cell+step] == t.Cells[cell]+1 {
			next = append(next, cell+step)
		}
	}
	return next
}
