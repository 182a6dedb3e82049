package jobs

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
	"github.com/sleigh/sleigh/runner/internal/workspace"
	"github.com/sleigh/sleigh/runner/internal/workspace/scaffold"
)

// Init makes a module of the user's own.
type Init struct {
	Folder  string
	Module  string // its path; "" for one made from the folder's name
	Source  string // a clone of sleigh to depend on, or ""
	Console *console.Console
}

func (i Init) Do(ctx context.Context) error {
	dir, err := filepath.Abs(i.Folder)
	if err != nil {
		return err
	}
	modulePath := cmp.Or(i.Module, scaffold.DefaultPath(dir))
	if err := scaffold.CheckPath(ctx, modulePath); err != nil {
		return exit.Usage.Errorf("--module: %w", err)
	}
	library, err := scaffold.FindLibrary(ctx, i.Source, workspace.RunningSleigh())
	if err != nil {
		return err
	}
	workflow := scaffold.PlaceWorkflow(ctx, dir, "ci")
	m, err := scaffold.Init(dir, modulePath, library, workflow)
	if err != nil {
		return err
	}
	i.Console.Notef("Made the module %s in %s. Start a day:\n", m.Path, i.Folder)
	if text.Path(dir) != "." {
		i.Console.Notef("  cd %s", text.ShellWord(i.Folder))
	}
	if workspace.OutsideGoWork(ctx, dir) {
		i.Console.Notef("  go work use .") // "go tool" refuses such a module
	}
	i.Console.Notef("  %[1]s login\n  %[1]s new --year 2024 --day 1\n  %[1]s run --watch", m.Command())
	if workflow.Folder != "" {
		i.Console.Notef("\nIt is part of a git repository, so its workflow is at the root, where GitHub looks: %s", text.Path(workflow.Path))
	}
	if library.Replaced() {
		i.Console.Notef("\nIt uses the clone of sleigh in %s, which CI and other machines lack.\nFor those, run \"go mod vendor\" and commit vendor/.", library.Dir)
	}
	return nil
}
