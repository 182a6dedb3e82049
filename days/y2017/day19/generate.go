package day19

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/internal/fair"
	"github.com/sleigh/sleigh/days/internal/invent"
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/grid"
	"github.com/sleigh/sleigh/registry"
)

// generate draws stretch after stretch, with corners in odd rows and columns so that lines
// never touch. Letters stand between those, where nothing crosses, and at the end.
func generate(r *rand.Rand, size int) string {
	side := 1 + 2*invent.Side(size, 4, 100)
	cells := grid.New(side, side, byte(' '))
	p, dir := geom.Pt(1+2*r.IntN(side/2), -1), geom.South
	var spots []int32 // indexes of cells, of which a large drawing has millions
	for range 8 * side {
		corner, ok := pickCorner(r, cells, p, dir)
		if !ok {
			dir = dir.Back()
			corner, ok = pickCorner(r, cells, p, dir)
		}
		if !ok {
			break
		}
		for p = p.Next(dir); p != corner; p = p.Next(dir) {
			if cells.At(p) == ' ' || r.IntN(2) == 0 {
				cells.Set(p, "|-"[dir%2])
			}
			if p.X%2 != p.Y%2 && p.Y > 0 {
				spots = append(spots, int32(p.Y*side+p.X))
			}
		}
		cells.Set(p, '+')
		dir = invent.Pick(r, dir.Left(), dir.Right())
	}
	invent.Shuffle(r, spots)
	spots = append(spots[:min(len(spots), 1+size/4, 9)], int32(p.Y*side+p.X))
	for i, letter := range r.Perm(len(alphabet))[:len(spots)] {
		cells.Cells[spots[i]] = alphabet[letter]
	}
	return cells.String() + "\n"
}

// pickCorner chooses where a stretch ends. It prefers short ones, and avoids dead ends.
func pickCorner(r *rand.Rand, cells grid.Grid[byte], p geom.Point, dir geom.Dir) (_ geom.Point, ok bool) {
	for corners := slices.Collect(freeCorners(cells, p, dir)); len(corners) > 0; {
		i := r.IntN(1 + r.IntN(len(corners)))
		for _, onward := range [...]geom.Dir{dir.Left(), dir.Right()} {
			for range freeCorners(cells, corners[i], onward) {
				return corners[i], true
			}
		}
		corners = slices.Delete(corners, i, i+1)
	}
	return p, false
}

// freeCorners yields the empty places at which a stretch from p could turn.
func freeCorners(cells grid.Grid[byte], p geom.Point, dir geom.Dir) iter.Seq[geom.Point] {
	return func(yield func(geom.Point) bool) {
		for cells.At(p.Next(dir)) == ' ' {
			p = p.Next(dir).Next(dir)
			if cell := cells.At(p); cell == ' ' && !yield(p) || cell != ' ' && cell != "-|"[dir%2] {
				return
			}
		}
	}
}

func isFair(in registry.Input, _ int) error {
	in.Text = fair.Padded(in.Text, 1)
	d, err := parse(in)
	if err != nil {
		return err
	}
	rows := strings.Split(strings.TrimSuffix(in.Text, "\n"), "\n")
	unused, clean := d.Clone(), true
	letters, _, err := d.follow(true, func(p geom.Point) {
		unused.Set(p, ' ')
		var lines [2]int // the neighbours above and below, and those at the sides
		for dir, q := range p.Neighbours() {
			if d.At(q) > ' ' {
				lines[dir%2]++
			}
		}
		corner := lines == [2]int{1, 1}
		clean = clean && corner == (d.At(p) == '+') && lines[0]+lines[1] != 3 && p.X > 0 && p.X < len(rows[0])-1
	})
	return cmp.Or(err,
		fair.Want(!slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows[0]) }), "rows of one length"),
		fair.Want(strings.TrimSpace(rows[0]) == "|" && strings.TrimSpace(rows[len(rows)-1]) == "", "a blank margin"),
		fair.Want(clean, "lines that keep apart, and turn only at a +"),
		fair.Want(unused.Count(' ') == len(unused.Cells), "nothing but the one line"),
		fair.Want(fair.Distinct([]byte(letters)), "letters that differ"))
}
