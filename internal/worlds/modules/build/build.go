// Package build makes modules' programs with the user's own compilers, when they are stale.
//
// Cargo and Go know for themselves what is stale. For a direct call of cc, c++ or rustc, a stamp
// file beside the program lists every file that the last build read, with a hash of their contents
// and of the command. The program is stale if that hash comes out differently now.
package build

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Job is the building of one module.
type Job struct {
	Project *manifest.Project
	Module  *manifest.Module
	// ForDebugging turns the optimiser off.
	ForDebugging bool
	// Note is told when a compiler has work to do.
	Note func(format string, args ...any)
}

// Result is a module that is ready to run.
type Result struct {
	// Command runs the module, in its working folder.
	Command []string
	// Inputs lists the files that the compiler and the linker read, where those are known.
	Inputs []string
}

// Run builds the module.
func (j *Job) Run(ctx context.Context) (_ Result, err error) {
	// The runs of a sweep start together, so they take turns. A file system without locks is no reason to fail.
	lock := flock.New(filepath.Join(j.Project.WorkFolder(), "build.lock"))
	if lock.Lock() == nil {
		defer func() { err = cmp.Or(err, lock.Unlock()) }()
	}

	m := j.Module
	for _, path := range m.Entry {
		source.NoteInput(path)
	}
	if m.Build != nil {
		if _, err := j.runTool(ctx, nil, m.Build); err != nil {
			return Result{}, err
		}
	}
	if m.Command != nil {
		return Result{Command: j.ownCommand()}, nil
	}
	if err := m.CheckCodeExists(); err != nil {
		return Result{}, err
	}
	return j.buildEntry(ctx)
}

// ownCommand returns the module's Command. A program's relative path starts at the manifest,
// wherever the module runs.
func (j *Job) ownCommand() []string {
	command := slices.Clone(j.Module.Command)
	if j.Module.WorkingFolder != j.Module.Folder() && strings.Contains(command[0], "/") {
		command[0] = absolute(j.Module.Path(command[0]))
	}
	return command
}

// buildEntry builds the module's source files in the way of their language.
func (j *Job) buildEntry(ctx context.Context) (Result, error) {
	m := j.Module
	if m.Language == manifest.Python {
		python, err := j.findPython()
		return Result{Command: slices.Concat([]string{python}, m.Flags, j.entries()[:1])}, err
	}

	if err := os.MkdirAll(filepath.Dir(j.programPath()), 0o777); err != nil {
		return Result{}, err
	}
	switch {
	case m.Language == manifest.FMU:
		return j.buildFMU(ctx)
	case m.Language == manifest.Go:
		return j.buildGo(ctx)
	case filepath.Base(m.Entry[0]) == manifest.CargoFile:
		return j.buildCrate(ctx)
	default:
		return j.compileIfStale(ctx)
	}
}

// entries returns the module's entries as absolute paths, since tools run in the manifest's folder.
func (j *Job) entries() []string {
	var paths []string
	for _, path := range j.Module.Entry {
		paths = append(paths, absolute(path))
	}
	return paths
}

// programPath returns the absolute path of the executable.
func (j *Job) programPath() string {
	name := j.Module.Identifier + j.releaseOrDebug("", "-debug")
	return absolute(filepath.Join(j.Project.WorkFolder(), "build", name))
}

func (j *Job) releaseOrDebug(release, debug string) string {
	if j.ForDebugging {
		return debug
	}
	return release
}

func absolute(path string) string {
	// Abs fails only if the working folder is gone, and then the next step fails too.
	result, _ := filepath.Abs(path)
	return result
}

// runTool runs a command in the manifest's folder, with further variables in its environment.
// It returns the standard output.
func (j *Job) runTool(ctx context.Context, env, command []string) ([]byte, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = j.Module.Folder()
	cmd.Env = append(os.Environ(), env...)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr

	name := source.Quote(j.Module.Name)
	process, err := child.Start(cmd, false)
	if err != nil {
		return nil, j.Module.Pos.Errorf("cannot build module %s: %v", name, err)
	}
	stopWatching := context.AfterFunc(ctx, process.Kill)
	defer stopWatching()
	<-process.Ended

	if process.Err != nil {
		output := cmp.Or(strings.TrimSpace(stderr.String()), strings.TrimSpace(stdout.String()), process.Err.Error())
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("module %s does not build, with %s:\n%s", name, command[0], output))
	}
	return stdout.Bytes(), nil
}

// findPython returns the interpreter of the manifest's Virtualenv. Without that key it tries the active
// virtualenv, then one beside the manifest, then one in the project, and then the system's Python.
func (j *Job) findPython() (string, error) {
	m := j.Module
	if m.Virtualenv != "" {
		python, exists := pythonIn(m.Virtualenv)
		if !exists {
			return "", m.Pos.Errorf("its Virtualenv has no bin/python; make it with: python3 -m venv %s", m.Virtualenv)
		}
		return python, nil
	}

	virtualenvs := []string{os.Getenv("VIRTUAL_ENV")}
	for _, folder := range []string{m.Folder(), j.Project.Folder} {
		virtualenvs = append(virtualenvs, filepath.Join(folder, ".venv"), filepath.Join(folder, "venv"))
	}
	for _, virtualenv := range virtualenvs {
		if python, exists := pythonIn(virtualenv); exists {
			return python, nil
		}
	}
	return "python3", nil
}

func pythonIn(virtualenv string) (path string, exists bool) {
	path, err := exec.LookPath(absolute(filepath.Join(virtualenv, "bin", "python")))
	return path, virtualenv != "" && err == nil
}
