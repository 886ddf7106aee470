// Package corpustest finds the corpus for tests. The corpus holds other people's real files, with
// the values that the original systems give for them. It is not ours to ship, so it lies beside
// the repository, in ../shared/corpus, and a test that needs it is skipped where it is absent.
package corpustest

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns the absolute path of a file or folder of the corpus, given with slashes.
// It skips the test if there is no corpus, and fails it if the corpus lacks the file.
// Call it before the test changes its working folder.
func Path(t testing.TB, name string) string {
	t.Helper()
	corpus := filepath.Join(repositoryRoot(t), "..", "shared", "corpus")
	if _, err := os.Stat(corpus); err != nil {
		t.Skipf("it needs ../shared/corpus/%s, and there is no corpus beside the repository", name)
	}
	path := filepath.Join(corpus, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		t.Fatal(err)
	}
	return path
}

// repositoryRoot returns the nearest folder, from the working folder upwards, that has a go.mod.
func repositoryRoot(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		parent := filepath.Dir(folder)
		if parent == folder {
			t.Fatal("the working folder is outside the repository")
		}
		folder = parent
	}
}
