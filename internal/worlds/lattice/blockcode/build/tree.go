package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
)

// A tree says which files there are: those on the disk, or those that a recording holds.
// A recording holds just the files that were used, and so each search ends as it did on the disk.
type tree struct {
	// recorded lists the recording's files. It is nil for the disk.
	recorded []string
}

func recordedTree(files *world.Files) tree {
	t := tree{recorded: []string{}}
	for _, f := range files.All() {
		t.recorded = append(t.recorded, filepath.Clean(filepath.FromSlash(f.Path)))
	}
	return t
}

func (t tree) isFile(path string) bool {
	if t.recorded != nil {
		return slices.Contains(t.recorded, path)
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// findInAnyCase returns the file whose path differs from a clean one only in letter case, or "".
func (t tree) findInAnyCase(path string) string {
	if t.isFile(path) {
		return path
	}
	if t.recorded != nil {
		i := slices.IndexFunc(t.recorded, func(other string) bool { return strings.EqualFold(other, path) })
		if i < 0 {
			return ""
		}
		return t.recorded[i]
	}
	if spelt := spellAsOnDisk(path); t.isFile(spelt) {
		return spelt
	}
	return ""
}

// spellAsOnDisk corrects the letter case of each part of a path, as far as the parts exist.
func spellAsOnDisk(path string) string {
	dir := filepath.Dir(path)
	if exists(path) || dir == path {
		return path
	}
	dir = spellAsOnDisk(dir)
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no match
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), filepath.Base(path)) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return path
}

// sourcesUnder returns the C++ sources in a folder and below it, in order of path.
func (t tree) sourcesUnder(dir string) []string {
	paths := slices.Clone(t.recorded)
	if t.recorded == nil {
		paths = filesUnder(dir)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		relative, err := filepath.Rel(dir, path)
		return err != nil || !filepath.IsLocal(relative) || !IsSource(path)
	})
	slices.Sort(paths)
	return paths
}

// filesUnder leaves out hidden files, and the folders in which other build tools keep sources of their own.
func filesUnder(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has no sources
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."), entry.Name() == "CMakeFiles":
		case entry.IsDir():
			paths = append(paths, filesUnder(path)...)
		default:
			paths = append(paths, path)
		}
	}
	return paths
}

// IsSource reports whether a path has the ending of a C++ source.
func IsSource(path string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx"}, strings.ToLower(filepath.Ext(path)))
}
