package build

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/gofrs/flock"
)

// CacheVariable names the environment variable that moves the cache.
const CacheVariable = "MYRIAD_CACHE"

// cacheLifetime is how long an entry is kept after its last use.
const cacheLifetime = 30 * 24 * time.Hour

// cacheEntry matches the names that builds give to files, so that trimming removes nothing else.
var cacheEntry = regexp.MustCompile(`^(runtime|object|program)-[0-9a-f]{32}\b|^stage-\d+$`)

// openCache returns the folder of the cache, which it creates if need be.
func openCache() (string, error) {
	root := os.Getenv(CacheVariable)
	if root == "" {
		userCache, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("there is no folder for builds: %w; name one in %s", err, CacheVariable)
		}
		root = filepath.Join(userCache, "myriad")
	}
	dir, err := filepath.Abs(filepath.Join(root, "blockcodes"))
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err != nil {
		return "", fmt.Errorf("cannot make the folder for builds: %w; name another in %s", err, CacheVariable)
	}
	return dir, nil
}

// hashOf returns the name of a list of texts.
func hashOf(texts ...string) string {
	hash := sha256.New()
	for _, text := range texts {
		fmt.Fprintf(hash, "%d:%s", len(text), text)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// isCached reports whether an entry exists, and marks it as used.
func isCached(path string) bool {
	// A cache that cannot be written to is still good for reading.
	_ = os.Chtimes(path, time.Time{}, time.Now()) //nolint:forbidigo // the date of a file is no part of a run
	return exists(path)
}

// lockEntry waits until no other process is building with an entry.
func lockEntry(path string) (unlock func(), err error) {
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, fmt.Errorf("cannot lock the folder for builds: %w; name another in %s", err, CacheVariable)
	}
	isCached(lock.Path())
	return func() { _ = lock.Close() }, nil
}

// trimCache removes the entries that have not been used for long. It only saves space, and so ignores errors.
func trimCache(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !cacheEntry.MatchString(entry.Name()) {
			continue
		}
		if time.Since(info.ModTime()) > cacheLifetime { //nolint:forbidigo // the date of a file is no part of a run
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		}
	}
}
