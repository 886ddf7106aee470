package exercise

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// An Answer is one student's program.
type Answer struct {
	// Name is what the table calls the answer. It is valid UTF-8, with slashes.
	Name string
	Path string
}

// systemFiles are the names, in lower case, that file managers and archivers add to a folder.
var systemFiles = []string{"__macosx", "thumbs.db", "desktop.ini"}

// FindAnswers lists the given files, and all files in and below the given folders, in alphabetical
// order within each folder. It leaves out hidden files, system files, and the exercise's own files.
// The answers in a single folder are named by their paths within it.
func FindAnswers(paths, exerciseFiles []string) ([]Answer, error) {
	var answers []Answer
	for _, root := range paths {
		files, err := filesUnder(root)
		if err != nil {
			return nil, err
		}
		for _, path := range files {
			if slices.ContainsFunc(exerciseFiles, func(own string) bool { return atomicfile.IsSameFile(own, path) }) {
				continue
			}
			name := path
			if relative, err := filepath.Rel(root, path); err == nil && len(paths) == 1 && relative != "." {
				name = relative
			}
			answers = append(answers, Answer{Name: strings.ToValidUTF8(filepath.ToSlash(name), "\uFFFD"), Path: path})
		}
	}
	if len(answers) == 0 {
		return nil, source.Errorf("found no answers in %s", strings.Join(paths, ", "))
	}
	return answers, nil
}

// filesUnder lists the files in and below a folder, or else the file itself.
func filesUnder(root string) (files []string, err error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, source.Unreadable(root, err)
	}
	if !info.IsDir() {
		return []string{root}, nil
	}

	// The trailing separator makes the walk enter a root that is a symbolic link.
	start := root + string(filepath.Separator)
	err = filepath.WalkDir(start, func(path string, entry fs.DirEntry, walkErr error) error {
		if path == start {
			return walkErr
		}
		name := strings.ToLower(entry.Name())
		isIgnored := strings.HasPrefix(name, ".") || slices.Contains(systemFiles, name)
		if isIgnored && entry.IsDir() {
			return fs.SkipDir
		}
		// A folder that cannot be listed gets a row, so that its student is not silently left out.
		if !isIgnored && (!entry.IsDir() || walkErr != nil) {
			files = append(files, path)
		}
		return nil
	})
	if err != nil {
		return nil, source.Unreadable(root, err)
	}
	return files, nil
}

// read returns the answer's text.
func (a Answer) read() (string, error) {
	place := source.Pos{File: a.Name}
	// Opening a named pipe would wait for ever.
	if info, err := os.Stat(a.Path); err == nil && !info.Mode().IsRegular() {
		return "", place.Errorf("this is not an ordinary file")
	}
	var disk source.Opener
	data, err := disk.ReadAll(a.Path, lang.MaxSize)
	if err != nil {
		return "", err
	}
	text := string(data)
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, "%PDF") || strings.HasPrefix(text, `{\rtf`) {
		return "", place.Errorf("this is not plain text; save the program as a .txt file")
	}
	return text, nil
}
