package day07

import (
	"math"
	"strings"
)

// A shell replays a transcript.
type shell struct {
	folders []folder
	current int
	listing bool // whether the last command was ls
	used    int

	// known holds the number of each folder and the size of each file. A shell
	// without it goes by the order of names, and sets unsure if that breaks.
	known  map[entry]int
	unsure bool
}

// An entry is a name in a folder. A file and a folder may share one.
type entry struct {
	folder int
	kind   kind
	name   string
}

// replay takes in one line. If that makes no sense here, it returns what is wanted.
func (sh *shell) replay(l line) (want string) {
	switch {
	case l.kind == ls:
		sh.listing = true
	case l.kind == cd:
		sh.listing = false
		return sh.changeFolder(l.name)
	case !sh.listing:
		return "a command"
	case l.kind == file:
		return sh.addFile(l.name, l.size)
	}
	return ""
}

func (sh *shell) changeFolder(name string) (want string) {
	switch here := &sh.folders[sh.current]; {
	case name == "..":
		sh.current = here.parent
	case name == "/":
		sh.current = root
	case name == "." || strings.IndexByte(name, '/') >= 0:
		return "a folder's name, not a path"
	default:
		number, isNew := sh.add(cd, name, &here.lastEntered, len(sh.folders))
		if isNew {
			sh.folders = append(sh.folders, folder{parent: sh.current})
		}
		sh.current = number
	}
	return ""
}

func (sh *shell) addFile(name string, size int) (want string) {
	here := &sh.folders[sh.current]
	switch first, isNew := sh.add(file, name, &here.lastFile, size); {
	case first != size:
		return "the size that this file had when it was first listed"
	case isNew && size > math.MaxInt-sh.used:
		return "files whose total size fits in 64 bits"
	case isNew:
		sh.used += size
		here.size += size
	}
	return ""
}

// add gives a name in the current folder its value, unless it has one already,
// and returns the value that stands. last is the previous name of its kind there.
func (sh *shell) add(k kind, name string, last *string, value int) (_ int, isNew bool) {
	if sh.known == nil {
		sh.unsure = !sortsAfter(name, *last)
		*last = name
		return value, true
	}
	e := entry{sh.current, k, name}
	if first, ok := sh.known[e]; ok {
		return first, false
	}
	sh.known[e] = value
	return value, true
}

// sortsAfter is name > last, without a call where the first letters decide.
func sortsAfter(name, last string) bool { return last == "" || name[0] > last[0] || name > last }
