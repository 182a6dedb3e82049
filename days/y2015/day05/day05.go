// Package day05 solves Doesn't He Have Intern-Elves For This?: count the nice strings.
// In part 1 those have three vowels, a doubled letter, and none of ab, cd, pq and xy.
// In part 2 they have a pair of letters twice without overlap, and a letter that comes
// again after one other.
//
// Each string is read once. Part 2 notes where each pair first stood, counting places
// through all the strings, so that its table never has to be cleared.
//
// Time is O(letters). A string may have any length.
package day05

import (
	_ "embed"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2015, Day: 5, Title: "Doesn't He Have Intern-Elves For This?",
		Solver:   registry.Parts(parse, part1, part2),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(parse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const alphabet = "abcdefghijklmnopqrstuvwxyz"

func parse(in registry.Input) ([]string, error) {
	words := make([]string, 0, strings.Count(in.Text, "\n"))
	s := scan.New(in.Text)
	for range s.Lines() {
		words = append(words, s.Run(alphabet, "a string of small letters"))
	}
	return words, s.Err()
}

func part1(words []string) (nice int, _ error) {
	// These are sets of letters, with a bit for each.
	const vowels = 1 | 1<<('e'-'a') | 1<<('i'-'a') | 1<<('o'-'a') | 1<<('u'-'a')
	const pairEnds = 1<<('b'-'a') | 1<<('d'-'a') | 1<<('q'-'a') | 1<<('y'-'a')
	for _, word := range words {
		var last, doubled, risen uint32
		count := 0
		for i := range len(word) {
			place := (word[i] - 'a') % 32
			letter := uint32(1) << place
			count += vowels >> place & 1
			doubled |= letter & last
			risen |= letter & (last << 1) // each forbidden pair rises by one
			last = letter
		}
		if count >= 3 && doubled != 0 && risen&pairEnds == 0 {
			nice++
		}
	}
	return nice, nil
}

func part2(words []string) (nice int, _ error) {
	var first [26][26]int
	start := 0 // places up to this one belong to earlier strings
	for _, word := range words {
		twice, sandwich := false, false
		for i := 1; i < len(word); i++ {
			if place := &first[word[i-1]-'a'][word[i]-'a']; *place <= start {
				*place = start + i
			} else if *place < start+i-1 {
				twice = true
			}
			sandwich = sandwich || i >= 2 && word[i] == word[i-2]
		}
		if start += len(word); twice && sandwich {
			nice++
		}
	}
	return nice, nil
}
