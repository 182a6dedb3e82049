package bitset

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/days/internal/daytest"
)

func TestSetAgreesWithAMap(t *testing.T) {
	daytest.Seeded(50, func(r *rand.Rand) {
		limit := 1 + r.IntN(200)
		sets, want := [2]Set{New(limit), New(limit)}, [2]map[int]bool{{}, {}}
		for range 300 {
			i, n := r.IntN(2), r.IntN(limit)
			s, other, mine, theirs := sets[i], sets[1-i], want[i], want[1-i]
			switch r.IntN(20) {
			case 0:
				s.AddAll(other)
				maps.Copy(mine, theirs)
			case 1:
				s.RemoveAll(other)
				maps.DeleteFunc(mine, func(n int, _ bool) bool { return theirs[n] })
			case 2:
				s.Keep(other)
				maps.DeleteFunc(mine, func(n int, _ bool) bool { return !theirs[n] })
			case 3, 4, 5:
				s.Remove(n)
				delete(mine, n)
			default:
				s.Add(n)
				mine[n] = true
			}
			members := slices.Sorted(maps.Keys(mine))
			common := slices.DeleteFunc(slices.Clone(members), func(n int) bool { return !theirs[n] })
			if !slices.Equal(slices.Collect(s.All()), members) || s.Len() != len(mine) || other.Has(n) != theirs[n] || s.CountCommon(other) != len(common) {
				t.Fatalf("got %b, want %v", s, members)
			}
		}
	})
}

func TestSmallAgreesWithAMap(t *testing.T) {
	s, want := Small(0), map[int]bool{}
	daytest.Seeded(1000, func(r *rand.Rand) {
		if n := r.IntN(64); r.IntN(2) == 0 {
			s, want[n] = s.With(n), true
		} else {
			s = s.Without(n)
			delete(want, n)
		}
		members, n := slices.Sorted(maps.Keys(want)), r.IntN(64)
		if !slices.Equal(slices.Collect(s.All()), members) || s.Len() != len(want) || s.Has(n) != want[n] || s.First() != append(members, 64)[0] {
			t.Fatalf("got %b, want %v", s, members)
		}
	})
}

func TestSmallLosesNoNumber(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("64 is dropped in silence")
		}
	}()
	Small(0).With(64)
}
