package manifest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

var isManifest = regexp.MustCompile(`(?i)^mod_.*\.ya?ml$`).MatchString

// Options holds what Load needs apart from the folder.
type Options struct {
	// Worlds lists the worlds that a manifest can mount, by name.
	Worlds map[string]*world.Bus
	// Predefined modules join those of the folder. They are made with Define.
	Predefined []*Module
	Warn       func(error)
}

// Load reads every manifest under a folder, and reports all their faults at once.
// With an empty folder name, the project has only the predefined modules.
func Load(folder string, options Options) (*Project, error) {
	r := newReader(options.Worlds)
	modules, err := r.readFolder(folder, nil)
	if err != nil {
		return nil, err
	}
	// A type that nothing uses is checked too.
	for _, t := range r.types {
		r.recordOf(t)
	}
	project := &Project{
		Folder:        folder,
		Modules:       slices.Concat(options.Predefined, modules),
		manifestPaths: r.manifestPaths,
	}

	// If modules are missing, linking would only add false reports about their topics.
	if !r.isIncomplete {
		r.link(project)
	}
	if err := errors.Join(r.unreadable, r.reportFaults(options.Warn)); err != nil {
		return nil, err
	}
	return project, nil
}

// Define returns a module that is part of Myriad, from the text of its manifest. It panics on a mistake.
func Define(name, text string) *Module {
	root, err := yamlfile.Parse(text, name)
	if err != nil {
		panic(err)
	}
	r := newReader(nil)
	r.isPredefined = true
	modules := r.readManifest(root, nil)
	if err := r.Faults.Report(nil); err != nil {
		panic(err)
	}
	return modules[0]
}

// findManifests returns the paths of the manifests under a folder. It skips subfolders that it cannot read.
func findManifests(folder string) ([]string, error) {
	if folder == "" {
		return nil, nil
	}
	var paths []string
	visit := func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		isRoot := path == filepath.Clean(folder)
		switch {
		case err != nil && isRoot:
			return source.Unreadable(folder, err)
		case err != nil:
		case entry.IsDir() && !isRoot && isToolFolder(path):
			return fs.SkipDir
		case !entry.IsDir() && isManifest(entry.Name()):
			paths = append(paths, path)
		}
		if len(paths) > MaxModules {
			return source.Pos{File: folder}.Errorf("more manifests than the limit of %d", MaxModules)
		}
		return nil
	}

	// The trailing separator makes the walk follow a folder that is a symbolic link.
	if err := filepath.WalkDir(folder+string(filepath.Separator), visit); err != nil {
		return nil, err
	}
	if paths == nil {
		const hint = "myriad new --modules NAME starts a project"
		return nil, source.Pos{File: folder}.Errorf("found no mod_*.yaml here or below; %s", hint)
	}
	return paths, nil
}

// isToolFolder reports whether a folder is hidden, a virtualenv, or a cache such as Cargo's.
func isToolFolder(path string) bool {
	name := filepath.Base(path)
	if strings.HasPrefix(name, ".") || name == "node_modules" {
		return true
	}
	return exists(filepath.Join(path, "pyvenv.cfg")) || exists(filepath.Join(path, "CACHEDIR.TAG"))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
