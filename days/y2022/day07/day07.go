// Package day07 solves No Space Left On Device: from a shell's transcript we
// total the small folders, then find the smallest whose deletion frees enough.
//
// Folders are numbered as they are met, so each comes after its parent and one
// backward sweep adds up all sizes. A folder may be entered or listed any number
// of times. Time is O(lines).
//
// The transcript must start with "$ cd /". A folder that it never enters is left
// out, and "cd .." at the root stays there.
package day07

import (
	_ "embed"

	"github.com/sleigh/sleigh/registry"
)

func init() {
	registry.Register(registry.Day{
		Year: 2022, Day: 7, Title: "No Space Left On Device",
		Solver:   registry.Both(parse, solve),
		Variants: []registry.Variant{{Name: "plain", Solver: registry.Parts(plainParse, plain1, plain2)}},
		Generate: generate,
		Fair:     isFair,
		Help:     help,
	})
}

//go:embed help.toml
var help string

const (
	small    = 100_000
	capacity = 70_000_000
	needed   = 30_000_000
)

type folder struct {
	parent int
	size   int // of its own files, until addUp adds those below it
}

const root = 0

func addUp(folders []folder) []folder {
	for i := len(folders) - 1; i > root; i-- {
		folders[folders[i].parent].size += folders[i].size
	}
	return folders
}

func solve(folders []folder) (smallTotal, smallest int, _ error) {
	used := addUp(folders)[root].size
	lacking := needed - (capacity - used)
	smallest = used
	for _, f := range folders {
		if f.size <= small {
			smallTotal += f.size
		}
		if f.size >= lacking {
			smallest = min(smallest, f.size)
		}
	}
	return smallTotal, smallest, nil
}
