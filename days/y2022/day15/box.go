package day15

// A box is a rectangle in the turned plane, where u = x+y and v = x-y.
type box struct{ u, v span }

// box returns the cells that a sensor covers.
func (s sensor) box() box {
	u, v, r := s.x+s.y, s.x-s.y, s.radius()
	return box{span{u - r, u + r}, span{v - r, v + r}}
}

// rows returns the y of the box's cells in column x, within the area.
func (b box) rows(x, bound int) span {
	return span{max(0, b.u.lo-x, x-b.v.hi), min(bound, b.u.hi-x, x-b.v.lo)}
}

// columns returns the x of the box's cells within the area. A column has a cell
// exactly if each lower limit in rows is at most each upper one, and these are
// those conditions, solved for x. The box's own spans must not be empty.
func (b box) columns(bound int) span {
	return span{
		max(0, b.v.lo, b.u.lo-bound, (b.u.lo+b.v.lo+1)>>1),
		min(bound, b.u.hi, b.v.hi+bound, (b.u.hi+b.v.hi)>>1),
	}
}

// cutOut takes a hole out of disjoint boxes. It drops only the pieces that hold
// no cell of the area, so each box that it returns holds at least one.
func cutOut(free []box, hole box, bound int) []box {
	keep := func(piece box) {
		if xs := piece.columns(bound); xs.lo <= xs.hi {
			free = append(free, piece)
		}
	}
	for i := len(free) - 1; i >= 0; i-- {
		b := &free[i]
		if (hole.u.hi-b.u.lo)|(b.u.hi-hole.u.lo)|(hole.v.hi-b.v.lo)|(b.v.hi-hole.v.lo) < 0 {
			continue // they lie apart in one of four ways
		}
		u, v := b.u, b.v
		*b, free = free[len(free)-1], free[:len(free)-1]
		if u.lo < hole.u.lo {
			keep(box{span{u.lo, hole.u.lo - 1}, v})
			u.lo = hole.u.lo
		}
		if u.hi > hole.u.hi {
			keep(box{span{hole.u.hi + 1, u.hi}, v})
			u.hi = hole.u.hi
		}
		if v.lo < hole.v.lo {
			keep(box{u, span{v.lo, hole.v.lo - 1}})
		}
		if v.hi > hole.v.hi {
			keep(box{u, span{hole.v.hi + 1, v.hi}})
		}
	}
	return free
}
