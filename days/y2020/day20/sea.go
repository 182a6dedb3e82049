package day20

import (
	"errors"
	"math"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/num"
)

// monster has the columns that a sea monster fills, in each of its three rows.
var monster = [...][]int{{18}, {0, 5, 6, 11, 12, 17, 18, 19}, {1, 4, 7, 10, 13, 16}}

const monsterWidth = 20

// A sea is a square of bits, 32 to a word. A row ends in a spare word.
type sea struct {
	side, stride int
	words        []uint32
}

func newSea(side int) sea {
	stride := num.CeilDiv(side, 32) + 1
	return sea{side, stride, make([]uint32, side*stride)}
}

func (s sea) set(x, y int)      { s.words[y*s.stride+x/32] |= 1 << (x % 32) }
func (s sea) has(x, y int) bool { return s.words[y*s.stride+x/32]>>(x%32)&1 == 1 }

func (s sea) count() (n int) {
	for _, word := range s.words {
		n += bits.OnesCount32(word)
	}
	return n
}

// join puts the insides of the pieces together.
func (j jigsaw) join(layout []piece) sea {
	inner := j.side - 2
	s := newSea(j.across * inner)
	for i, p := range layout {
		left, top := i%j.across*inner, i/j.across*inner
		for y, row := range j.tiles[p.tile].rows[1 : 1+inner] {
			for row = row >> 1 & (1<<inner - 1); row != 0; row &= row - 1 {
				x, y := p.pose.move(bits.TrailingZeros16(row), y, inner)
				s.set(left+x, top+y)
			}
		}
	}
	return s
}

var (
	errNoMonster = errors.New("the picture shows no sea monster, however it is turned")
	errTwoWays   = errors.New("the picture shows equally many sea monsters in two poses, with different answers")
)

// monsters returns the pixels of the monsters, in the pose that has the most.
func (s sea) monsters() (best sea, err error) {
	most, err := 0, errNoMonster
	for p := range poses {
		switch pixels, n := s.find(p); {
		case n > most:
			best, most, err = pixels, n, nil
		case n == most && pixels.count() != best.count():
			err = errTwoWays
		}
	}
	return best, err
}

// find returns the pixels and the number of the monsters that lie in a pose.
func (s sea) find(p pose) (pixels sea, n int) {
	shape := make([]geom.Point, 0, monsterWidth)
	for y, columns := range monster {
		for _, x := range columns {
			shape = append(shape, geom.Pt(p.move(x, y, monsterWidth)))
		}
	}
	corner, far := geom.Bounds(slices.Values(shape))
	for i := range shape {
		shape[i] = shape[i].Sub(corner)
	}
	pixels = newSea(s.side)
	for i := range max(0, (s.side-(far.Y-corner.Y))*s.stride-1) {
		starts := uint32(math.MaxUint32) // the places in this word where a monster may still start
		for k := 0; k < len(shape) && starts != 0; k++ {
			at := i + shape[k].Y*s.stride
			starts &= uint32((uint64(s.words[at+1])<<32 | uint64(s.words[at])) >> shape[k].X)
		}
		for ; starts != 0; starts &= starts - 1 {
			n++
			for _, part := range shape {
				pixels.set(i%s.stride*32+bits.TrailingZeros32(starts)+part.X, i/s.stride+part.Y)
			}
		}
	}
	return pixels, n
}
