package day20

import "slices"

const unreached = -1

// searchCheats counts the cheats on any map, by trying every one.
func (r *racetrack) searchCheats() (shortCheats, longCheats int, err error) {
	fromStart, toEnd := r.timesFrom(r.start), r.timesFrom(r.end)
	if fromStart[r.end] == unreached {
		return 0, 0, r.Error(r.start, "a track from the start (S) to the end (E)", "none")
	}
	for cell, time := range fromStart {
		if time != unreached {
			timeLeft := int(fromStart[r.end]-time) - r.saving
			shortCheats += r.cheatsFrom(cell, short, toEnd, timeLeft)
			longCheats += r.cheatsFrom(cell, long, toEnd, timeLeft)
		}
	}
	return shortCheats, longCheats, nil
}

// cheatsFrom counts the cheats that start at cell and finish the race in timeLeft.
func (r *racetrack) cheatsFrom(cell, reach int, toEnd []int32, timeLeft int) (cheats int) {
	x0, y0 := r.XY(cell)
	for y := max(y0-reach, 0); y <= min(y0+reach, r.Height-1); y++ {
		dy := max(y-y0, y0-y)
		for x := max(x0-reach+dy, 0); x <= min(x0+reach-dy, r.Width-1); x++ {
			rest := int(toEnd[r.Index(x, y)])
			if rest != unreached && dy+max(x-x0, x0-x)+rest <= timeLeft {
				cheats++
			}
		}
	}
	return cheats
}

// timesFrom returns the honest time from origin to each cell.
func (r *racetrack) timesFrom(origin int) []int32 {
	times := slices.Repeat([]int32{unreached}, len(r.Cells))
	times[origin] = 0
	for queue := []int{origin}; len(queue) > 0; queue = queue[1:] {
		for _, step := range r.Steps() {
			if next := queue[0] + step; r.Cells[next] == open && times[next] == unreached {
				times[next] = times[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return times
}
