package sweep

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
)

// Lock creates the output folder, and keeps a second sweep from repeating the work of the first.
func Lock(out string) (unlock func() error, err error) {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return nil, source.Errorf("--out: %v", err)
	}
	lock := flock.New(filepath.Join(out, ".lock"))
	// Some shared disks have no locks. That is no error, since a result counts only once in any case.
	if isOurs, err := lock.TryLock(); err == nil && !isOurs {
		return nil, source.Errorf("another sweep is at work in %s; --status shows how far it is", out)
	}
	return lock.Unlock, nil
}

// SetAside renames a folder's journals, and returns their new place. It returns "" if there were none.
func SetAside(out string) (string, error) {
	aside := filepath.Join(out, journalFolder+time.Now().Format("-before-20060102-150405.000"))
	err := os.Rename(filepath.Join(out, journalFolder), aside)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return aside, err
}
