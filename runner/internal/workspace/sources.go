package workspace

import (
	"go/build"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// Trees returns the folders with the module's sources: its own, and those
// that its replace lines point to.
func (m Module) Trees() []string { return m.trees([]string{"."}) }

// TreesOfDays is [Module.Trees] with only those folders of a clone of sleigh that
// a day may import. The whole clone has thousands of files, and takes long to list.
func (m Module) TreesOfDays() []string {
	return m.trees([]string{"registry", "days/kit", "days/internal"})
}

func (m Module) trees(ofSleigh []string) []string {
	trees := []string{m.Dir}
	raw, _ := os.ReadFile(filepath.Join(m.Dir, "go.mod")) // the build reports a bad file
	f, err := modfile.Parse("go.mod", raw, nil)
	if err != nil {
		return trees
	}
	for _, r := range f.Replace {
		switch {
		case r.New.Version != "":
		case r.Old.Path == Sleigh:
			for _, folder := range ofSleigh {
				trees = append(trees, filepath.Join(resolve(m.Dir, r.New.Path), folder))
			}
		default:
			trees = append(trees, resolve(m.Dir, r.New.Path))
		}
	}
	return trees
}

// IsSource reports whether a file in one of the module's trees can be part of a build.
func (m Module) IsSource(file string) bool {
	switch name := filepath.Base(file); {
	case name == "go.mod", name == "go.sum", name == "go.work":
		return true
	case strings.HasSuffix(name, ".go"):
		return !strings.HasSuffix(name, "_test.go") && !strings.HasPrefix(name, "_")
	}
	// What the module's root embeds is the config and the examples, and the program
	// reads those from the disk.
	for dir := filepath.Dir(file); strings.HasPrefix(dir, m.Dir) && len(dir) > len(m.Dir); dir = filepath.Dir(dir) {
		if embeds(dir, file) {
			return true
		}
	}
	return false
}

// embeds reports whether the package in dir, if any, embeds a file below it.
func embeds(dir, file string) bool {
	pkg := packageIn(dir)
	for name := filepath.ToSlash(file[len(dir)+1:]); name != "."; name = path.Dir(name) {
		if slices.ContainsFunc(pkg.EmbedPatterns, func(pattern string) bool {
			ok, _ := path.Match(strings.TrimPrefix(pattern, "all:"), name)
			return ok
		}) {
			return true
		}
	}
	return false
}

// packageIn describes the package in a folder as it is built for this machine.
func packageIn(dir string) *build.Package {
	here := build.Default
	here.GOOS, here.GOARCH = runtime.GOOS, runtime.GOARCH
	pkg, _ := here.ImportDir(dir, 0) // a broken package still tells what it can
	return pkg
}
