package hashes

import (
	"iter"
	"runtime"
	"sync"
)

// inOrder cuts the numbers below limit into batches, each of which goes up to its end. It
// has every core work on those that come next, and yields their results batch by batch.
//
// The caller's goroutine is one of the workers. If it only waited, it would find no free
// core when a result came, and the others would run on beyond what is wanted.
func inOrder(limit int, end func(from int) int, work func(h *hasher, from, to int) []result) iter.Seq2[int, Digest] {
	type batch struct {
		from, to int
		results  chan []result
	}
	return func(yield func(int, Digest) bool) {
		cores := runtime.GOMAXPROCS(0)
		todo := make(chan batch, 4*cores) // enough that no core waits for this goroutine
		var helpers sync.WaitGroup
		for range cores - 1 {
			helpers.Go(func() {
				h := new(hasher)
				for b := range todo {
					b.results <- work(h, b.from, b.to)
				}
			})
		}
		defer func() {
			close(todo)
			for range todo { // what nobody has begun is not needed
			}
			helpers.Wait()
		}()
		h := new(hasher)
		await := func(first batch) []result {
			for len(first.results) == 0 {
				select {
				case results := <-first.results:
					return results
				case b := <-todo:
					b.results <- work(h, b.from, b.to)
				}
			}
			return <-first.results
		}
		var awaited []batch
		for from := 0; from < limit || len(awaited) > 0; awaited = awaited[1:] {
			for ; from < limit && len(awaited) < cap(todo); from = end(from) {
				b := batch{from, end(from), make(chan []result, 1)}
				awaited = append(awaited, b)
				todo <- b
			}
			for _, r := range await(awaited[0]) {
				if !yield(r.number, r.digest) {
					return
				}
			}
		}
	}
}
