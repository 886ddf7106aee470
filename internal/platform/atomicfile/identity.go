package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
)

// An Identity says which file a path names, whatever its spelling and whatever links lead there.
// A file that does not exist yet is known by its folder and its name.
type Identity struct {
	// info describes the file, or else its folder. It is nil for a pipe or a device, which writing
	// does not replace, and for a path whose folder is missing.
	info fs.FileInfo
	// name is empty if the file exists.
	name string
}

// Identify returns the identity of the file at a path, as it is now.
func Identify(path string) Identity {
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return Identity{}
		}
		return Identity{info: info}
	}
	folder, err := os.Stat(filepath.Dir(path))
	if err != nil {
		return Identity{}
	}
	return Identity{info: folder, name: filepath.Base(path)}
}

// Is reports whether writing to one of two files would replace the other.
func (id Identity) Is(other Identity) bool {
	return id.info != nil && other.info != nil && id.name == other.name && os.SameFile(id.info, other.info)
}

// IsSameFile reports whether writing to one path would replace what is, or will be, at the other.
func IsSameFile(a, b string) bool { return Identify(a).Is(Identify(b)) }
