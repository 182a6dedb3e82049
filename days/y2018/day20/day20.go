// Package day20 solves A Regular Map: a pattern of directions, with branches in
// brackets, spells every route through the doors of a building. Part 1 is the
// number of doors to the farthest room, and part 2 counts the rooms that lie at
// least the param "far" doors away.
//
// A real pattern walks a maze: it goes on from one room at a time, and comes to each
// by the shortest way first. So one pass gives each new room the distance of the one
// before it, plus 1. That is right if no door joins rooms whose distances differ by more.
//
// Any other pattern is read with the set of rooms in which a route may stand by then:
// each branch starts from the set at its bracket, and after the bracket routes go on
// from the ends of all branches. A breadth-first search then measures the map.
//
//	^E(N|SS)W$   after E: 1,0   after the bracket: 1,-1 and 1,2   after W: 0,-1 and 0,2
//
// Time is O(pattern × rooms in the set). A building whose box holds over 16 million
// rooms goes to the plain variant.
package day20

import (
	"bytes"
	_ "embed"
	"errors"
	"math/bits"
	"slices"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 20, Title: "A Regular Map",
		Solver:   registry.Both(parse, solve),
		Params:   []registry.Param{{Name: "far", Default: 1000}},
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Both(parse, plainSolve)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	compass                        = "NESW" // in the order of geom.Dir
	maxRooms, maxStacked, maxSteps = 1 << 24, 1 << 23, 200_000_000
)

var errTooMany = errors.New("the pattern's branches lead through too many different rooms")

// symbols has the bytes of a pattern, each with its geom.Dir or its change to the depth of brackets.
var symbols = [256]struct{ known, heading, depth int8 }{
	'N': {1, 0, 0}, 'E': {1, 1, 0}, 'S': {1, 2, 0}, 'W': {1, 3, 0}, '(': {1, 0, 1}, '|': {1, 0, 0}, ')': {1, 0, -1},
}

type building struct {
	pattern string // without ^ and $
	far     int
}

func parse(in registry.Input) (building, error) {
	s := scan.New(in.Text)
	unwrap.Line(s)
	s.Expect("^")
	text, n, depth := s.Rest(), 0, 0
	for ; n < len(text) && symbols[text[n]].known == 1 && (depth > 0 || text[n] != ')'); n++ {
		depth += int(symbols[text[n]].depth)
	}
	if s.Skip(n); depth > 0 {
		s.Want(`a direction (N, E, S or W), "(", "|" or ")"`)
	} else if !s.AcceptByte('$') {
		s.Want(`a direction (N, E, S or W), "(", "|" or "$"`)
	}
	s.End()
	return building{text[:n], in.Int("far")}, s.Err()
}

// measureMaze reports false for a pattern that is no such walk, or leads over 127 rooms along an axis.
func (b building) measureMaze() (farthest, farRooms int, ok bool) {
	const side, none, several = 256, 0, 1 // the first row and column have no rooms
	type bracket struct{ start, end uint16 }
	room, steps := uint16(side*side/2+side/2), [4]int{-side, 1, side, -1}
	open, lengths := []bracket{{room, none}}, new([side * side]uint16) // of the ways, in rooms
	lengths[room] = 1
	for _, c := range []byte(b.pattern) {
		switch c {
		case '(':
			open = append(open, bracket{room, none})
		case '|', ')':
			top := &open[len(open)-1]
			if top.end != none && top.end != room {
				room = several
			}
			if top.end, room = room, top.start; c == ')' {
				room, open = top.end, open[:len(open)-1]
			}
		default:
			from := int(lengths[room])
			room += uint16(steps[symbols[c].heading&3])
			if to := int(lengths[room]); from == 0 || room < side || room%side == 0 || to != 0 && (to-from)*(to-from) != 1 {
				return 0, 0, false
			} else if to == 0 {
				if lengths[room], farthest = uint16(from+1), max(farthest, from); from >= b.far {
					farRooms++
				}
			}
		}
	}
	return farthest, farRooms, b.far > 0 // or else the start would count
}

// extent returns the number of rooms along one axis, and the start's place among them.
func (b building) extent(steps [4]int32) (size, start int32) {
	line, middle := floorPlan{make([]uint8, 2*len(b.pattern)+1), steps}, int32(len(b.pattern))
	line.doors[middle] = 1
	_ = line.explore(b.pattern, middle, maxSteps) // with both axes, it gives up at least as soon
	rest := bytes.TrimLeft(line.doors, "\x00")
	return int32(len(bytes.TrimRight(rest, "\x00"))), int32(len(rest)) - middle - 1
}

func solve(b building) (farthest, farRooms int, _ error) {
	if farthest, farRooms, ok := b.measureMaze(); ok {
		return farthest, farRooms, nil
	}
	width, x := b.extent([4]int32{0, 1, 0, -1})
	height, y := b.extent([4]int32{-1, 0, 1, 0})
	if int(width)*int(height) > maxRooms {
		return plainSolve(b)
	}
	m, start := floorPlan{make([]uint8, width*height), [4]int32{-width, 1, width, -1}}, y*width+x
	if err := m.explore(b.pattern, start, maxSteps); err != nil {
		return 0, 0, err
	}
	const seen = 1 << 4
	m.doors[start] |= seen
	var next []int32
	for rooms, distance := []int32{start}, 0; len(rooms) > 0; distance++ {
		if farthest = distance; distance >= b.far {
			farRooms += len(rooms)
		}
		for _, room := range rooms {
			for doors := m.doors[room] &^ seen; doors != 0; doors &= doors - 1 {
				if beyond := room + m.steps[bits.TrailingZeros8(doors)%4]; m.doors[beyond]&seen == 0 {
					m.doors[beyond] |= seen
					next = append(next, beyond)
				}
			}
		}
		rooms, next = next, rooms[:0]
	}
	return farthest, farRooms, nil
}

type floorPlan struct {
	doors []uint8 // by room, a bit for each heading
	steps [4]int32
}

// explore opens every door that the pattern passes. All its sets lie on one stack: for
// each open bracket the starts and then the ends so far, and on top the current set.
func (m *floorPlan) explore(pattern string, start int32, budget int) error {
	type bracket struct{ starts, ends int }
	rooms, open, current := []int32{start, start}, []bracket{{0, 1}}, 1
	merged := false // the current set may have a room twice
	for i := range len(pattern) {
		c := pattern[i]
		if merged && c != '|' && c != ')' {
			slices.Sort(rooms[current:])
			budget -= 10 * (len(rooms) - current)
			rooms, merged = rooms[:current+len(slices.Compact(rooms[current:]))], false
		}
		switch c {
		case '(':
			open = append(open, bracket{current, len(rooms)})
			fallthrough
		case '|':
			b := open[len(open)-1]
			current, rooms = len(rooms), append(rooms, rooms[b.starts:b.ends]...)
		case ')':
			// A set has no order, so its last rooms can take the place of the starts.
			b := open[len(open)-1]
			kept := len(rooms) - (b.ends - b.starts)
			copy(rooms[b.starts:b.ends], rooms[max(kept, b.ends):])
			current, rooms, open, merged = b.starts, rooms[:kept], open[:len(open)-1], true
			continue // its cost was counted at the opening bracket
		default:
			heading := symbols[c].heading & 3
			for k := current; k < len(rooms); k++ {
				m.doors[rooms[k]] |= 1 << heading
				rooms[k] += m.steps[heading]
				m.doors[rooms[k]] |= 1 << (heading ^ 2)
			}
		}
		if budget -= len(rooms) - current; budget < 0 || len(rooms) > maxStacked {
			return errTooMany
		}
	}
	return nil
}
