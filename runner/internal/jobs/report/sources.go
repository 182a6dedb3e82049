package report

import (
	"cmp"
	"context"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/jobs/adopt"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/term/text"
	"github.com/sleigh/sleigh/runner/internal/workspace"
)

// links finds the solvers' sources, as a reader of the page reaches them.
type links struct {
	catalogue *catalogue.Catalogue
	root      string   // the project's folder
	prefix    string   // the way to root from the top of its repository
	base      *url.URL // the address of root; nil if it has none
}

// onGitHub takes the repository from a remote's address, and leaves any login behind.
var onGitHub = text.Pattern(`(?:^|[@/])github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$`)

func (j Job) links(ctx context.Context) links {
	l := links{catalogue: j.Catalogue, root: j.Project.Dir()}
	l.prefix, _ = workspace.Git(ctx, l.root, "rev-parse", "--show-prefix") // there may be no repository
	remote, _ := workspace.Git(ctx, l.root, "remote", "get-url", "origin") // or no remote
	output, _ := filepath.Abs(j.Output)                                    // then it lies outside
	if j.Source != "" {
		l.base, _ = url.Parse(j.Source) // the flag has checked it
	} else if repository := onGitHub().FindStringSubmatch(remote); repository != nil {
		l.base = &url.URL{Scheme: "https", Host: "github.com", Path: path.Join("/", repository[1], "blob/HEAD", l.prefix)}
	} else if below, err := filepath.Rel(l.root, output); err == nil && filepath.IsLocal(below) {
		// From elsewhere, a relative link would name this machine's folders.
		l.base = &url.URL{Path: strings.Repeat("../", strings.Count(filepath.ToSlash(below), "/"))}
	}
	return l
}

// to returns the address of a file or folder, or "". What lies outside the repository has none.
func (l links) to(source string) string {
	below, err := filepath.Rel(l.root, source)
	if l.base == nil || err != nil || !filepath.IsLocal(filepath.Join(l.prefix, below)) {
		return ""
	}
	address := *l.base
	address.Path = path.Join(address.Path, filepath.ToSlash(below))
	return address.String()
}

func (l links) solver(id puzzle.ID, s catalogue.Solver) solver {
	shown := solver{Name: text.Escape(s.Name), Language: "Go", Reference: s.IsReference}
	if s.IsReference {
		shown.Link = "https://" + workspace.Sleigh + "/tree/HEAD/" + workspace.DayFolder(id)
	} else if source := l.catalogue.SourcePath(id, s.Name); source != "" {
		if shown.Link = l.to(source); s.IsProgram() {
			shown.Language = language(cmp.Or(languageAt(source), shown.Name))
		}
	}
	return shown
}

// languageAt names the language of a file, or of the sources in a folder, or returns "".
func languageAt(source string) string {
	names := []string{filepath.Base(source)}
	for _, pattern := range []string{"src/*", "*"} {
		inside, _ := fs.Glob(os.DirFS(source), pattern) // the pattern is valid
		names = append(names, inside...)
	}
	for _, name := range names {
		if title := adopt.Language(name); title != "" {
			return title
		}
	}
	return ""
}
