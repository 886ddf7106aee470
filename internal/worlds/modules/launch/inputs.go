package launch

import (
	"path/filepath"
	"slices"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// noteSources tells a sweep which of the user's files went into a module, beyond its entry: those
// that its compiler read, and all of an FMU that is a folder.
//
// The bindings and the SDKs are left out, since they change with Myriad's release, and so are the
// system's libraries, which differ across a cluster. A module with a Build is left out as well,
// because that may make some of these files anew for each run.
func (s *Session) noteSources(m *manifest.Module, compiled, bindings []string) {
	if m.Build != nil {
		return
	}
	for _, path := range m.FMUFiles() {
		source.NoteInput(path)
	}
	for _, path := range compiled {
		isBinding := slices.ContainsFunc(bindings, func(binding string) bool { return pathWithin(binding, path) != "" })
		if isBinding || pathWithin(s.project.WorkFolder(), path) != "" {
			continue
		}
		for _, folder := range []string{s.project.Folder, m.Folder()} {
			if relative := pathWithin(folder, path); relative != "" {
				// This keeps a relative path relative, so that the sweep's folder can be moved.
				source.NoteInput(filepath.Join(folder, relative))
				break
			}
		}
	}
}

// pathWithin returns an absolute path as seen from a folder, or "" if it lies outside that.
func pathWithin(folder, path string) string {
	// If the working folder is gone, Rel fails too.
	folder, _ = filepath.Abs(folder)
	relative, err := filepath.Rel(folder, path)
	if err != nil || !filepath.IsLocal(relative) {
		return ""
	}
	return relative
}
