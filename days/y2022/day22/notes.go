package day22

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/sleigh/sleigh/days/internal/unwrap"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const (
	void, wall, open = ' ', '#', '.'

	// marks are what the puzzle draws on open tiles: a trail, and the ends of a wrap.
	// Any tile but a wall is open.
	marks = "<>^vABCD"

	maxCells = 64_000_000
)

type notes struct {
	*board
	path   []move
	cube   *cube
	noCube error // why the board does not fold
}

// A board is the map, padded to a rectangle with zeros.
type board struct {
	grid.Grid[byte]
	start geom.Point
	tiles int
	text  string // the source, for errors
}

// A move is some steps and then a turn, in quarters to the right.
type move struct {
	steps int
	turn  geom.Dir
}

// cell is At without the copy of the grid that each call of that makes.
func (b *board) cell(p geom.Point) byte {
	if uint(p.X) >= uint(b.Width) || uint(p.Y) >= uint(b.Height) {
		return void
	}
	return b.Cells[p.Y*b.Width+p.X]
}

func (b *board) isTile(p geom.Point) bool { return b.cell(p) > void }

func parse(in registry.Input) (notes, error) {
	s := scan.New(in.Text)
	rows, err := readRows(s, in.Text)
	path := readPath(s)
	if err := cmp.Or(err, s.Err()); err != nil {
		return notes{}, err
	}
	b, err := newBoard(rows, in.Text)
	if err := cmp.Or(err, checkMargin(rows, in.Text)); err != nil {
		return notes{}, err
	}
	n := notes{board: b, path: path}
	if n.cube, n.noCube = fold(b); n.noCube != nil {
		return n, checkIndents(rows, in.Text)
	}
	return n, nil
}

// readRows reads up to the first empty line after the board.
func readRows(s *scan.Scanner, text string) (rows []string, _ error) {
	for s.Rest() != "" {
		at, row := s.Pos(), s.Line()
		switch stray := strings.TrimLeft(row, ".# "+marks); {
		case strings.HasPrefix(stray, "\t"):
			return nil, scan.RowError(text, len(rows), "spaces for indentation", "a tab")
		case stray != "":
			return nil, scan.ErrorAt(text, at+len(row)-len(stray), `a tile ("." or "#"), a space, or an empty line before the path`)
		case row != "":
			rows = append(rows, row)
		case len(rows) > 0:
			return rows, nil
		}
	}
	return rows, nil
}

var turns = [256]geom.Dir{'R': 1, 'L': 3}

func readPath(s *scan.Scanner) []move {
	if unwrap.Line(s); !s.More() {
		s.Want("a board, an empty line and a path")
	}
	path := make([]move, 0, len(s.Rest())/2)
	for s.MoreInLine() {
		var m move
		if turns[s.Peek()] == 0 {
			if s.Peek()-'0' > 9 {
				s.Want("a number of steps or a turn (L or R)")
			}
			m.steps = s.Uint()
		}
		if m.turn = turns[s.Peek()]; m.turn != 0 {
			s.Skip(1)
		} else if s.MoreInLine() && s.Peek()-'0' <= 9 {
			s.Want("a turn (L or R) between two numbers")
		}
		path = append(path, m)
	}
	s.End()
	return path
}

func newBoard(rows []string, text string) (*board, error) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	if width*len(rows) > maxCells {
		want := fmt.Sprintf("a board of at most %d cells", maxCells)
		return nil, scan.RowError(text, 0, want, fmt.Sprintf("%d by %d", width, len(rows)))
	}
	x := strings.IndexAny(rows[0], "."+marks)
	if x < 0 {
		return nil, scan.RowError(text, 0, `an open tile (".") to start from in the top row`, "none")
	}
	b := &board{Grid: grid.New[byte](width, len(rows), 0), start: geom.Pt(x, 0), text: text}
	for y, row := range rows {
		copy(b.Row(y), row)
		b.tiles += len(row) - strings.Count(row, " ")
	}
	return b, nil
}
