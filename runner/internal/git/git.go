// Package git asks git what it makes of a file.
package git

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
)

// A View is how git treats a file.
type View int

// The views.
const (
	Nothing View = iota // the file is in no repository, or there is no git
	Ignores
	Tracks // it is tracked, or "git add" would take it
)

// Sees returns git's view of a file.
func Sees(ctx context.Context, path string) View {
	cmd := exec.CommandContext(ctx, "git", "check-ignore", "--quiet", "--", filepath.Base(path))
	cmd.Dir = filepath.Dir(path)
	err := cmd.Run()
	if err == nil {
		return Ignores
	}
	if exited, ok := errors.AsType[*exec.ExitError](err); ok && exited.ExitCode() == 1 {
		return Tracks
	}
	return Nothing
}
