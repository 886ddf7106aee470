package exercise

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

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

var (
	// systemFiles are the names, in lower case, that file managers and archivers add to a folder.
	systemFiles       = []string{"__macosx", "thumbs.db", "desktop.ini"}
	archiveExtensions = []string{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz"}
)

// FindAnswers lists the given files, and all files in and below the given folders, in alphabetical
// order within each folder. It leaves out hidden and temporary files, the exercise's own files, and
// earlier tables of marks. The answers in a single folder are named by their paths within it.
func FindAnswers(paths, exerciseFiles []string) ([]Answer, error) {
	var answers []Answer
	for _, root := range paths {
		files, err := filesUnder(root)
		if err != nil {
			return nil, err
		}
		for _, path := range files {
			isSame := func(other string) bool { return atomicfile.IsSameFile(other, path) }
			if slices.ContainsFunc(exerciseFiles, isSame) || isTableOfMarks(path) {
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
func filesUnder(root string) ([]string, error) {
	info, err := os.Stat(root)
	if err != nil {
		return nil, source.Unreadable(root, err)
	}
	if !info.IsDir() {
		return []string{root}, nil
	}
	files, err := filesInFolder(root)
	if err != nil {
		return nil, source.Unreadable(root, err)
	}
	return files, nil
}

// filesInFolder lists the files in and below a folder. A subfolder that is empty or cannot be read
// is listed itself, so that its student is not silently left out.
func filesInFolder(folder string) (files []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int {
		return strings.Compare(sortKey(a.Name()), sortKey(b.Name()))
	})
	for _, entry := range entries {
		if isIgnored(entry.Name()) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		var inside []string
		if entry.IsDir() {
			// If this fails, so does reading the subfolder as an answer, which reports the cause.
			inside, _ = filesInFolder(path)
		}
		if len(inside) == 0 {
			files = append(files, path)
		}
		files = append(files, inside...)
	}
	return files, nil
}

// sortKey drops a name's capitals and accents, so that Émile comes before Zoe, as in a class list.
func sortKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}

// isIgnored reports whether a name is that of a hidden file, a system file, Word's lock file or an editor's backup.
func isIgnored(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		slices.Contains(systemFiles, strings.ToLower(name))
}

// isTableOfMarks reports whether a file begins as those of WriteCSV do.
func isTableOfMarks(path string) bool {
	if checkIsFile(path) != nil {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()

	header := strings.Join(firstColumns, ",")
	start, err := io.ReadAll(io.LimitReader(source.Decode(file), int64(len(header))))
	return err == nil && string(start) == header
}

// checkIsFile returns an error unless a path leads to an ordinary file. Opening a named pipe would wait for ever.
func checkIsFile(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return source.Unreadable(path, err)
	case info.Mode().IsRegular():
		return nil
	case !info.IsDir():
		return source.Errorf("this is not an ordinary file")
	}
	files, err := filesInFolder(path)
	switch {
	case err != nil:
		return source.Unreadable(path, err)
	case len(files) == 0:
		return source.Errorf("the folder holds no answer")
	default:
		return source.Errorf("this is a link to a folder; name that folder too")
	}
}

// fileName is what the answer's errors call it. The table has the folders in another column.
func (a Answer) fileName() string { return filepath.Base(a.Name) }

// read returns the answer's text.
func (a Answer) read() (string, error) {
	text, err := readText(a.Path)
	if inputErr, isInputError := errors.AsType[*source.Error](err); isInputError {
		inputErr.Pos.File = a.fileName()
	}
	return text, err
}

func readText(path string) (string, error) {
	if err := checkIsFile(path); err != nil {
		return "", err
	}
	if slices.Contains(archiveExtensions, strings.ToLower(filepath.Ext(path))) {
		return "", source.Errorf("this is an archive; unpack it, and mark the files that it holds")
	}
	var disk source.Opener
	data, err := disk.ReadAll(path, lang.MaxSize)
	return string(data), err
}
