package workspace

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
)

func TestFindModule(t *testing.T) {
	const uses = "require " + Sleigh + " v0.0.0\n"
	for command, c := range map[string]struct {
		files map[string]string
		want  Module
	}{
		"go run .": {
			map[string]string{"go.mod": "module m\ntool m/gen\nreplace other => ../other\n", "vendor/notes.txt": ""},
			Module{Path: "m"},
		},
		"go tool aoc": {
			map[string]string{"go.mod": "module x.org/aoc/v2\ntool x.org/aoc/v2\n" + uses + "replace " + Sleigh + " => ../s\n", "vendor/modules.txt": ""},
			Module{Path: "x.org/aoc/v2", UsesSleigh: true, IsTool: true, ReplacesSleigh: true, IsVendored: true},
		},
	} {
		c.want.Dir = tree(t, c.files)
		if got, _ := FindModule(filepath.Join(c.want.Dir, "vendor")); got != c.want || got.Command() != command {
			t.Errorf("got %+v and %q, want %+v and %q", got, got.Command(), c.want, command)
		}
	}
}

func TestDayFolders(t *testing.T) {
	root := tree(t, map[string]string{
		"days/y2022/day09/a.go": "", "days/y2022/day09/b.go": "", "days/y2015/day25/a.go": "",
		"days/y2022/day01/a_test.go": "", "days/y2022/day02/_a.go": "", "days/y2022/day03/a.py": "", "days/y2022/day4/a.go": "",
	})
	if got, want := DayFolders(root), []puzzle.ID{{Year: 2015, Day: 25}, {Year: 2022, Day: 9}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDaysNeedLittleOfACloneOfSleigh(t *testing.T) {
	m := Module{Path: "m", Dir: tree(t, map[string]string{"go.mod": "module m\nreplace a => ../a\nreplace " + Sleigh + " => ../s\n"})}
	in := func(path string) string { return filepath.Join(m.Dir, path) }
	if got, want := m.Trees(), []string{m.Dir, in("../a"), in("../s")}; !slices.Equal(got, want) {
		t.Errorf("Trees() = %q, want %q", got, want)
	}
	if got, want := m.TreesOfDays(), []string{m.Dir, in("../a"), in("../s/registry"), in("../s/days/kit"), in("../s/days/internal")}; !slices.Equal(got, want) {
		t.Errorf("TreesOfDays() = %q, want %q", got, want)
	}
}

func TestSources(t *testing.T) {
	const embeds = "package p\nimport _ \"embed\"\n//go:embed table.txt all:data\nvar _ string\n"
	m := Module{Path: "m", Dir: tree(t, map[string]string{
		"go.mod": "module m\nreplace a => ../a\nreplace b => c v1.0.0\n", "main.go": embeds, "day/day.go": embeds,
	})}
	if got, want := m.Trees(), []string{m.Dir, filepath.Join(m.Dir, "../a")}; !slices.Equal(got, want) {
		t.Errorf("Trees() = %q, want %q", got, want)
	}
	for name, want := range map[string]bool{
		"go.mod": true, "day/new.go": true, "day/table.txt": true, "day/data/deep/x": true,
		"day/day_test.go": false, "day/_old.go": false, "day/notes.txt": false, "table.txt": false,
	} {
		if m.IsSource(filepath.Join(m.Dir, name)) != want {
			t.Errorf("IsSource(%q) is not %v", name, want)
		}
	}
}
