package scaffold

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

// A Library is the copy of sleigh that a new module depends on. The module takes
// over its requirements and checksums, so it builds with nothing left to resolve.
type Library struct {
	Dir     string
	Version string // "" for a checkout

	goMod *modfile.File
	goSum []byte
}

// checkoutVersion is what a module requires where a replace line leads to a checkout.
const checkoutVersion = "v0.0.0"

// Replaced reports whether the library is a checkout, reached by a replace line.
func (l Library) Replaced() bool { return l.Version == "" }

// checkout returns the library in a folder.
func checkout(dir string) (Library, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return Library{}, err
	}
	l, name := Library{Dir: dir}, filepath.Join(dir, "go.mod")
	raw, err := os.ReadFile(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return l, err
	}
	if modfile.ModulePath(raw) != workspace.Sleigh {
		return l, fmt.Errorf("%s is not a clone of sleigh: it has no go.mod for the module %s", text.Path(dir), workspace.Sleigh)
	}
	if l.goMod, err = modfile.ParseLax(name, raw, nil); err != nil {
		return l, err
	}
	l.goSum, err = os.ReadFile(filepath.Join(dir, "go.sum"))
	return l, err
}

// IsRelease reports whether a program was built from a version of sleigh that
// others can ask for: a clean tag, or whatever the go command downloaded.
func IsRelease(m debug.Module) bool {
	tagged := semver.Build(m.Version) == "" && !module.IsPseudoVersion(m.Version)
	return m.Replace == nil && semver.IsValid(m.Version) && (tagged || m.Sum != "")
}

// release returns the library at a version, from the module cache if it is there.
func release(ctx context.Context, version string) (Library, error) {
	var got struct{ Dir, Sum, GoModSum, Error string }
	out, err := goCommand(ctx, "mod", "download", "-json", workspace.Sleigh+"@"+version).Output()
	if json.Unmarshal(out, &got) != nil || got.Dir == "" || got.Error != "" {
		return Library{}, fmt.Errorf("cannot get sleigh %s: %s", version, cmp.Or(got.Error, fmt.Sprint(err)))
	}
	l, err := checkout(got.Dir)
	sums := append(slices.Collect(strings.Lines(string(l.goSum))),
		fmt.Sprintf("%s %s %s\n", workspace.Sleigh, version, got.Sum),
		fmt.Sprintf("%s %s/go.mod %s\n", workspace.Sleigh, version, got.GoModSum))
	slices.SortStableFunc(sums, func(a, b string) int { return cmp.Compare(firstWord(a), firstWord(b)) })
	l.Version, l.goSum = version, []byte(strings.Join(sums, ""))
	return l, err
}

func firstWord(line string) string {
	word, _, _ := strings.Cut(line, " ")
	return word
}

// goModFor returns the go.mod of a module that uses the library.
func (l Library) goModFor(modulePath string) ([]byte, error) {
	f := new(modfile.File)
	err := f.AddModuleStmt(modulePath)
	if l.goMod.Go != nil {
		err = errors.Join(err, f.AddGoStmt(l.goMod.Go.Version))
	}
	err = errors.Join(err, f.AddTool(modulePath))
	requires := []*modfile.Require{{Mod: module.Version{Path: workspace.Sleigh, Version: cmp.Or(l.Version, checkoutVersion)}}}
	for _, r := range l.goMod.Require {
		requires = append(requires, &modfile.Require{Mod: r.Mod, Indirect: true})
	}
	f.SetRequireSeparateIndirect(requires)
	if l.Replaced() {
		err = errors.Join(err, f.AddReplace(workspace.Sleigh, "", filepath.ToSlash(l.Dir), ""))
	}
	f.Cleanup()
	return modfile.Format(f.Syntax), err
}

// FindLibrary takes --source, else the release that this program was built from,
// else the checkout that it runs in.
func FindLibrary(ctx context.Context, source string, built debug.Module) (Library, error) {
	if source != "" {
		library, err := checkout(source)
		if err != nil {
			err = exit.Usage.Errorf("--source: %w", err)
		}
		return library, err
	}
	why := errors.New("this program is not a release of sleigh that a module could depend on")
	if IsRelease(built) {
		var library Library
		if library, why = release(ctx, built.Version); why == nil {
			return library, nil
		}
	}
	if here, _ := workspace.FindModule("."); here.Path == workspace.Sleigh {
		return checkout(here.Dir)
	}
	return Library{}, exit.Usage.Errorf("%w\nrun init in a clone of sleigh, or name one with --source DIR", why)
}
