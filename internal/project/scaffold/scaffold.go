// Package scaffold writes a new project: a Go module with a lattice program, its tests,
// and the copy of Myriad that it builds against; or modules for the bus.
package scaffold

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"text/template"
)

// copyDir holds a project's copy of Myriad. Go's ./... passes over a name that begins with a dot.
const copyDir = ".myriad"

// Each template is named after its file, with "dot" for a leading dot, which embedding would skip.
//
//go:embed template
var templates embed.FS

//go:embed modules
var modules embed.FS

type file struct {
	path    string // with slashes, from the project's folder
	content []byte
}

// Create writes a project into dir, which must be new or empty. myriad is Myriad's own module.
func Create(dir string, myriad fs.FS) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files, err := plan(programName(filepath.Base(absolute)), myriad)
	if err != nil {
		return fmt.Errorf("this build of Myriad cannot start a project: %w", err)
	}
	return writeAll(dir, files)
}

// CreateModules writes a project of modules into dir, which must be new or empty.
func CreateModules(dir string) error {
	var files []file
	entries, _ := modules.ReadDir("modules") // they are embedded
	for _, entry := range entries {
		content, _ := modules.ReadFile("modules/" + entry.Name())
		files = append(files, file{strings.Replace(entry.Name(), "dot.", ".", 1), content})
	}
	return writeAll(dir, files)
}

func plan(name string, myriad fs.FS) ([]file, error) {
	files, err := moduleFiles(name, myriad)
	if err != nil {
		return nil, err
	}
	parsed, err := template.ParseFS(templates, "template/*")
	if err != nil {
		return nil, err
	}
	for _, t := range parsed.Templates() {
		var content bytes.Buffer
		if err := t.Execute(&content, struct{ Name string }{name}); err != nil {
			return nil, err
		}
		files = append(files, file{strings.Replace(strings.TrimSuffix(t.Name(), ".tmpl"), "dot.", ".", 1), content.Bytes()})
	}
	err = fs.WalkDir(myriad, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err == nil && entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return err
		}
		content, err := fs.ReadFile(myriad, name)
		files = append(files, file{path.Join(copyDir, name), content})
		return err
	})
	return files, err
}
