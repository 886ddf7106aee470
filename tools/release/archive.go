package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/myriad/myriad/internal/project/version"
)

type file struct {
	name    string
	content []byte
	mode    fs.FileMode
}

// stamp is the time of every file, so that one commit always gives the same archives.
var stamp = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func tarOf(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	packer := gzip.NewWriter(&out)
	w := tar.NewWriter(packer)
	for _, f := range files {
		if err := w.WriteHeader(&tar.Header{Name: folder + f.name, Size: int64(len(f.content)), Mode: int64(f.mode), ModTime: stamp}); err != nil {
			return nil, err
		}
		_, _ = w.Write(f.content) // Close reports it
	}
	err := errors.Join(w.Close(), packer.Close())
	return out.Bytes(), err
}

func zipOf(folder string, files []file) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, f := range files {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: stamp})
		if err == nil {
			_, err = entry.Write(f.content)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}

const control = `Package: myriad
Version: %s
Architecture: %s
Maintainer: The Myriad project
Section: science
Priority: optional
Suggests: ffmpeg, golang-go
Description: one deterministic simulator for many robots
 Lattice modular robots, RoboCup Small Size soccer, swarms, and modules in
 five languages. Any run can be recorded, rewound and repeated.
`

// debPlaces are those of the files that do not go with the manual.
var debPlaces = map[string]string{
	"DEBIAN/control": "DEBIAN/control", "myriad": "usr/bin/myriad", "completions/myriad.bash": "usr/share/bash-completion/completions/myriad",
	"completions/myriad.zsh": "usr/share/zsh/vendor-completions/_myriad", "completions/myriad.fish": "usr/share/fish/vendor_completions.d/myriad.fish",
}

func debOf(architecture string, files []file, scratch string) ([]byte, error) {
	root := filepath.Join(scratch, "deb-"+architecture)
	for _, f := range append([]file{{"DEBIAN/control", fmt.Appendf(nil, control, version.Number, architecture), 0o644}}, files...) {
		path := filepath.Join(root, cmp.Or(debPlaces[f.name], "usr/share/doc/myriad/"+f.name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, f.content, f.mode)); err != nil {
			return nil, err
		}
	}
	if _, err := run([]string{fmt.Sprint("SOURCE_DATE_EPOCH=", stamp.Unix())}, "dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", root, root+".deb"); err != nil {
		return nil, err
	}
	return os.ReadFile(root + ".deb")
}
