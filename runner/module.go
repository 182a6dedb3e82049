package runner

import (
	"path/filepath"

	"github.com/sleigh/sleigh/runner/internal/exit"
	"github.com/sleigh/sleigh/runner/internal/project"
)

// module returns the Go module that holds the project's days.
func (s *session) module() (project.Module, error) {
	for _, dir := range []string{filepath.Dir(s.project.ConfigPath), "."} {
		if m, ok := project.FindModule(dir); ok && (m.UsesSleigh || m.Path == project.Sleigh) {
			return m, nil
		}
	}
	return project.Module{}, exit.Usage.Errorf("this is not a Go module that uses sleigh; go to one, or start one with: %s init DIR", s.command())
}

// commandFor returns what the user types to run a module's days, for hints.
func (a *app) commandFor(m project.Module) string {
	if m.Running() {
		return a.command()
	}
	return m.Command()
}
