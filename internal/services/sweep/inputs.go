package sweep

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/input/source"
)

// ownBinary is the word that stands for this program, in a command and among the inputs.
const ownBinary = "myriad"

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// glob keeps the folder's own name from being taken for a pattern.
func glob(folder, pattern string) (found []string, err error) {
	if filepath.IsAbs(pattern) {
		return filepath.Glob(pattern)
	}
	up, rest := "", filepath.ToSlash(filepath.Clean(pattern))
	for strings.HasPrefix(rest, "../") {
		up, rest = up+"../", rest[3:]
	}
	found, err = fs.Glob(os.DirFS(filepath.Join(folder, up)), rest)
	for i := range found {
		found[i] = up + found[i]
	}
	return found, err
}

// locate returns where a path of the sweep's file leads.
func (p *Plan) locate(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(p.Folder, path)
}

// program returns the file that the first word of a command names.
func (p *Plan) program(word string) (path string, err error) {
	if word == ownBinary {
		return os.Executable()
	} else if filepath.Base(word) != word {
		word = p.locate(word)
	}
	if path, err = exec.LookPath(word); err != nil {
		return "", source.Errorf("cannot run %s: %v; a command begins with myriad, or with the path of your own binary", source.Quote(word), errors.Unwrap(err))
	}
	return path, nil
}

// An input is a file that results rest on. A program is named by its word.
type input struct {
	Name      string `json:"name"`
	IsProgram bool   `json:"program,omitempty"`
}

type inputSum struct {
	input
	SHA256 string `json:"sha256"`
}

// sums are the hashes of inputs.
type sums map[input]string

func changed(what string) error {
	return source.Errorf("%s has changed since the results so far were made, and they are not to be mixed; give another --out, or --fresh to set them aside", what)
}

func (s sums) add(in inputSum) error {
	if old, isKnown := s[in.input]; isKnown && old != in.SHA256 {
		return changed(in.Name)
	}
	s[in.input] = in.SHA256
	return nil
}

// A sentry notices when an input changes. It reads one again only if its size or time is new.
type sentry struct {
	plan *Plan
	// first, if set, is told of each input when it is first seen.
	first func(inputSum) error

	mutex sync.Mutex
	sums  sums
	seen  map[input]fs.FileInfo
}

func newSentry(p *Plan, known sums) *sentry {
	return &sentry{plan: p, sums: maps.Clone(known), seen: map[input]fs.FileInfo{}}
}

func (s *sentry) check(in input) (err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	path := s.plan.locate(in.Name)
	if in.IsProgram {
		if path, err = s.plan.program(in.Name); err != nil {
			return err
		}
	}
	info, err := os.Stat(path)
	old := s.seen[in]
	switch {
	case err != nil && s.sums[in] != "":
		return changed(in.Name)
	case err != nil || !info.Mode().IsRegular():
		return nil
	case old != nil && old.Size() == info.Size() && old.ModTime().Equal(info.ModTime()):
		return nil
	}
	sum := inputSum{input: in}
	if sum.SHA256, err = hashOf(path); err != nil {
		return source.Unreadable(path, err)
	} else if err = s.sums.add(sum); err != nil {
		return err
	}
	if s.seen[in] = info; old == nil && s.first != nil {
		return s.first(sum)
	}
	return nil
}

func (s *sentry) checkAll(inputs []input) error {
	for _, in := range inputs {
		if err := s.check(in); err != nil {
			return err
		}
	}
	return nil
}

func hashOf(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

// inputsOf lists those that are known before a run starts.
func (p *Plan) inputsOf(program string) []input {
	inputs := []input{{program, true}}
	for _, name := range p.Inputs {
		inputs = append(inputs, input{Name: name})
	}
	return inputs
}

// CheckInputs refuses to go on if the program is missing, or a file has changed that the results rest on.
func (l *Ledger) CheckInputs() error {
	known := slices.SortedFunc(maps.Keys(l.sums), func(a, b input) int { return strings.Compare(a.Name, b.Name) })
	return newSentry(l.Plan, l.sums).checkAll(append(l.inputsOf(l.Words(0)[0]), known...))
}
