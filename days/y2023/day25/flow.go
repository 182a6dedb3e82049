package day25

import "slices"

// A flow is a set of paths that share no wire.
type flow struct {
	network
	load   []int8  // of each arc: 1 if a path takes it, and -1 if one takes its twin
	seen   []int32 // the last search that reached each component
	via    []int32 // and by which arc
	search int32
	queue  []arc // has room for one more than all components
}

// addPath looks for one more path from c to a component with a lower number. It may go
// against other paths, which swaps their tails. If it fails, it has reached all that it can.
//
// Whether an arc leads anywhere new cannot be guessed, so there is no branch for it: each
// is written to the queue and kept by counting it, and a full one leads back to c.
func (f *flow) addPath(c int32) (reached int, found bool) {
	f.search++
	load, seen, search, queue := f.load, f.seen, f.search, f.queue
	seen[c], queue[0], reached = search, arc{to: c}, 1
	for i := 0; i < reached; i++ {
		f.via[queue[i].to] = queue[i].id
		lowest, fresh := c, reached
		for _, a := range f.from(queue[i].to) {
			to := a.to ^ (a.to^c)&int32(-load[a.id]>>7)
			queue[reached], lowest = a, min(lowest, to)
			reached += int(uint32(seen[to]-search) >> 31)
			seen[to] = search
		}
		if lowest < c {
			f.via[lowest] = queue[fresh+slices.IndexFunc(queue[fresh:], func(a arc) bool { return a.to == lowest })].id
			for at := lowest; at != c; at = f.ends[f.via[at]] {
				load[f.via[at]]++
				load[f.via[at]^1]--
			}
			return reached, true
		}
		for ; fresh < reached; fresh++ { // any order is right, but one with a wire to a lower number ends the search
			if f.lowest[queue[fresh].to] < c {
				queue[i+1], queue[fresh] = queue[fresh], queue[i+1]
			}
		}
	}
	return reached, false
}

// nearSide counts the components that still have a path to one below c. Any that is on
// neither side lies between two cuts.
func (f *flow) nearSide(c int32) int {
	f.search++
	queue := f.queue[:0]
	for settled := range c {
		f.seen[settled], queue = f.search, append(queue, arc{to: settled})
	}
	for i := 0; i < len(queue); i++ {
		for _, a := range f.from(queue[i].to) {
			if f.load[a.id] >= 0 && f.seen[a.to] != f.search {
				f.seen[a.to], queue = f.search, append(queue, a)
			}
		}
	}
	return len(queue)
}
