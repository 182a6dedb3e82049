package day18

import "slices"

// A sparse droplet has the sorted z of the cubes in each column that holds any.
// A column of n cubes has n+1 gaps, which may be empty: gap i lies just below
// cube i, and the first and the last have no end.
type sparse map[column][]int32

type column struct{ x, y int32 }

func (c column) neighbours() [4]column {
	return [4]column{{c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x, c.y + 1}}
}

type gap struct {
	column
	index int
}

func newSparse(cubes []cube) sparse {
	d := sparse{}
	for _, c := range cubes {
		d[column{c.x, c.y}] = append(d[column{c.x, c.y}], c.z)
	}
	for c, zs := range d {
		slices.Sort(zs)
		d[c] = slices.Compact(zs)
	}
	return d
}

func (d sparse) surface() int { return d.faces(func(gap) bool { return true }) }

// faces counts the faces that look into a gap that counts.
func (d sparse) faces(counts func(gap) bool) (count int) {
	look := func(c column, z int32) {
		if i, isLava := slices.BinarySearch(d[c], z); !isLava && counts(gap{c, i}) {
			count++
		}
	}
	for c, zs := range d {
		for _, z := range zs {
			look(c, z-1)
			look(c, z+1)
			for _, beside := range c.neighbours() {
				look(beside, z)
			}
		}
	}
	return count
}

// exterior floods the gaps, starting from those without an end. Among these are
// the empty columns next to the droplet.
func (d sparse) exterior() int {
	steamed := map[gap]bool{}
	var todo []gap
	steam := func(g gap) {
		if !steamed[g] {
			steamed[g], todo = true, append(todo, g)
		}
	}
	for c := range d {
		for _, beside := range c.neighbours() {
			steam(gap{beside, 0})
		}
		steam(gap{c, 0})
		steam(gap{c, len(d[c])})
	}
	for ; len(todo) > 0; todo = todo[1:] {
		d.touching(todo[0], steam)
	}
	return d.faces(func(g gap) bool { return steamed[g] })
}

// touching visits the gaps that share a z with g in the droplet's columns beside it.
func (d sparse) touching(g gap, visit func(gap)) {
	lo, hi := extent(d[g.column], g.index)
	for _, beside := range g.neighbours() {
		zs := d[beside]
		for i, _ := slices.BinarySearch(zs, lo); i <= len(zs) && len(zs) > 0; i++ {
			from, to := extent(zs, i)
			if from > hi {
				break
			}
			if max(lo, from) <= min(hi, to) {
				visit(gap{beside, i})
			}
		}
	}
}

// extent returns the lowest and the highest z in gap i of a column.
func extent(zs []int32, i int) (lo, hi int32) {
	lo, hi = -maxCoordinate-1, maxCoordinate+1
	if i > 0 {
		lo = zs[i-1] + 1
	}
	if i < len(zs) {
		hi = zs[i] - 1
	}
	return lo, hi
}
