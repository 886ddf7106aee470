package generate

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// The Go SDK is a Go module with Myriad's own name, which holds only the two packages that bindings need.
const goSDKModFile = "module github.com/myriad/myriad\n\ngo 1.24\n"

// sdkFolders maps folders of Myriad's source tree to their places in a project's SDK folder.
var sdkFolders = map[string]string{
	"sdk":                          ".",
	"module":                       "go/module",
	"internal/worlds/modules/wire": "go/internal/worlds/modules/wire",
}

func unpackSDKs(myriad fs.FS, project *manifest.Project) error {
	err := errors.Join(
		writeIfChanged(filepath.Join(project.SDK(), "go", "go.mod"), []byte(goSDKModFile)),
		writeIfChanged(filepath.Join(project.WorkFolder(), ".gitignore"), []byte("/sdk/\n/build/\n/.gitignore\n")),
	)
	for from, to := range sdkFolders {
		err = errors.Join(err, copyFolder(myriad, from, filepath.Join(project.SDK(), filepath.FromSlash(to))))
	}
	return err
}

// copyFolder copies a folder of Myriad's source tree to the disk, without its tests.
func copyFolder(myriad fs.FS, from, to string) error {
	return fs.WalkDir(myriad, from, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(myriad, name)
		if err != nil {
			return err
		}
		return writeIfChanged(filepath.Join(to, filepath.FromSlash(strings.TrimPrefix(name, from))), content)
	})
}
