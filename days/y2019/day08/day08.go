// Package day08 solves Space Image Format: the digits are layers of an image. Part 1
// multiplies the numbers of 1s and 2s in the layer with the fewest 0s. In part 2 a 2 is
// transparent, and the layers together show some letters.
//
// Each pixel looks down through the layers until one has a colour. Time is O(digits).
// A picture that is not letters is its own answer.
package day08

import (
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/swar"
	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/letters"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 8, Title: "Space Image Format",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "width", Default: usualWidth, Min: 1, Max: 10_000}, {Name: "height", Default: usualHeight, Min: 1, Max: 10_000}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	usualWidth, usualHeight   = 25, 6
	black, white, transparent = '0', '1', '2'
)

type image struct {
	width, height int
	layers        []string
}

func parse(in registry.Input) (image, error) {
	im := image{width: in.Int("width"), height: in.Int("height")}
	s, area := scan.New(in.Text), im.width*im.height
	unwrap.Line(s)
	text, end := s.Rest(), swar.Span(s.Rest(), '0', '9')
	if s.Skip(end); end == 0 || s.MoreInLine() {
		s.Want("a digit")
	}
	if end%area != 0 {
		s.Want(fmt.Sprintf("whole layers of %d by %d digits", im.width, im.height))
	}
	s.End()
	for ; end >= area; end, text = end-area, text[area:] {
		im.layers = append(im.layers, text[:area])
	}
	return im, s.Err()
}

// clearest returns the layers that have the fewest 0s.
func (im image) clearest() (layers []string) {
	fewest := math.MaxInt
	for _, layer := range im.layers {
		zeros := strings.Count(layer, "0")
		if zeros < fewest {
			fewest, layers = zeros, layers[:0]
		}
		if zeros == fewest {
			layers = append(layers, layer)
		}
	}
	return layers
}

func part1(im image) (int, error) {
	product := func(layer string) int { return strings.Count(layer, "1") * strings.Count(layer, "2") }
	for i := 0; registry.Explaining() && i < len(im.layers); i++ {
		registry.Step("layer %d has %d zeros, and its ones times its twos are %d", i+1, strings.Count(im.layers[i], "0"), product(im.layers[i]))
		registry.ShowRows(slices.Collect(slices.Chunk([]byte(im.layers[i]), im.width))...)
	}
	layers := im.clearest()
	for _, other := range layers[1:] {
		if product(other) != product(layers[0]) {
			return 0, errors.New("several layers have the fewest 0s, and their answers differ")
		}
	}
	registry.Step("the layer with the fewest zeros gives %d", product(layers[0]))
	return product(layers[0]), nil
}

func part2(im image) (string, error) {
	lit := grid.New(im.width, im.height, false)
	for i := range lit.Cells {
		top := slices.IndexFunc(im.layers, func(layer string) bool { return layer[i] != transparent })
		if top < 0 || im.layers[top][i] > white {
			return "", errors.New("a pixel is neither black (0) nor white (1) in the end")
		}
		lit.Cells[i] = im.layers[top][i] == white
	}
	picture := lit.String()
	registry.Step("each pixel takes its first digit that is not 2, and a 1 is white")
	registry.ShowRows(picture)
	if word, ok := letters.Read(picture); ok {
		registry.Step("the letters are %s", word)
		return word, nil
	}
	return picture, nil
}
