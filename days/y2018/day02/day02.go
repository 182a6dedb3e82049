// Package day02 solves Inventory Management System. Part 1 multiplies the number
// of box IDs that have some letter exactly twice by the number that have one
// exactly three times. Part 2 finds the two IDs that differ in just one place, and
// gives the letters that they share.
//
// Two such IDs agree in all of their first half or all of their second. So each is
// compared only with the few that have a half in common with it.
//
// Time is O(letters) unless many IDs share a half. There may be 5,000 IDs of up
// to 200 letters. Part 2 refuses a list that allows two answers.
package day02

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2018, Day: 2, Title: "Inventory Management System",
		Solver:   registry.Parts(parse, part1, part2),
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	alphabet          = "abcdefghijklmnopqrstuvwxyz"
	maxIDs, maxLength = 5000, 200
)

func parse(in registry.Input) (ids []string, _ error) {
	s := scan.New(in.Text)
	for range s.Lines() {
		at := s.Pos()
		id := s.Run(alphabet, "an ID of small letters")
		switch {
		case len(id) < 2 || len(id) > maxLength:
			s.WantAt(at, fmt.Sprint("an ID of 2 to ", maxLength, " letters"))
		case len(ids) > 0 && len(id) != len(ids[0]):
			s.WantAt(at, "an ID as long as the first")
		case len(ids) == maxIDs:
			s.WantAt(at, fmt.Sprint("at most ", maxIDs, " IDs"))
		}
		ids = append(ids, id)
	}
	return ids, s.Err()
}

func part1(ids []string) (int, error) {
	twos, threes := 0, 0
	for _, id := range ids {
		var counts [len(alphabet)]byte
		for i := range len(id) {
			counts[id[i]-'a']++
		}
		twos += min(1, bytes.Count(counts[:], []byte{2}))
		threes += min(1, bytes.Count(counts[:], []byte{3}))
		if registry.Explaining() {
			registry.Step("after %s: %d with a letter twice, %d with a letter three times", id, twos, threes)
		}
	}
	registry.Step("%d times %d is %d", twos, threes, twos*threes)
	return twos * threes, nil
}

func part2(ids []string) (answer string, _ error) {
	length := len(ids[0])
	for _, half := range [][2]int{{0, length / 2}, {length / 2, length}} {
		latest, before := make(map[string]int, len(ids)), make([]int, len(ids)) // IDs with the same half, counted from 1
		for i, id := range ids {
			key := id[half[0]:half[1]]
			before[i], latest[key] = latest[key], i+1
			for n := before[i]; n > 0; n = before[n-1] {
				if common, ok := allButOne(id, ids[n-1]); ok {
					if answer != "" && answer != common {
						return "", errors.New("more than one pair of IDs differs in just one place")
					}
					registry.Step("%s and %s differ in one place", ids[n-1], id)
					answer = common
				}
			}
		}
	}
	if answer == "" {
		return "", errors.New("no two IDs differ in just one place")
	}
	registry.Step("the letters that they share are %s", answer)
	return answer, nil
}

// allButOne returns the common letters of two IDs, if they differ in exactly one place.
func allButOne(a, b string) (common string, ok bool) {
	i := 0
	for i < len(a) && a[i] == b[i] {
		i++
	}
	if i == len(a) || a[i+1:] != b[i+1:] {
		return "", false
	}
	return a[:i] + a[i+1:], true
}
