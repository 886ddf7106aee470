package manifest

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// InputFiles returns the files that a run of the project is known to read, each once: manifests,
// Mocks' sources, entries, the source files beside those, FMUs' files, and those that commands and flags name.
// The compiler and the mounted worlds report further inputs when they run.
func (p *Project) InputFiles() []string {
	paths := slices.Clone(p.manifestPaths)
	sourceFolders := map[string]bool{}
	isFMUListed := map[string]bool{}
	for _, m := range p.Modules {
		paths = append(paths, m.Source)
		paths = append(paths, m.Entry...)
		for _, word := range slices.Concat(m.Build, m.Command, m.Flags) {
			// The text of a shell command is one word, which may name several files.
			for _, part := range append(strings.Fields(word), word) {
				if path := m.Path(part); path != m.OutputFile {
					paths = append(paths, path)
				}
			}
		}
		if m.Language == FMU && !isFMUListed[m.mainEntry] {
			isFMUListed[m.mainEntry] = true
			paths = append(paths, m.FMUFiles()...)
		}
		if m.Language != None {
			sourceFolders[m.SourceFolder()] = true
		}
	}
	for folder := range sourceFolders {
		paths = append(paths, sourceFilesIn(folder)...)
	}

	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return !exists(path) })
}

// sourceFilesIn returns the source files of a folder, any of which an entry there may import.
func sourceFilesIn(folder string) []string {
	// A folder that is missing has no files to protect.
	entries, _ := os.ReadDir(folder)
	var paths []string
	for _, entry := range entries {
		if languageOfFile(entry.Name()) != None {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// FMUFiles returns all the files of the module's FMU if that is a folder, since its code may read any of them.
func (m *Module) FMUFiles() []string {
	if m.Language != FMU {
		return nil
	}
	var paths []string
	// What cannot be listed cannot be read by the FMU either. The trailing separator follows a symbolic link.
	_ = filepath.WalkDir(m.mainEntry+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, filepath.Clean(path))
		}
		return nil
	})
	return paths
}

// DeclareFiles tells files what a run of the project reads and, if it is going to, what it writes.
// It is an error if an Output would replace an input or another output.
func (p *Project) DeclareFiles(files *world.Files, writesOutputs bool) error {
	for _, path := range p.InputFiles() {
		if err := files.WillRead(path); err != nil {
			return err
		}
	}
	if !writesOutputs {
		return nil
	}
	for _, m := range p.Modules {
		if err := files.WillWrite("the Output of module "+source.Quote(m.Name), m.OutputFile); err != nil {
			return m.Pos.Errorf("%v", err)
		}
	}
	return nil
}
