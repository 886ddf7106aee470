package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// A file is one file of a package. Its name is relative, and has slashes.
type file struct {
	name    string
	content []byte
	mode    fs.FileMode
}

// fileTime is the time of every file, so that a build is reproducible.
var fileTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// tarOf returns a .tar.gz archive with the files in a folder, whose name ends in a slash.
func tarOf(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	w := tar.NewWriter(compressor)
	for _, f := range files {
		header := tar.Header{Name: folder + f.name, Size: int64(len(f.content)), Mode: int64(f.mode), ModTime: fileTime}
		if err := w.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressor.Close())
	return out.Bytes(), err
}

// zipOf is like tarOf, for a .zip archive.
func zipOf(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: fileTime})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
