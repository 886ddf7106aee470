// Package scaffold writes the files of a new project, for "myriad new".
//
// A lattice project is a Go module with a program, its tests, and a copy of Myriad's source that it
// builds against. A block code is a folder of C++. A project of modules is a folder of manifests and
// scripts for the bus. All files are first made in memory, and then written so that a failure leaves
// nothing behind.
package scaffold

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
)

// copyDir holds a project's copy of Myriad. Go's ./... skips a name that begins with a dot.
const copyDir = ".myriad"

// templates holds the files of a lattice project. Each is a text/template, named as projectPath expects.
//
//go:embed template
var templates embed.FS

// moduleExamples holds the files of a project of modules.
//
//go:embed modules
var moduleExamples embed.FS

// blockCodeTemplates holds the files of a C++ project, in the same form as those in templates.
//
//go:embed blockcode
var blockCodeTemplates embed.FS

// A file is one file of a new project.
type file struct {
	// path is relative to the project's folder, and written with slashes.
	path    string
	content []byte
}

// Create writes a lattice project into dir, which must be new or empty. myriad holds Myriad's own source.
func Create(dir string, myriad fs.FS) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files, err := latticeProject(programName(filepath.Base(absolute)), myriad)
	if err != nil {
		return fmt.Errorf("this build of Myriad cannot start a project: %w", err)
	}
	return writeAll(dir, files)
}

// CreateBlockCode writes a C++ block code into dir, which must be new or empty.
// It adds the headers, by their include paths, for the user's editor.
func CreateBlockCode(dir string, headers map[string]string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files, err := fillTemplates(blockCodeTemplates, programName(filepath.Base(absolute)))
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(headers)) {
		files = append(files, file{path: path.Join(copyDir, "include", name), content: []byte(headers[name])})
	}
	return writeAll(dir, files)
}

// CreateModules writes a project of modules into dir, which must be new or empty.
func CreateModules(dir string) error {
	entries, err := moduleExamples.ReadDir("modules")
	if err != nil {
		return err
	}
	var files []file
	for _, entry := range entries {
		content, err := moduleExamples.ReadFile("modules/" + entry.Name())
		if err != nil {
			return err
		}
		files = append(files, file{path: projectPath(entry.Name()), content: content})
	}
	return writeAll(dir, files)
}

// projectPath returns the name that an embedded file has in a project. It drops the ending .tmpl,
// and turns "dot." into a leading dot, since embedding would skip a file that had one.
func projectPath(embeddedName string) string {
	return strings.Replace(strings.TrimSuffix(embeddedName, ".tmpl"), "dot.", ".", 1)
}

// latticeProject returns all files of a lattice project whose program has the given name.
func latticeProject(name string, myriad fs.FS) ([]file, error) {
	goModule, err := goModuleFiles(name, myriad)
	if err != nil {
		return nil, err
	}
	program, err := fillTemplates(templates, name)
	if err != nil {
		return nil, err
	}
	sourceCopy, err := copySource(myriad)
	if err != nil {
		return nil, err
	}
	return slices.Concat(goModule, program, sourceCopy), nil
}

// fillTemplates returns a project's file for each template in a folder, with the program's name filled in.
func fillTemplates(folder embed.FS, name string) ([]file, error) {
	parsed, err := template.ParseFS(folder, "*/*")
	if err != nil {
		return nil, err
	}
	var files []file
	for _, t := range parsed.Templates() {
		var content bytes.Buffer
		if err := t.Execute(&content, struct{ Name string }{Name: name}); err != nil {
			return nil, err
		}
		files = append(files, file{path: projectPath(t.Name()), content: content.Bytes()})
	}
	return files, nil
}

// copySource returns Myriad's source, without its tests, as files under copyDir.
func copySource(myriad fs.FS) ([]file, error) {
	var files []file
	err := fs.WalkDir(myriad, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == "testdata":
			return fs.SkipDir
		case entry.IsDir() || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		content, err := fs.ReadFile(myriad, name)
		files = append(files, file{path: path.Join(copyDir, name), content: content})
		return err
	})
	return files, err
}
