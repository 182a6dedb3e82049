package geom

import "github.com/sleigh/sleigh/days/kit/num"

// A Polygon is what [MeasurePolygon] finds. A loop of cells covers Edge + Inside cells.
type Polygon struct {
	Area      int  // rounded down: a half is left over if Edge is odd
	Edge      int  // how many points lie on the sides
	Inside    int  // how many lie within them
	Clockwise bool // whether the corners go round that way, with y downward
}

// MeasurePolygon takes the corners of a polygon whose sides do not touch or cross, in either
// direction. The first may be repeated at the end. It uses the shoelace formula and
// Pick's theorem, and fails only with [num.ErrOverflow].
func MeasurePolygon(corners []Point) (Polygon, error) {
	if len(corners) == 0 {
		return Polygon{}, nil
	}
	// Between each side and the first corner's column lie a rectangle and half of another.
	var c num.Checked
	rectangles, halves, edge := 0, 0, 0
	from := corners[len(corners)-1]
	for _, to := range corners {
		dx, dy := c.Sub(to.X, from.X), c.Sub(to.Y, from.Y)
		steps := dx | dy // along an axis
		if dx != 0 && dy != 0 {
			halves, steps = c.Add(halves, c.Mul(dx, dy)), num.GCD(dx, dy)
		}
		rectangles = c.Add(rectangles, c.Mul(c.Sub(from.X, corners[0].X), dy))
		edge, from = c.Add(edge, max(steps, c.Sub(0, steps))), to
	}
	area, half := c.Add(rectangles, halves>>1), halves&1
	clockwise := area > 0 || area == 0 && half == 1
	if area < 0 {
		area = c.Sub(-half, area)
	}
	return Polygon{area, edge, c.Add(area-edge/2, 1), clockwise}, c.Err()
}
