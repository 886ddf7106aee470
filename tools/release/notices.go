package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// noticeName matches the names of files that hold terms, such as LICENSE.txt or a font's OFL.txt.
var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl|.*-licen[cs]e)([-._].*)?$`)

// extraNotices lists terms that a module's licence only refers to. FreeType offers a choice of two
// licences, and Myriad takes it under the FreeType License.
var extraNotices = map[string]string{"github.com/golang/freetype": "licenses/ftl.txt"}

// noticesOf returns the terms of all that a platform's binary holds: Go itself, each Go package, and
// the viewer's libraries. The platform is given as Go's environment variables.
func noticesOf(env []string) ([]byte, error) {
	goRoot, err := run(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	pathsByTitle := map[string]string{
		"Go":                     filepath.Join(strings.TrimSpace(string(goRoot)), "LICENSE"),
		"The viewer's libraries": "web/dist/licenses.txt",
	}
	dependencies, err := listDependencies(env)
	if err != nil {
		return nil, err
	}
	for _, d := range dependencies {
		paths := d.noticePaths()
		if len(paths) == 0 {
			return nil, fmt.Errorf("found no licence in %s", d.module)
		}
		for _, path := range paths {
			name := strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(path, d.moduleFolder)), "/")
			pathsByTitle[d.module+" "+d.version+": "+name] = path
		}
	}

	notices := bytes.NewBufferString("Myriad's binary includes the following works, under their own terms.\n")
	for _, title := range slices.Sorted(maps.Keys(pathsByTitle)) {
		text, err := os.ReadFile(pathsByTitle[title])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(notices, "\n%s\n%s\n\n%s", strings.Repeat("=", 80), title, text)
	}
	return notices.Bytes(), nil
}

// A dependency is one Go package of another module.
type dependency struct{ module, version, moduleFolder, folder string }

func listDependencies(env []string) ([]dependency, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	listing, err := run(env, "go", "list", "-deps", "-f", format, "./cmd/myriad")
	var list []dependency
	for line := range strings.Lines(string(listing)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		list = append(list,
			dependency{module: fields[0], version: fields[1], moduleFolder: fields[2], folder: fields[3]})
	}
	return list, err
}

// noticePaths returns the files of terms in the package's folder, and in each folder above it in its module.
func (d dependency) noticePaths() []string {
	var paths []string
	for folder := d.folder; strings.HasPrefix(folder, d.moduleFolder); folder = filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder) // Go has just read this folder.
		for _, entry := range entries {
			if noticeName.MatchString(entry.Name()) && !entry.IsDir() && filepath.Ext(entry.Name()) != ".go" {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	if extra := extraNotices[d.module]; extra != "" {
		paths = append(paths, filepath.Join(d.moduleFolder, extra))
	}
	return paths
}
