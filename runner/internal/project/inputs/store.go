package inputs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sleigh/sleigh/runner/internal/project/disk"
	"github.com/sleigh/sleigh/runner/internal/project/puzzle"
	"github.com/sleigh/sleigh/runner/internal/project/vault"
	"github.com/sleigh/sleigh/runner/internal/term/text"
)

// SealedSuffix follows the name of a plain input in that of its sealed copy.
const SealedSuffix = ".age"

// ErrMissing means that an input has neither a plain nor a sealed file.
var ErrMissing = errors.New("missing input")

// A Store is a folder of inputs.
type Store struct {
	Dir      string
	Examples fs.FS // embedded examples, laid out as Dir is and used after it; may be nil
	Vault    vault.Vault
}

// fileName is an input's path below the store's folder.
func fileName(id puzzle.ID, name puzzle.Name) string {
	if name == puzzle.Main {
		return fmt.Sprintf("%d/%02d.txt", id.Year, id.Day)
	}
	return fmt.Sprintf("%d/%02d.%s.txt", id.Year, id.Day, name)
}

// Path returns where an input's plain file is or would be.
func (s Store) Path(id puzzle.ID, name puzzle.Name) string {
	return filepath.Join(s.Dir, filepath.FromSlash(fileName(id, name)))
}

// Names lists a day's inputs, plain or sealed, in order.
func (s Store) Names(id puzzle.ID) []puzzle.Name {
	var names []puzzle.Name
	for i, folder := range []fs.FS{os.DirFS(s.Dir), s.Examples} {
		if folder == nil {
			continue
		}
		files, _ := fs.Glob(folder, fmt.Sprintf("%d/%02d.*", id.Year, id.Day)) // the pattern is valid
		for _, file := range files {
			file = strings.TrimSuffix(file, SealedSuffix)
			name, err := puzzle.ParseName(strings.TrimSuffix(path.Base(file)[len("09."):], ".txt"))
			if file == fileName(id, puzzle.Main) {
				name = puzzle.Main
			}
			if err == nil && file == fileName(id, name) && (i == 0 || name.IsExample()) {
				names = append(names, name)
			}
		}
	}
	return puzzle.SortNames(names)
}

// Has reports whether an input has a file, plain or sealed.
func (s Store) Has(id puzzle.ID, name puzzle.Name) bool { return slices.Contains(s.Names(id), name) }

// HasSealed reports whether an input has a sealed file.
func (s Store) HasSealed(id puzzle.ID, name puzzle.Name) bool {
	return disk.Exists(s.Path(id, name) + SealedSuffix)
}

// Hash returns an input's hash, or "" if it cannot be read.
func (s Store) Hash(id puzzle.ID, name puzzle.Name) string {
	if in, err := s.Load(id, name); err == nil {
		return in.Hash()
	}
	return ""
}

// WithHash finds a day's input by its content, leaving one out.
func (s Store) WithHash(id puzzle.ID, hash string, except puzzle.Name) (puzzle.Name, bool) {
	for _, name := range s.Names(id) {
		if name != except && hash != "" && s.Hash(id, name) == hash {
			return name, true
		}
	}
	return "", false
}

// Load reads an input from its plain file, else from its sealed one.
func (s Store) Load(id puzzle.ID, name puzzle.Name) (Input, error) {
	if in, err := s.LoadFile(s.Path(id, name)); !errors.Is(err, fs.ErrNotExist) {
		return in, err
	}
	if in, err := s.LoadSealed(id, name); !errors.Is(err, fs.ErrNotExist) {
		return in, err
	}
	if s.Examples != nil && name.IsExample() {
		if raw, err := fs.ReadFile(s.Examples, fileName(id, name)); err == nil {
			return Normalise("embedded "+fileName(id, name), raw)
		}
	}
	next := ""
	if name == puzzle.Main {
		next = "; put your input there, or download it with fetch"
	}
	return Input{}, fmt.Errorf("%w: %s%s", ErrMissing, s.Missing(id, name), next)
}

// LoadSealed reads an input from its sealed file. If there is none, the error
// is [fs.ErrNotExist].
func (s Store) LoadSealed(id puzzle.ID, name puzzle.Name) (Input, error) {
	return s.LoadFile(s.Path(id, name) + SealedSuffix)
}

// LoadFile reads an input from any file, which is sealed if its name says so.
func (s Store) LoadFile(file string) (Input, error) {
	sealed, read := strings.HasSuffix(file, SealedSuffix), ReadRaw
	if sealed {
		read = s.Decrypt
	}
	raw, err := read(file)
	if err != nil {
		return Input{}, err
	}
	in, err := Normalise(text.Path(file), raw)
	in.Sealed = sealed
	return in, err
}

// Decrypt returns the bytes that a file was sealed from.
func (s Store) Decrypt(file string) ([]byte, error) {
	raw, err := ReadRaw(file)
	if err != nil {
		return nil, err
	}
	if raw, err = s.Vault.Open(raw); err != nil {
		return nil, fmt.Errorf("%s: cannot decrypt: %w", text.Path(file), err)
	}
	return raw, nil
}

// Missing says that an input's file does not exist, and points out a file that
// looks meant for it.
func (s Store) Missing(id puzzle.ID, name puzzle.Name) string {
	file := s.Path(id, name)
	dir, base := filepath.Split(file)
	short := strings.TrimPrefix(base, "0")
	for _, slip := range []string{short, "day" + base, "day" + short, base + ".txt", strings.TrimSuffix(base, ".txt")} {
		if _, err := os.Stat(filepath.Join(dir, slip)); err == nil && slip != base {
			return fmt.Sprintf("%s does not exist (rename %s to %s)", text.Path(file), slip, base)
		}
	}
	return text.Path(file) + " does not exist"
}
