//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// extensions lists those of the source files of the five languages.
var extensions = []string{"py", "rs", "c", "cpp", "go"}

// withNumPy prepares a virtualenv with NumPy, and returns the environment variable that selects it.
var withNumPy = sync.OnceValues(func() (string, error) {
	venv, err := filepath.Abs("../../.tools/venv")
	return "VIRTUAL_ENV=" + venv, errors.Join(err, exec.Command("../../scripts/python", "ready").Run())
})

// A project is a temporary folder of modules. Its name has a space, as users' folders do.
type project struct {
	*testing.T
	folder string
}

func newProject(t *testing.T) project {
	if testing.Short() {
		t.Skip("it needs Python, compilers or tmux")
	}
	p := project{T: t, folder: filepath.Join(t.TempDir(), "my project")}
	check(t, os.Mkdir(p.folder, 0o777))
	return p
}

// copyProject returns a copy of a folder of the repository, without what a run has left there.
func copyProject(t *testing.T, folder string) project {
	p := newProject(t)
	original := os.DirFS(filepath.Join("../..", folder))
	for _, pattern := range []string{"[a-zA-Z]*.*", "src/main.rs"} {
		names, err := fs.Glob(original, pattern)
		check(t, err)
		for _, name := range names {
			if !strings.Contains(name, "_bus.") {
				data, err := fs.ReadFile(original, name)
				check(t, err)
				p.write(name, string(data))
			}
		}
	}
	return p
}

func (p project) write(name, text string) {
	path := filepath.Join(p.folder, name)
	check(p.T, os.MkdirAll(filepath.Dir(path), 0o777))
	check(p.T, os.WriteFile(path, []byte(text), 0o666))
}

func (p project) read(name string) string {
	data, err := os.ReadFile(filepath.Join(p.folder, name))
	check(p.T, err)
	return string(data)
}

func (p project) replace(name, old, replacement string) {
	text := p.read(name)
	if !strings.Contains(text, old) {
		p.Fatalf("%s has no %q", name, old)
	}
	p.write(name, strings.Replace(text, old, replacement, 1))
}

// command returns a command that runs in the project, and in which a compiler's warning is an error.
func (p project) command(words ...string) *exec.Cmd {
	venv, err := withNumPy()
	check(p.T, err)
	cmd := exec.CommandContext(p.Context(), words[0], words[1:]...)
	cmd.Dir = p.folder
	cmd.Env = append(os.Environ(), venv, "CC=cc -Wall -Wextra -Werror", "CXX=c++ -Wall -Wextra -Werror")
	return cmd
}

// projectResults holds part of a run's JSON, and in notes its standard error.
type projectResults struct {
	Digest            string
	Modules, Messages int
	Metrics           map[string]float64
	notes             string
}

// run runs the project, which must succeed.
func (p project) run(flags ...string) projectResults {
	p.Helper()
	var notes bytes.Buffer
	cmd := p.command(append([]string{"myriad", "modules", "run", "-t", "--json"}, flags...)...)
	cmd.Stderr = &notes
	out, err := cmd.Output()
	if err != nil {
		p.Fatalf("%v\n%s", err, &notes)
	}
	results := projectResults{notes: notes.String()}
	check(p.T, json.Unmarshal(out, &results))
	return results
}
