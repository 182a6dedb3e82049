package day20

import (
	"cmp"
	"math/rand/v2"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/registry"
)

// generate digs a maze depth first, and spells it as real inputs do: a fork is a
// bracket that ends its branch, and a short dead end may be a detour there and back.
func generate(r *rand.Rand, size int) string {
	side := invent.Side(min(size, 5000), 3, 100) // brackets would nest too deep for the solver beyond that
	m := maze{side: side, rooms: make([]chamber, side*side), text: []byte("^")}
	middle := side/2*side + side/2
	m.dig(r, middle)
	m.spell(middle)
	return string(m.text) + "$\n"
}

// A maze is a square of rooms, row after row. Its routes run through a third of them,
// so the methods that recurse keep little on the stack.
type maze struct {
	side  int
	rooms []chamber
	text  []byte
}

type chamber struct {
	doors  string // the ways on, but for the detour
	detour byte   // the door to it, or 0
	depth  uint8  // the rooms of the dead end that begins here; 0 until it is dug
}

const longestDetour = 6

// beyond returns the room behind a door, or -1.
func (m *maze) beyond(at int, door byte) int {
	p := geom.Pt(at%m.side, at/m.side).Next(geom.Dir(symbols[door].heading))
	if min(p.X, p.Y) < 0 || max(p.X, p.Y) >= m.side {
		return -1
	}
	return p.Y*m.side + p.X
}

func (m *maze) dig(r *rand.Rand, at int) {
	m.rooms[at].depth = 1
	for _, d := range r.Perm(4) {
		if next := m.beyond(at, compass[d]); next >= 0 && m.rooms[next].depth == 0 {
			m.dig(r, next)
			m.rooms[at].doors += compass[d : d+1]
		}
	}
	m.finish(r, at)
}

// finish measures the dead end that begins at a room, or else may give the fork a detour.
func (m *maze) finish(r *rand.Rand, at int) {
	here := &m.rooms[at]
	for i, door := range []byte(here.doors) {
		depth := m.rooms[m.beyond(at, door)].depth
		if len(here.doors) == 1 {
			here.depth = min(depth, longestDetour) + 1
			return
		}
		here.depth = longestDetour + 1
		if depth <= longestDetour && r.IntN(2) == 0 {
			here.detour, here.doors = door, here.doors[:i]+here.doors[i+1:]
			return
		}
	}
}

// spell writes the routes that lead on from a room.
func (m *maze) spell(at int) {
	here := &m.rooms[at]
	if here.detour != 0 {
		m.spellDetour(at, here.detour)
	}
	for i, door := range []byte(here.doors) {
		if len(here.doors) > 1 {
			m.text = append(m.text, "(|||"[i])
		}
		m.text = append(m.text, door)
		m.spell(m.beyond(at, door))
	}
	if len(here.doors) > 1 {
		m.text = append(m.text, ')')
	}
}

func (m *maze) spellDetour(at int, door byte) {
	start := len(m.text) + 1
	m.text = append(m.text, '(', door)
	m.spell(m.beyond(at, door))
	m.text = append(m.text, retrace(string(m.text[start:]))+"|)"...)
}

func retrace(route string) (back string) {
	for i := range len(route) {
		back = string(compass[symbols[route[i]].heading^2]) + back
	}
	return back
}

func isFair(in registry.Input, _ int) error {
	b, err := parse(in)
	return cmp.Or(err, fair.Text(in.Text, `\^[NESW(|)]+\$\n`), fair.Want(isMaze(b.pattern), "a maze in which only a detour is followed by more directions"))
}

// isMaze reports whether each new door leads to a new room, and routes go on after a bracket only from where it opened.
func isMaze(pattern string) bool {
	type bracket struct {
		start geom.Point
		moved bool // some branch has ended elsewhere
	}
	var open []bracket
	var here geom.Point
	cameFrom, scattered := map[geom.Point]geom.Point{{}: {}}, false
	for _, c := range []byte(pattern) {
		switch last := len(open) - 1; {
		case c == '|' && last < 0, c != '|' && c != ')' && scattered:
			return false
		case c == '(':
			open = append(open, bracket{start: here})
		case c == '|' || c == ')':
			open[last].moved = open[last].moved || scattered || here != open[last].start
			if here, scattered = open[last].start, c == ')' && open[last].moved; c == ')' {
				open = open[:last]
			}
		default:
			next := here.Next(geom.Dir(symbols[c].heading))
			if from, known := cameFrom[next]; !known {
				cameFrom[next] = here
			} else if from != here && cameFrom[here] != next {
				return false
			}
			here = next
		}
	}
	return true
}
