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

// A font's terms lie beside it, and some have names of their own.
var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl|.*-licen[cs]e)([-._](?:[^g]|g[^o]).*)?$`)

// noticesOf gathers the terms of all that a platform's binary holds: Go itself, each package with its folders up to its module's, and the page's libraries.
func noticesOf(env []string) ([]byte, error) {
	listing, err := run(env, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}", "./cmd/myriad")
	if err != nil {
		return nil, err
	}
	goRoot, err := run(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files := map[string]string{"Go": filepath.Join(strings.TrimSpace(string(goRoot)), "LICENSE"), "The viewer's libraries": "web/dist/licenses.txt"}
	for line := range strings.Lines(string(listing)) {
		words, count := strings.Split(strings.TrimSpace(line), "\t"), 0
		for folder := words[2]; strings.HasPrefix(folder, words[1]); folder = filepath.Dir(folder) {
			entries, _ := os.ReadDir(folder) // Go has just read it
			for _, entry := range entries {
				if path := filepath.Join(folder, entry.Name()); noticeName.MatchString(entry.Name()) && !entry.IsDir() {
					files[words[0]+": "+path[len(words[1])+1:]], count = path, count+1
				}
			}
		}
		if count == 0 {
			return nil, fmt.Errorf("found no licence in %s", words[0])
		}
	}
	notices := bytes.NewBufferString("Myriad's binary includes the following works, under their own terms.\n")
	for _, title := range slices.Sorted(maps.Keys(files)) {
		text, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(notices, "\n%s\n%s\n\n%s", strings.Repeat("=", 80), title, text)
	}
	return notices.Bytes(), nil
}
