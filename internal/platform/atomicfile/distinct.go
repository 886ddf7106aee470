package atomicfile

import (
	"os"
	"path/filepath"

	"github.com/myriad/myriad/internal/input/source"
)

// IsSameFile reports whether writing to one path would replace what is, or will be, at the other.
func IsSameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err == nil {
		second, err := os.Stat(b)
		return err == nil && first.Mode().IsRegular() && os.SameFile(first, second)
	}
	first, firstErr := os.Stat(filepath.Dir(a))
	second, secondErr := os.Stat(filepath.Dir(b))
	return firstErr == nil && secondErr == nil && os.SameFile(first, second) && filepath.Base(a) == filepath.Base(b)
}

// Distinct refuses to write two things to one file, or one over an input.
func Distinct(paths ...string) error {
	for i, path := range paths {
		for _, other := range paths[:i] {
			if path != "" && other != "" && IsSameFile(path, other) {
				return source.Errorf("%s is named twice, and one use would destroy the other", path)
			}
		}
	}
	return nil
}
