package day15

import (
	"math"

	"github.com/sleigh/sleigh/days/kit/num"
)

const (
	small    = 1 << 17 // numbers below this are looked up without asking whether they are new
	pageSize = 1 << 20
	stretch  = 1 << 16 // turns from one warming to the next
	ending   = 1 << 10 // the last turns, which are counted one by one
)

// A memory holds, for each number, how many turns were left when it was last spoken, or 0.
type memory struct {
	pages []*page
	seen  []uint64 // a bit for each number that is small or has been spoken
	sink  uint32   // keeps the reads of warm from being compiled away
}

type page [pageSize]uint32

func newMemory(first *page, turns int) *memory {
	m := &memory{pages: []*page{first}, seen: make([]uint64, num.CeilDiv(turns, pageSize)*pageSize/64)}
	for i := range small / 64 {
		m.seen[i] = math.MaxUint64
	}
	return m
}

// speak notes a number, and returns its age. That is negative if the number is new.
func speak(pages []*page, number, left int) (age int) {
	last := &pages[uint(number)/pageSize][uint(number)%pageSize]
	age, *last = int(*last)-left, uint32(left)
	return age
}

// play goes from a turn on which number is spoken, with so many left, until no more than
// stop are left or a page is missing. It returns the number and the turns left then.
//
// Ages tend to grow, from 0 through small numbers to large ones, until one is new. With a
// branch for each stage, the processor guesses well enough to begin the next such runs while
// it waits for the last read of this one. The fewer instructions they have, the further it gets.
//
// So play looks at stop only between runs, and may go past it. It ends even if a run does not:
// below 0, the turns left wrap round in the table, and give an age for which there is no page.
func (m *memory) play(number, left, stop int) (_, _ int) {
	seen, pages, first := m.seen, m.pages, m.pages[0][:small]
	isSeen := func(n int) bool { return uint(n)/64 < uint(len(seen)) && seen[uint(n)/64]&(1<<(n&63)) != 0 }
	for ; left > stop; number = 0 {
		for ; uint(number) < small; left-- {
			number, first[number] = int(first[number])-left, uint32(left)
		}
		if isSeen(number) {
			number, left = speak(pages, number, left), left-1
			for isSeen(number) {
				number, left = speak(pages, number, left), left-1
			}
		}
		if n := uint(number); n/pageSize < uint(len(pages)) {
			seen[n/64] |= 1 << (n % 64)
			pages[n/pageSize][n%pageSize] = uint32(left)
			left--
		} else if number > 0 {
			break
		}
	}
	return number, left
}

// warm reads a word from each cache line of the numbers of middling size. Such a
// line is wanted only once in some milliseconds, by when a shared cache has dropped
// it. Reads in order cost a small part of what the game would wait for each.
func (m *memory) warm(turn int) {
	if turn < pageSize {
		return
	}
	// The likeliest numbers come last, and so stay in the nearest cache.
	first := m.pages[0]
	m.sink = uint32(touch(m.seen[:min(turn, 8*pageSize)/64], 8))
	m.sink += touch(first[small:max(small, min(turn/8, pageSize/2))], 16) + touch(first[:small], 16)
}

// touch adds up one word in every step. It reads at four places at once, which memory serves faster than one.
func touch[Word uint32 | uint64](words []Word, step int) (sum Word) {
	quarter := len(words) / 4
	for i := 0; i < quarter; i += step {
		sum += words[i] + words[i+quarter] + words[i+2*quarter] + words[i+3*quarter]
	}
	return sum
}

// makePages sends, from another goroutine, the pages that a game of that length needs.
func makePages(turns int) <-chan *page {
	pages := make(chan *page, num.CeilDiv(turns, pageSize))
	go func() {
		for range cap(pages) {
			p := new(page)
			for i := 0; i < pageSize; i += 1024 {
				p[i] = 0 // the system supplies memory at the first write to each 4 KiB
			}
			pages <- p
		}
		close(pages)
	}()
	return pages
}
