package days

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/sleigh/sleigh/registry"
)

func TestEveryFolderIsImported(t *testing.T) {
	files, err := fs.Glob(os.DirFS("."), "y*/day*/*.go")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no day's files (%v)", err)
	}
	var folders, registered []string
	for _, file := range files {
		if !strings.HasSuffix(file, "_test.go") {
			folders = append(folders, path.Dir(file))
		}
	}
	for _, day := range registry.Days() {
		registered = append(registered, fmt.Sprintf("y%d/day%02d", day.Year, day.Day))
	}
	for _, folder := range slices.Compact(folders) {
		if !slices.Contains(registered, folder) {
			t.Errorf(`days/%s is missing from days/days.go, or registers another day; "go run . new" for that day adds the import`, folder)
		}
	}
}
