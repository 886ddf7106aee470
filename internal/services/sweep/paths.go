package sweep

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/chart"
)

// ownBinary is the word that stands for this program, in a command and among the inputs.
const ownBinary = "myriad"

// resolve returns the absolute form of a path in the sweep's file.
func (p *Plan) resolve(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(p.Folder, path)
}

// filesAmong returns those of some words that name a regular file.
func (p *Plan) filesAmong(words []string) []string {
	var files []string
	for _, word := range words {
		if info, err := os.Stat(p.resolve(word)); err == nil && info.Mode().IsRegular() {
			files = append(files, word)
		}
	}
	return files
}

// programPath returns the file that the first word of a command names.
func (p *Plan) programPath(word string) (string, error) {
	if word == ownBinary {
		return os.Executable()
	}
	if filepath.Base(word) != word {
		word = p.resolve(word)
	}
	path, err := exec.LookPath(word)
	if err != nil {
		return "", source.Errorf("cannot run %s: %v; a command begins with myriad, or with the path of your own binary",
			source.Quote(word), errors.Unwrap(err))
	}
	return path, nil
}

// glob matches a pattern from a folder. The folder's own name is never taken for a pattern.
func glob(folder, pattern string) ([]string, error) {
	if filepath.IsAbs(pattern) {
		return filepath.Glob(pattern)
	}
	// A file system of package fs cannot go above its root, so the root goes up instead.
	up := ""
	rest := filepath.ToSlash(filepath.Clean(pattern))
	for strings.HasPrefix(rest, "../") {
		up += "../"
		rest = strings.TrimPrefix(rest, "../")
	}
	found, err := fs.Glob(os.DirFS(filepath.Join(folder, up)), rest)
	for i := range found {
		found[i] = up + found[i]
	}
	return found, err
}

// outputPaths returns the files that Collect writes into a folder, with the given plots.
func outputPaths(out string, plots []Plot) []string {
	paths := []string{filepath.Join(out, ResultsFile), filepath.Join(out, SummaryFile), filepath.Join(out, ReportFile)}
	for _, plot := range plots {
		for _, format := range chart.Formats {
			paths = append(paths, filepath.Join(out, plot.Name+"."+format))
		}
	}
	return paths
}

// checkOutputs returns an error if one of the outputs is an input, or the sweep's own file.
func (p *Plan) checkOutputs(outputs []string, inputs ...input) error {
	files := world.NewFiles(nil, false)
	errs := []error{files.WillRead(p.Path)}
	for _, in := range inputs {
		errs = append(errs, files.WillRead(p.resolve(in.Name)))
	}
	for _, path := range outputs {
		errs = append(errs, files.WillWrite("--out", path))
	}
	return cmp.Or(errs...)
}
