package day15

import (
	"github.com/sleigh/sleigh/days/kit/geom"
	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

const (
	sensorAt = "Sensor at x="
	beaconAt = ": closest beacon is at x="
	andY     = ", y="
)

func parse(in registry.Input) (report, error) {
	sensors := make([]sensor, 0, len(in.Text)/len(sensorAt+beaconAt+andY+andY))
	s := scan.New(in.Text)
	for range s.Lines() {
		sensors = append(sensors, sensor{readPoint(s, sensorAt), readPoint(s, beaconAt)})
	}
	return report{sensors, in.Int("row"), in.Int("bound")}, s.Err()
}

func readPoint(s *scan.Scanner, phrase string) geom.Point {
	s.Expect(phrase)
	x := s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate")
	s.Expect(andY)
	return geom.Pt(x, s.IntIn(-maxCoordinate, maxCoordinate, "a coordinate"))
}
