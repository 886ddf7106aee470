package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
)

// An Identity says which file a path names, whatever its spelling and whatever links lead there.
// The zero value stands for a pipe, a device or a folder, none of which writing replaces.
type Identity struct {
	// resolved is the absolute path without symbolic links. It stays the same when the file or its
	// folders are created later.
	resolved string
	// info also finds hard links. It is nil if the file does not exist yet.
	info fs.FileInfo
}

// Identify returns the identity of the file at a path.
func Identify(path string) Identity {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return Identity{}
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return Identity{resolved: resolve(path), info: info}
}

// resolve follows the symbolic links in as much of a path as exists.
func resolve(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	folder := filepath.Dir(path)
	if folder == path {
		return path
	}
	return filepath.Join(resolve(folder), filepath.Base(path))
}

// Is reports whether writing to one of two files would replace the other.
func (id Identity) Is(other Identity) bool {
	if id.info != nil && other.info != nil {
		return os.SameFile(id.info, other.info)
	}
	return id.resolved != "" && id.resolved == other.resolved
}

// IsSameFile reports whether writing to one path would replace what is, or will be, at the other.
func IsSameFile(a, b string) bool { return Identify(a).Is(Identify(b)) }
