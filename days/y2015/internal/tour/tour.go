// Package tour finds the best order in which to visit some places.
//
// How a route can go on depends only on the places behind it and on where it stands, not
// on their order. So a table of the best score for each such state, filled from the small
// sets up, takes O(2ⁿ·n²) steps instead of n!. This is the method of Held and Karp.
package tour

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
)

const (
	// Most is the greatest number of places.
	Most = 16
	// Largest bounds the size of a leg's score.
	Largest = 1_000_000_000
)

// none is below any score of a route, and can be added up along one without overflow.
const none = math.MinInt / (2 * Most)

// A Table has the scores of the legs between named places. The zero value is empty.
type Table struct {
	names  []string
	scores [Most][Most]int
	given  [Most][Most]bool
}

// Place reads a name and returns its number. Errors speak of
// what, such as "the name of a town", and of the places as many, such as "towns".
func (t *Table) Place(s *scan.Scanner, what, many string) int {
	start, name := s.Pos(), s.Word(what)
	if i := slices.Index(t.names, name); i >= 0 {
		return i
	}
	if len(t.names) == Most {
		s.WantAt(start, fmt.Sprintf("at most %d %s", Most, many))
		return 0
	}
	t.names = append(t.names, name)
	return len(t.names) - 1
}

// Len returns the number of places.
func (t *Table) Len() int { return len(t.names) }

// Route names some places in order. A place that the table lacks is "you".
func (t *Table) Route(places []int) string {
	known, names := append(slices.Clip(t.names), "you"), make([]string, len(places))
	for i, place := range places {
		names[i] = known[min(place, t.Len())]
	}
	return strings.Join(names, ", ")
}

// Set gives the leg from a to b its score. It reports false if the leg has another, or goes nowhere.
func (t *Table) Set(a, b, score int) bool {
	ok := a != b && (!t.given[a][b] || t.scores[a][b] == score)
	t.scores[a][b], t.given[a][b] = score, true
	return ok
}

// Score returns that of the leg from a to b, if there is such a leg.
func (t *Table) Score(a, b int) (score int, ok bool) { return t.scores[a][b], t.given[a][b] }

// Complete reports whether there is a leg from each place to every other.
func (t *Table) Complete() bool {
	for a := range t.Len() {
		for b := range t.Len() {
			if a != b && !t.given[a][b] {
				return false
			}
		}
	}
	return true
}

// Best returns the highest score of a route that visits each place once and, if it is closed,
// comes back to its start. weigh makes a leg's score from those of its two directions.
func (t *Table) Best(closed bool, weigh func(there, back int) int) (score int, ok bool) {
	n := t.Len()
	var legs [Most][Most]int
	for a := range n {
		for b := range n {
			if legs[a][b] = none; t.given[a][b] {
				legs[a][b] = weigh(t.scores[a][b], t.scores[b][a])
			}
		}
	}
	// A closed route may as well start at the last place, which then stays out of the sets.
	var first, last [Most]int
	if closed {
		n--
		for a := range n {
			first[a], last[a] = legs[n][a], legs[a][n]
		}
	}
	all := uint(1)<<n - 1
	best := make([]int, n<<n) // by set, and then by the place where the route stands
	for set := uint(1); set <= all; set++ {
		for ends := set; ends != 0; ends &= ends - 1 {
			end := bits.TrailingZeros(ends)
			rest, top := set&^(1<<end), none
			if rest == 0 {
				top = first[end]
			}
			for froms := rest; froms != 0; froms &= froms - 1 {
				from := bits.TrailingZeros(froms)
				top = max(top, best[int(rest)*n+from]+legs[from][end])
			}
			best[int(set)*n+end] = top
		}
	}
	score = none
	for end := range n {
		score = max(score, best[int(all)*n+end]+last[end])
	}
	return score, score > none/2
}
