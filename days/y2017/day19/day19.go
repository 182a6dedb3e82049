// Package day19 solves A Series of Tubes: a packet follows a line through a diagram,
// from the top edge to its end. Part 1 is the letters on its way, and part 2 the number
// of its steps.
//
// The packet goes straight on wherever it can, so crossings need no thought. Only a "+"
// or a letter can be a corner, and only there does it look to the sides.
//
// Time is O(cells). Rows may have lost their trailing spaces. A fork, a circle, and a
// line that breaks off before a last letter are refused.
package day19

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2017, Day: 19, Title: "A Series of Tubes",
		Solver:   registry.Both(parse, solve),
		Draw:     draw,
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

type diagram struct {
	grid.Grid[byte]
	start geom.Point
}

func parse(in registry.Input) (diagram, error) {
	cells, err := grid.Parse(in.Text, " |-+"+alphabet)
	if err != nil {
		return diagram{}, err
	}
	top := string(cells.Row(0))
	if strings.Count(top, "|") != 1 {
		return diagram{}, scan.RowError(in.Text, 0, `one "|" in the top row`, strconv.Quote(strings.TrimSpace(top)))
	}
	return diagram{cells, geom.Pt(strings.Index(top, "|"), 0)}, nil
}

func isLetter(cell byte) bool { return cell >= 'A' && cell <= 'Z' }

func solve(d diagram) (string, int, error) {
	letters, steps, err := d.follow(false, func(p geom.Point) {
		if registry.Explaining() && (d.At(p) == '+' || isLetter(d.At(p))) && registry.Step("the packet reaches the %c at %v", d.At(p), p) {
			registry.Show(d.Picture)
			registry.Mark(0, p)
		}
	})
	registry.Step("the letters on the way are %s", letters)
	if registry.Explaining(2) {
		registry.Step("steps, with the first cell and the last: %d", steps)
	}
	return letters, steps, err
}

// follow visits the corners and letters on the way, or every point of it.
func (d *diagram) follow(everyPoint bool, visit func(geom.Point)) (_ string, steps int, _ error) {
	var letters []byte
	p, step := d.start, geom.South.Step()
	for ; steps <= 4*len(d.Cells); p = p.Add(step) { // no cell is entered twice from one side
		if !everyPoint {
			straight := d.straight(p, step)
			p, steps = p.Add(step.Mul(straight)), steps+straight
		}
		visit(p)
		steps++
		cell := d.At(p)
		if isLetter(cell) {
			letters = append(letters, cell)
		}
		if d.At(p.Add(step)) > ' ' && (cell != '+' || d.joins(p, step)) {
			continue
		}
		switch ways := d.waysOn(make([]geom.Point, 0, 3), p, step); {
		case len(ways) == 1:
			step = ways[0]
		case len(ways) > 1:
			return "", 0, fmt.Errorf("the line forks in row %d, column %d", p.Y+1, p.X+1)
		case !isLetter(cell):
			return "", 0, fmt.Errorf("the line breaks off in row %d, column %d; have spaces or rows been lost?", p.Y+1, p.X+1)
		default:
			return string(letters), steps, nil
		}
	}
	return "", 0, errors.New("the line runs in a circle")
}

// straight counts the steps from p that pass over "|" and "-" alone, and stay on the line.
func (d *diagram) straight(p, step geom.Point) (steps int) {
	room := max(-step.X*p.X, step.X*(d.Width-1-p.X), -step.Y*p.Y, step.Y*(d.Height-1-p.Y))
	cells, at, stride := d.Cells, p.Y*d.Width+p.X, step.Y*d.Width+step.X
	for steps < room && isLine[cells[at]] && cells[at+stride] != ' ' {
		at, steps = at+stride, steps+1
	}
	return steps
}

var isLine = [256]bool{'|': true, '-': true}

// waysOn appends the steps from a corner to an empty list, or none if p cannot be one.
func (d *diagram) waysOn(ways []geom.Point, p, step geom.Point) []geom.Point {
	cell := d.At(p)
	if cell != '+' && !isLetter(cell) {
		return nil
	}
	all := []geom.Point{step.Left(), step.Right(), step}
	for _, way := range all {
		if d.joins(p, way) {
			ways = append(ways, way)
		}
	}
	if len(ways) == 0 && cell == '+' { // the line must dive under another at once
		return append(ways, slices.DeleteFunc(all, func(way geom.Point) bool { return d.At(p.Add(way)) <= ' ' })...)
	}
	return ways
}

// joins reports whether a step from p meets anything but a blank or a line across it.
func (d *diagram) joins(p, step geom.Point) bool {
	cell := d.At(p.Add(step))
	return cell > ' ' && cell != "-|"[step.X&1]
}
