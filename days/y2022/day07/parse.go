package day07

import (
	"hash/maphash"
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// A shell replays a transcript as it reads it.
type shell struct {
	*scan.Scanner
	folders       []folder
	current, used int
	start         int     // of the line
	entries       []entry // an open hash table of the folders entered and the files listed
	seed          maphash.Seed
}

// An entry is a name in a folder.
type entry struct {
	name         string
	place, value int // twice that folder's number, plus 1 for a file; and its own number or its size
}

func parse(in registry.Input) ([]folder, error) {
	lines := strings.Count(in.Text, "\n")
	sh := shell{Scanner: scan.New(in.Text), folders: make([]folder, 1, 1+lines/4), entries: make([]entry, 1+lines*9/8), seed: maphash.MakeSeed()}
	sh.SkipSpace()
	sh.Expect("$ cd /")
	sh.EndLine()
	listing := false // whether the last command was ls
	for range sh.Lines() {
		switch sh.start = sh.Pos(); {
		case sh.AcceptByte('$'):
			if listing = sh.Accept(" ls"); !listing {
				sh.enter()
			}
		case !listing:
			sh.Want("a command")
		case sh.Peek()-'0' < 10:
			sh.addFile(sh.Uint(), sh.name())
		case sh.Accept("dir"):
			sh.name()
		default:
			sh.Want(`a command, "dir" or a file's size`)
		}
	}
	return sh.folders, sh.Err()
}

// name reads the name that ends a line.
func (sh *shell) name() string {
	if before := sh.Pos(); !sh.MoreInLine() || sh.Pos() == before {
		sh.Want("a space and a name")
	}
	return sh.Line()
}

// find returns the entry with a name and place, or else the nameless one that is free for it.
func (sh *shell) find(name string, place int) *entry {
	for h := maphash.String(sh.seed, name) ^ uint64(place)*0x9e3779b97f4a7c15; ; h++ {
		if e := &sh.entries[h%uint64(len(sh.entries))]; e.name == "" || e.place == place && e.name == name {
			return e
		}
	}
}

func (sh *shell) enter() {
	if !sh.Accept(" cd") {
		sh.Want(`"cd" or "ls"`)
	}
	switch name := sh.name(); {
	case name == "..":
		sh.current = sh.folders[sh.current].parent
	case name == "/":
		sh.current = root
	case name == "." || strings.Contains(name, "/"):
		sh.WantAt(sh.start, "a folder's name, not a path")
	default:
		e := sh.find(name, 2*sh.current)
		if e.name == "" {
			sh.folders = append(sh.folders, folder{parent: sh.current})
			*e = entry{name, 2 * sh.current, len(sh.folders) - 1}
		}
		sh.current = e.value
	}
}

func (sh *shell) addFile(size int, name string) {
	switch e := sh.find(name, 2*sh.current+1); {
	case e.name != "" && e.value != size:
		sh.WantAt(sh.start, "the size that this file had when it was first listed")
	case e.name == "" && size > math.MaxInt-sh.used:
		sh.WantAt(sh.start, "files whose total size fits in 64 bits")
	case e.name == "":
		*e, sh.used = entry{name, 2*sh.current + 1, size}, sh.used+size
		sh.folders[sh.current].size += size
	}
}
