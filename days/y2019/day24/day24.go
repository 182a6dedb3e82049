// Package day24 solves Planet of Discord: bugs live and die on a grid of 5 by 5, by how many
// neighbours they have. Part 1 wants the first layout that comes twice. In part 2 the middle
// tile holds another such grid, and so on both ways, and the bugs are counted after 200 minutes.
//
// A layout is 25 bits, which are also its rating. Four shifts line every tile up with its
// neighbours, and three words count them for all tiles at once, since no rule tells three
// neighbours from more. Part 2 counts in the same way, but a word is one tile on 64 levels.
//
// Time is O(minutes²). Part 2 ignores whatever stands on the middle tile.
package day24

import (
	_ "embed"
	"math/bits"

	"github.com/sleigh/sleigh/days/kit/cycle"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2019, Day: 24, Title: "Planet of Discord",
		Solver:   registry.Parts(parse, part1, part2),
		Params:   []registry.Param{{Name: "minutes", Default: 200, Min: 0, Max: 10_000}},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

// A layout has a bit for each tile, in reading order.
type layout = uint64

const side, tiles = 5, 25

const (
	whole      layout = 1<<tiles - 1
	middle     layout = 1 << (tiles / 2)
	leftColumn layout = 0b00001_00001_00001_00001_00001

	// The tiles next to the middle, by their numbers.
	above, below, leftOf, rightOf = 7, 17, 11, 13
)

type colony struct {
	bugs    layout
	minutes int
}

func parse(in registry.Input) (colony, error) {
	s, c := scan.New(in.Text), colony{minutes: in.Int("minutes")}
	for y := range side {
		s.SkipSpace()
		for x := range side {
			if tile := y*side + x; 1<<tile != middle || !s.AcceptByte('?') {
				c.bugs |= layout(s.OneOf(".#", `"." or "#", in 5 rows of 5`)) << tile
			}
		}
		s.EndLine()
	}
	s.End()
	return c, s.Err()
}

// A tally marks the places that have at least one, two and three neighbours.
type tally struct{ one, two, three uint64 }

func (t tally) plus(neighbours uint64) tally {
	return tally{t.one | neighbours, t.two | t.one&neighbours, t.three | t.two&neighbours}
}

// next returns the bugs a minute later.
func (t tally) next(bugs uint64) uint64 { return t.one&^t.two | t.two&^t.three&^bugs }

func part1(c colony) (layout, error) {
	series, _ := cycle.Find(c.bugs, func(bugs layout) layout {
		return tally{}.plus(bugs<<side).plus(bugs>>side).plus(bugs<<1&^leftColumn).plus(bugs&^leftColumn>>1).next(bugs) & whole
	}, int(whole)+1)
	return series.States[series.Start], nil
}

// nestedNeighbours lists those of each tile. Tiles are numbered on through the outer level, its own and the inner.
func nestedNeighbours() (of [tiles][]uint8) {
	link := func(a, b, down uint8) {
		of[a], of[b] = append(of[a], (1+down)*tiles+b), append(of[b], (1-down)*tiles+a)
	}
	for i := range uint8(side) {
		for _, pair := range [...][2]uint8{{above, i}, {below, tiles - side + i}, {leftOf, side * i}, {rightOf, side*i + side - 1}} {
			link(pair[0], pair[1], 1)
		}
		for j := range uint8(side - 1) {
			link(side*i+j, side*i+j+1, 0)
			link(side*j+i, side*j+i+side, 0)
		}
	}
	return of
}

func part2(c colony) (count int, _ error) {
	// Bugs need two minutes to cross a level. There is an empty block of 64 levels to spare at the end.
	centre, neighbours, near := c.minutes/2+1, nestedNeighbours(), [256]uint64{}
	blocks := make([][tiles]uint64, 2*centre/64+2)
	for tile := range tiles {
		blocks[centre/64][tile] = c.bugs &^ middle >> tile & 1 << (centre % 64)
	}
	for minute := range c.minutes {
		clear(near[tiles : 2*tiles]) // the block before, as it was
		for i := (centre - minute/2 - 1) / 64; i <= (centre+minute/2+1)/64; i++ {
			for tile, bugs := range &blocks[i] {
				near[tile], near[tiles+tile], near[2*tiles+tile] = bugs<<1|near[tiles+tile]>>63, bugs, bugs>>1|blocks[i+1][tile]<<63
			}
			for tile, list := range &neighbours {
				t := tally{}.plus(near[list[0]]).plus(near[list[1]]).plus(near[list[2]]).plus(near[list[3]])
				for _, n := range list[4:] {
					t = t.plus(near[n])
				}
				blocks[i][tile] = t.next(near[tiles+tile])
			}
			blocks[i][tiles/2] = 0 // the middle is no tile
		}
	}
	for i := range len(blocks) * tiles {
		count += bits.OnesCount64(blocks[i/tiles][i%tiles])
	}
	return count, nil
}
