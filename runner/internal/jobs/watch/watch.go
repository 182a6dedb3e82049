// Package watch runs solvers again on every save, and serves the keys meanwhile.
package watch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fatih/color"

	"github.com/sleigh/sleigh/runner/internal/jobs/download"
	"github.com/sleigh/sleigh/runner/internal/jobs/submit"
	"github.com/sleigh/sleigh/runner/internal/project"
	"github.com/sleigh/sleigh/runner/internal/project/inputs"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/solve"
	"github.com/sleigh/sleigh/runner/internal/solve/catalogue"
	"github.com/sleigh/sleigh/runner/internal/solve/report"
	"github.com/sleigh/sleigh/runner/internal/solve/selection"
	"github.com/sleigh/sleigh/runner/internal/term/console"
	"github.com/sleigh/sleigh/runner/internal/term/exit"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// A Job runs a round at once, and another after each save, until it is interrupted
// or told to quit.
type Job struct {
	Open    func() (solve.Pipeline, *project.Project, error) // reads the config again, and takes the sources as they are now
	Forget  func()                                           // drops what the pipelines have built
	TempDir func() (string, error)
	Submit  func(solve.Pipeline) submit.Job // makes the job of the key s
	Supply  download.Downloader
	Format  report.Format
	Stdin   *os.File
	Console *console.Console
	Now     func() time.Time

	keyboard *console.Keyboard
	outputs  outputs
	shown    atomic.Pointer[answers] // by the last round, or nil
	ran      atomic.Bool             // the last round has come to its end
	queued   *submit.Queued          // or nil
	pipeline solve.Pipeline
	project  *project.Project
	days     []puzzle.ID // in order
	latest   puzzle.ID   // of the project's days, at the last round
}

func (w *Job) Do(ctx context.Context) error {
	// Only what no save could mend ends the watch.
	if err := w.refresh(ctx); w.pipeline.Catalogue == nil || exit.Of(err) == exit.Usage {
		return err
	}
	if err := w.check(); err != nil {
		return err
	}
	if w.pipeline.Planner.TakesMain() {
		_ = w.Supply.Missing(ctx, w.days) // the watch's one try at the site; it goes on if that fails
	}
	spill, err := w.TempDir()
	if err != nil {
		return err
	}
	events := newEvents(usesKqueue)
	defer events.close()
	watcher := newWatcher(w.scope, events)
	first := maps.Clone(watcher.reported.files)
	w.outputs.existed = func(file string) bool { _, ok := first[file]; return ok }
	w.outputs.begin(time.Now())
	w.outputs.end(time.Now())
	w.Console.Notef("Watching %s; Ctrl-C ends it.", cmp.Or(puzzle.Describe(w.days), "the sources"))
	if w.keyboard = w.Console.Keyboard(ctx, w.Stdin); w.keyboard != nil {
		defer w.keyboard.Close()
		w.Console.Notef(keyHelp)
	}
	defer w.dropQueued("the watch has ended")
	for saved := []string(nil); ; {
		w.announce(saved)
		if saved, err = w.runUntilSave(ctx, watcher, filepath.Join(spill, "printed.txt")); err != nil {
			return exit.Of(err).Err() // an interruption, which needs no message
		}
	}
}

// check leaves out variants and params, which come and go with the code.
func (w *Job) check() error {
	if slices.Contains(w.pipeline.Planner.Files, "-") {
		return exit.Usage.Errorf("--watch cannot read standard input again; give --input a file")
	}
	if len(w.days) == 0 {
		return nil
	}
	return w.pipeline.Planner.CheckInputs(w.days)
}

// refresh reads the config again, and selects among the days that there are now.
func (w *Job) refresh(ctx context.Context) error {
	p, opened, err := w.Open()
	if err != nil {
		return err
	}
	if w.gainsLaterDay(ctx, p.Selector) {
		p.Selector.CurrentDay = project.CurrentDay{}
	}
	w.pipeline, w.project = p, opened
	ids, err := p.Select(ctx, selection.Selector.OrLatest)
	if err != nil {
		return err
	}
	if ids = slices.DeleteFunc(p.InMeantYears(ids, w.Format), func(id puzzle.ID) bool { return p.Planner.Part > id.Parts() }); len(ids) == 0 {
		return exit.Usage.Errorf("nothing to run: a last day has only part 1")
	}
	if _, held := p.Selector.Current(ctx); len(ids) == 1 && !held && !slices.Equal(ids, w.days) && p.Planner.Variant != catalogue.Reference {
		if err := w.project.SetCurrentDay(ids[0], w.Now(), p.Selector.Unfiltered()); err != nil {
			w.Console.Warn(err.Error())
		}
	}
	w.days = ids
	return nil
}

// gainsLaterDay reports whether the project has a new latest day that is not yet the current one. A watch
// of no particular day moves on to that.
func (w *Job) gainsLaterDay(ctx context.Context, s selection.Selector) bool {
	have, _ := s.Have(ctx) // the selection reports an error
	before := w.latest
	if have = s.Narrowed().Select(have); len(have) > 0 {
		w.latest = have[len(have)-1]
	}
	return before != puzzle.ID{} && puzzle.Compare(w.latest, before) > 0 && s.CurrentDay.ID() != w.latest
}

// announce sets a round apart from the one before.
func (w *Job) announce(saved []string) {
	line := "── " + w.Now().Format("15:04:05")
	if len(saved) > 0 {
		line += "  " + text.Escape(text.Path(saved[0]))
	}
	if len(saved) > 1 {
		line += fmt.Sprintf(" and %d more", len(saved)-1)
	}
	fmt.Fprintf(w.Console.Err, "\n%s\n", w.Console.Err.Paint(line, color.FgCyan))
	w.Console.ForgetWarnings()
}

// runUntilSave runs a round, cut short if need be, and serves the keys. It returns
// the files whose change calls for the next round, or the status to end with.
func (w *Job) runUntilSave(ctx context.Context, watcher *watcher, spill string) ([]string, error) {
	var doing, waiting activity
	defer doing.stop()
	w.dropIfChanged()
	w.shown.Store(nil)
	w.ran.Store(false)
	if err := w.refresh(ctx); err != nil && ctx.Err() == nil {
		w.Console.Error(err)
		w.ran.Store(true)
	} else if err == nil {
		r := round{Pipeline: w.pipeline, project: w.project, format: w.Format, console: w.Console, spill: spill, shown: w.shown.Store}
		doing.start(ctx, w.Console, w.running(func(ctx context.Context) error {
			err := r.do(ctx, w.days)
			w.ran.Store(ctx.Err() == nil)
			return err
		}))
	}
	saves := make(chan []string, 1)
	defer waiting.stop()
	waiting.start(ctx, w.Console, func(ctx context.Context) error {
		saved, err := w.awaitSave(ctx, watcher)
		saves <- saved
		return err
	})
	defer w.Console.Status("")
	for search := firstSearch; ; {
		select {
		case <-w.nextTick():
			if len(saves) == 0 && w.tick(ctx, &doing) {
				return nil, nil
			}
		case saved := <-saves:
			if doing.stop(); slices.ContainsFunc(saved, func(file string) bool { return !w.reads(file) }) {
				w.Forget()
			}
			return saved, ctx.Err()
		case key := <-w.keyboard.Keys():
			switch key {
			case 's':
				w.dropIfChanged()
				w.Console.Status("")
				w.Console.Error(w.submit(ctx, &doing))
			case 'c':
				w.dropQueued("you cancelled it")
			case 'd':
				budget := search
				search = min(3*search, longestSearch)
				doing.start(ctx, w.Console, w.running(func(ctx context.Context) error { return w.diagnose(ctx, budget) }))
			case 'h':
				doing.start(ctx, w.Console, w.hint)
			case 'r':
				doing.stop()
				w.Forget()
				return nil, nil
			case 'q':
				return nil, exit.OK
			case '?':
				w.Console.Notef(keyHelp + " c cancels a queued answer.")
			}
		}
	}
}

// running notes when some work, which runs programs, begins and ends.
func (w *Job) running(work func(context.Context) error) func(context.Context) error {
	return func(ctx context.Context) error {
		w.outputs.begin(time.Now())
		defer func() { w.outputs.end(time.Now()) }()
		return work(ctx)
	}
}

// awaitSave waits for a change that is the user's doing.
func (w *Job) awaitSave(ctx context.Context, watcher *watcher) (saved []string, err error) {
	for len(saved) == 0 && err == nil {
		saved, err = watcher.wait(ctx)
		saved = slices.DeleteFunc(saved, func(file string) bool {
			changed := time.Now()
			if info, err := os.Stat(file); err == nil {
				changed = info.ModTime()
			}
			return !w.reads(file) && !w.pipeline.Catalogue.IsSource(file, w.days) && w.outputs.isOutput(file, changed)
		})
	}
	return saved, err
}

// mayBeSource reports whether a file may be part of a watched solver.
func (w *Job) mayBeSource(file string) bool {
	isInput := strings.HasPrefix(file, w.project.Store.Dir+string(filepath.Separator)) && w.project.Store.Dir != w.project.Dir()
	return w.pipeline.Catalogue.IsSource(file, w.days) || w.pipeline.Catalogue.HasPrograms(w.days) && !isInput
}

func (w *Job) scope() scope {
	scope := scope{Trees: w.pipeline.Catalogue.Trees(w.days), Files: w.namedFiles()}
	scope.Matters = func(file string) bool { return w.reads(file) || w.mayBeSource(file) }
	for _, id := range w.days {
		scope.Trees = append(scope.Trees, filepath.Dir(w.mainInput(id)))
	}
	return scope
}

func (w *Job) mainInput(id puzzle.ID) string {
	return w.project.Store.Path(id, puzzle.Main)
}

// namedFiles are the config and each --input.
func (w *Job) namedFiles() []string {
	files := []string{w.project.ConfigPath}
	for _, file := range w.pipeline.Planner.Files {
		if path, err := filepath.Abs(file); err == nil {
			files = append(files, path)
		}
	}
	return files
}

// reads reports whether a file is the config, or an input of a watched day.
func (w *Job) reads(file string) bool {
	isText := strings.HasSuffix(strings.TrimSuffix(file, inputs.SealedSuffix), ".txt")
	return slices.Contains(w.namedFiles(), file) || isText && slices.ContainsFunc(w.days, func(id puzzle.ID) bool {
		return strings.HasPrefix(file, strings.TrimSuffix(w.mainInput(id), "txt"))
	})
}
