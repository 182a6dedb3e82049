package geom_test

import (
	"fmt"
	"slices"

	"github.com/sleigh/sleigh/days/kit/geom"
)

func ExampleDir() {
	at, facing := geom.Pt(0, 0), geom.North
	for _, steps := range []int{2, 5, 1} {
		at, facing = at.Add(facing.Step().Mul(steps)), facing.Right()
	}
	fmt.Println(at, facing, at.Manhattan(geom.Point{}))
	// Output: 5,-1 < 6
}

func ExampleDirOf() {
	d, ok := geom.DirOf('L')
	fmt.Println(geom.Pt(3, 3).Next(d), ok)
	// Output: 2,3 true
}

func ExamplePoint_To() {
	fmt.Println(slices.Collect(geom.Pt(0, 0).To(geom.Pt(2, -2))))
	// Output: [0,0 1,-1 2,-2]
}

func ExampleBounds() {
	fmt.Println(geom.Bounds(slices.Values([]geom.Point{geom.Pt(1, 5), geom.Pt(4, 2)})))
	// Output: 1,2 4,5
}

func ExamplePoint3_Rotations() {
	all := geom.Pt3(1, 2, 3).Rotations()
	fmt.Println(all[:3])
	// Output: [1,2,3 1,-3,2 1,-2,-3]
}

func ExampleMeasurePolygon() {
	field, _ := geom.MeasurePolygon([]geom.Point{geom.Pt(0, 0), geom.Pt(4, 0), geom.Pt(4, 3), geom.Pt(0, 3)})
	fmt.Printf("%+v\n", field)
	// Output: {Area:12 Edge:14 Inside:6 Clockwise:true}
}
