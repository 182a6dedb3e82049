// Package runs groups the neighbours in a sorted list, such as results by day.
package runs

// Split cuts items into runs that have the same key. They share items' memory.
func Split[T any, K comparable](items []T, key func(T) K) (runs [][]T) {
	for len(items) > 0 {
		n := 1
		for n < len(items) && key(items[n]) == key(items[0]) {
			n++
		}
		runs, items = append(runs, items[:n:n]), items[n:]
	}
	return runs
}
