package day07

import (
	"math"
	"strings"

	"github.com/sleigh/sleigh/days/kit/scan"
	"github.com/sleigh/sleigh/registry"
)

// A shell replays a transcript as it reads it.
type shell struct {
	*scan.Scanner
	folders []folder
	current int
	start   int // of the line
	used    int

	numbers map[entry]int // of the folders entered
	sizes   map[entry]int // of the files listed
}

// An entry is a name in a folder.
type entry struct {
	folder int
	name   string
}

func parse(in registry.Input) ([]folder, error) {
	sh := shell{Scanner: scan.New(in.Text), folders: []folder{root: {}}}
	lines := strings.Count(in.Text, "\n")
	sh.numbers, sh.sizes = make(map[entry]int, lines/5), make(map[entry]int, lines/3)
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
			sh.addFile(sh.Uint(), sh.entry())
		case sh.Accept("dir"):
			sh.entry()
		default:
			sh.Want(`a command, "dir" or a file's size`)
		}
	}
	return sh.folders, sh.Err()
}

// entry reads the name that ends a line.
func (sh *shell) entry() entry {
	if before := sh.Pos(); !sh.MoreInLine() || sh.Pos() == before {
		sh.Want("a space and a name")
	}
	return entry{sh.current, sh.Line()}
}

func (sh *shell) enter() {
	if !sh.Accept(" cd") {
		sh.Want(`"cd" or "ls"`)
	}
	switch e := sh.entry(); {
	case e.name == "..":
		sh.current = sh.folders[sh.current].parent
	case e.name == "/":
		sh.current = root
	case e.name == "." || strings.Contains(e.name, "/"):
		sh.WantAt(sh.start, "a folder's name, not a path")
	default:
		number, known := sh.numbers[e]
		if !known {
			number = len(sh.folders)
			sh.numbers[e], sh.folders = number, append(sh.folders, folder{parent: sh.current})
		}
		sh.current = number
	}
}

func (sh *shell) addFile(size int, e entry) {
	switch first, known := sh.sizes[e]; {
	case known && first != size:
		sh.WantAt(sh.start, "the size that this file had when it was first listed")
	case !known && size > math.MaxInt-sh.used:
		sh.WantAt(sh.start, "files whose total size fits in 64 bits")
	case !known:
		sh.sizes[e] = size
		sh.used += size
		sh.folders[sh.current].size += size
	}
}
