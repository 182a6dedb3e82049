package catalogue

import (
	"path/filepath"
	"slices"

	"github.com/sleigh/sleigh/runner/internal/project/disk"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/program"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

// Trees returns the folders that hold the sources of what the catalogue builds or runs for some days.
func (c *Catalogue) Trees(ids []puzzle.ID) (trees []string) {
	if m, built := c.own.(*moduleDays); built {
		trees = m.module.TreesOfDays()
	}
	if len(c.project.Programs) > 0 {
		trees = append(trees, c.project.Dir())
	}
	for _, p := range c.programsOf(ids) {
		trees = append(trees, p.Trees()...)
	}
	return trees
}

func (c *Catalogue) programsOf(ids []puzzle.ID) []program.Day {
	return slices.DeleteFunc(slices.Clone(c.programs), func(p program.Day) bool { return !slices.Contains(ids, p.ID) })
}

// IsSource reports whether a file in one of the trees is sure to matter to some days' solvers.
func (c *Catalogue) IsSource(file string, ids []puzzle.ID) bool {
	m, built := c.own.(*moduleDays)
	return built && m.module.IsSource(file) || slices.ContainsFunc(c.programsOf(ids), func(p program.Day) bool { return p.Owns(file) })
}

// HasPrograms reports whether any file in the trees may matter to some days, or become a day: only
// a program's own tools know what it is made of.
func (c *Catalogue) HasPrograms(ids []puzzle.ID) bool {
	_, built := c.own.(*moduleDays)
	return len(c.programsOf(ids)) > 0 || !built && len(c.project.Programs) > 0
}

// SourcePath returns the file or folder that holds one of a day's solvers, or "" if the project has none.
func (c *Catalogue) SourcePath(id puzzle.ID, variant string) string {
	for _, p := range c.programsOf([]puzzle.ID{id}) {
		if files := slices.Concat(p.Files(1), p.Files(2)); p.Name == variant && len(files) > 0 {
			return filepath.Join(p.Root, files[0])
		}
	}
	if folder := filepath.Join(c.module.Dir, workspace.DayFolder(id)); c.module.Dir != "" && variant != Reference && disk.Exists(folder) {
		return folder
	}
	return ""
}
