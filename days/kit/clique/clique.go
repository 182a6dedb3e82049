// Package clique finds groups in which every two members are linked.
//
// A graph is its distinct nodes and a function that tells whether two are linked, which is
// asked once for each pair, the earlier node first. A clique keeps the order of the nodes.
// A dense graph can have exponentially many cliques.
package clique

import (
	"iter"
	"slices"

	"github.com/sleigh/sleigh/days/kit/bitset"
)

// Maximal yields each clique that no other node can join. This is the search
// of Bron and Kerbosch, with a pivot.
func Maximal[T any](nodes []T, linked func(a, b T) bool) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		links, all := connect(nodes, linked)
		// The nodes that could join are those in the pool, and those whose cliques have been yielded.
		var grow func(members []int, pool, done bitset.Set) bool
		grow = func(members []int, pool, done bitset.Set) bool {
			pivot, most := -1, -1
			for _, set := range []bitset.Set{pool, done} {
				for n := range set.All() {
					if common := pool.CountCommon(links[n]); common > most {
						pivot, most = n, common
					}
				}
			}
			if pivot < 0 {
				return members == nil || yield(pick(nodes, members))
			}
			// The pivot could join any clique that has only its neighbours.
			next := slices.Clone(pool)
			next.RemoveAll(links[pivot])
			for n := range next.All() {
				if !grow(append(members, n), both(pool, links[n]), both(done, links[n])) {
					return false
				}
				pool.Remove(n)
				done.Add(n)
			}
			return true
		}
		grow(nil, all, bitset.New(len(nodes)))
	}
}

// Largest returns a clique with the most members.
func Largest[T any](nodes []T, linked func(a, b T) bool) (largest []T) {
	for c := range Maximal(nodes, linked) {
		if len(c) > len(largest) {
			largest = c
		}
	}
	return largest
}

// OfSize yields each clique with so many members, also those within larger ones.
func OfSize[T any](nodes []T, linked func(a, b T) bool, size int) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		links, all := connect(nodes, linked)
		var grow func(members []int, pool bitset.Set) bool
		grow = func(members []int, pool bitset.Set) bool {
			if len(members) >= size {
				return size < 0 || yield(pick(nodes, members))
			}
			for n := range pool.All() {
				if len(members)+pool.Len() < size {
					break
				}
				if pool.Remove(n); !grow(append(members, n), both(pool, links[n])) {
					return false
				}
			}
			return true
		}
		grow(nil, all)
	}
}

// connect returns the neighbours of each node and the set of all, by their places in nodes.
func connect[T any](nodes []T, linked func(a, b T) bool) (links []bitset.Set, all bitset.Set) {
	links, all = make([]bitset.Set, len(nodes)), bitset.New(len(nodes))
	for i, node := range nodes {
		links[i] = bitset.New(len(nodes))
		all.Add(i)
		for j, earlier := range nodes[:i] {
			if linked(earlier, node) {
				links[i].Add(j)
				links[j].Add(i)
			}
		}
	}
	return links, all
}

func both(a, b bitset.Set) bitset.Set {
	a = slices.Clone(a)
	a.Keep(b)
	return a
}

func pick[T any](nodes []T, places []int) []T {
	picked := make([]T, len(places))
	for i, place := range slices.Sorted(slices.Values(places)) {
		picked[i] = nodes[place]
	}
	return picked
}
