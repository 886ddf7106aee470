package fmu

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on an archive.
const (
	// MaxSize limits all its files together when they are unpacked, in bytes.
	MaxSize = 4 << 30
	// MaxFiles limits its files and folders.
	MaxFiles = 100_000
)

// contents is the files of an FMU.
type contents struct {
	fs.FS
	// archive is nil for an FMU that is a folder.
	archive *zip.ReadCloser
}

// open opens an FMU's archive or folder. It refuses an archive that is unsafe to unpack.
func open(location string) (*contents, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, source.Unreadable(location, err)
	}
	if info.IsDir() {
		return &contents{FS: os.DirFS(location)}, nil
	}

	archive, err := zip.OpenReader(location)
	if err != nil {
		return nil, source.Pos{File: location}.Errorf("an FMU is a ZIP archive, and this cannot be read as one: %v", err)
	}
	c := &contents{FS: archive, archive: archive}
	if err := checkEntries(archive.File); err != nil {
		c.close()
		return nil, source.Pos{File: location}.Errorf("%v", err)
	}
	return c, nil
}

func (c *contents) close() {
	if c.archive != nil {
		// The file was only read, so closing it loses nothing.
		_ = c.archive.Close()
	}
}

// localPath returns an entry's name as a path of this system. Some exporters write backslashes.
func localPath(entry *zip.File) string {
	return filepath.FromSlash(strings.ReplaceAll(entry.Name, `\`, "/"))
}

// checkEntries checks the paths and the stated sizes. The ZIP reader fails on an entry that is longer than it states.
func checkEntries(entries []*zip.File) error {
	if len(entries) > MaxFiles {
		return fmt.Errorf("it has more files than the limit of %d", MaxFiles)
	}
	room := uint64(MaxSize)
	for _, entry := range entries {
		if !filepath.IsLocal(localPath(entry)) {
			return fmt.Errorf("its file %s would be unpacked outside its folder", source.Quote(entry.Name))
		}
		if entry.Method != zip.Store && entry.Method != zip.Deflate {
			return fmt.Errorf("its file %s is not compressed with Deflate, as FMI requires; pack it again",
				source.Quote(entry.Name))
		}
		if entry.UncompressedSize64 > room {
			return fmt.Errorf("it unpacks to more than the limit of %d GiB", MaxSize>>30)
		}
		room -= entry.UncompressedSize64
	}
	return nil
}

// Unpack returns a folder that holds the files of the FMU at location. An archive is unpacked under
// cache, unless that has been done before. The folder is named by the archive's hash, so it is never stale.
func Unpack(ctx context.Context, location, cache string) (string, error) {
	c, err := open(location)
	if err != nil {
		return "", err
	}
	defer c.close()
	if c.archive == nil {
		return location, nil
	}

	hash, err := hashFile(location)
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "fmu-"+hash)
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}

	scratch, err := os.MkdirTemp(cache, "scratch")
	if err != nil {
		return "", err
	}
	// After the rename there is nothing left to remove.
	defer func() { _ = os.RemoveAll(scratch) }()
	for _, entry := range c.archive.File {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		if err := unpackEntry(entry, scratch); err != nil {
			return "", source.Pos{File: location}.Errorf("cannot unpack %s: %v", source.Quote(entry.Name), err)
		}
	}
	return folder, os.Rename(scratch, folder)
}

func hashFile(path string) (string, error) {
	const hashBytes = 12
	file, err := source.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)[:hashBytes]), err
}

// unpackEntry writes one entry under folder. A symbolic link becomes a plain file, so none can lead outside.
func unpackEntry(entry *zip.File, folder string) error {
	name := localPath(entry)
	target := filepath.Join(folder, name)
	if strings.HasSuffix(name, string(filepath.Separator)) {
		return os.MkdirAll(target, 0o777)
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return err
	}

	in, err := entry.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	// Some FMUs start a program from their resources, so the execute bits are kept.
	out, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666|entry.Mode()&0o111)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}
