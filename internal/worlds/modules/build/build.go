// Package build makes modules' programs with the user's own compilers, when they are stale.
package build

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Job is the building of one module.
type Job struct {
	Project *manifest.Project
	Module  *manifest.Module
	// ForDebugging leaves the optimiser out.
	ForDebugging bool
	// Say is told when a compiler has work to do.
	Say func(string)

	ctx     context.Context
	entry   []string // absolute, as are all paths here
	program string
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // it fails only where nothing else would work
	return whole
}

// Run builds the module, and returns the command that runs it.
func (j Job) Run(ctx context.Context) (command []string, err error) {
	m := j.Module
	turn := flock.New(filepath.Join(j.Project.SDK(), "..", "build.lock"))
	if turn.Lock() == nil { // the runs of a sweep start together; where there are no locks, they take their chance
		defer func() { err = cmp.Or(err, turn.Unlock()) }()
	}
	for _, path := range m.Entry {
		source.NoteInput(path)
	}
	if j.ctx = ctx; m.Build != nil {
		if _, err := j.tool(nil, m.Build...); err != nil {
			return nil, err
		}
	}
	if err := m.MissingCode(); err != nil || m.Command != nil {
		return m.Command, err
	}
	for _, path := range m.Entry {
		j.entry = append(j.entry, absolute(path))
	}
	if m.Language == manifest.Python {
		python, err := j.python()
		return slices.Concat([]string{python}, m.Flags, j.entry[:1]), err
	}
	j.program = absolute(filepath.Join(j.Project.SDK(), "..", "build", m.Identifier+j.choose("", "-debug")))
	if err := os.MkdirAll(filepath.Dir(j.program), 0o777); err != nil {
		return nil, err
	}
	optimise := j.choose("-O2", "-O0")
	switch {
	case m.Language == manifest.Go:
		err = j.goBuild()
	case filepath.Base(j.entry[0]) == manifest.CargoFile:
		err = j.cargo()
	case m.Language == manifest.Rust:
		err = j.compile(slices.Concat(compiler("RUSTC", "rustc"), []string{"--edition=2021", "--crate-name=module", j.choose("-Copt-level=3", "-g"), j.entry[0]}, m.Flags))
	case m.Language == manifest.C:
		err = j.compile(slices.Concat(compiler("CC", "cc"), []string{optimise, "-g", "-ffp-contract=off"}, j.entry, m.Flags, []string{"-lm"}))
	default:
		err = j.compile(slices.Concat(compiler("CXX", "c++"), []string{"-std=c++20", optimise, "-g", "-ffp-contract=off"}, j.entry, m.Flags))
	}
	return []string{j.program}, err
}

func (j *Job) choose(usual, forDebugging string) string {
	if j.ForDebugging {
		return forDebugging
	}
	return usual
}

func compiler(variable, usual string) []string {
	return strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv(variable)), usual))
}

// tool runs a program in the manifest's folder, and returns its standard output.
func (j *Job) tool(env []string, command ...string) ([]byte, error) {
	var out, complaints bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = j.Module.Folder(), append(os.Environ(), env...), &out, &complaints
	p, err := child.Start(cmd, false)
	if err != nil {
		return nil, j.Module.Pos.Errorf("cannot build module %s: %v", source.Quote(j.Module.Name), err)
	}
	defer context.AfterFunc(j.ctx, p.Kill)()
	if <-p.Ended; p.Err != nil {
		text := strings.TrimSpace(cmp.Or(complaints.String(), out.String()))
		return nil, cmp.Or(j.ctx.Err(), fmt.Errorf("module %s does not build, with %s:\n%s", source.Quote(j.Module.Name), command[0], text))
	}
	return out.Bytes(), nil
}

// python returns that of the manifest's virtualenv, of the active one, or of one beside the manifest or the project.
func (j *Job) python() (string, error) {
	m := j.Module
	folders := []string{m.Virtualenv}
	if m.Virtualenv == "" {
		folders = []string{os.Getenv("VIRTUAL_ENV")}
		for _, folder := range []string{m.Folder(), j.Project.Folder} {
			folders = append(folders, filepath.Join(folder, ".venv"), filepath.Join(folder, "venv"))
		}
	}
	for _, folder := range folders {
		if path, err := exec.LookPath(absolute(filepath.Join(folder, "bin", "python"))); err == nil && folder != "" {
			return path, nil
		}
	}
	if m.Virtualenv != "" {
		return "", m.Pos.Errorf("its Virtualenv has no bin/python; make it with: python3 -m venv %s", m.Virtualenv)
	}
	return "python3", nil
}

// A path in a rule of make's has its spaces escaped.
var rulePath = regexp.MustCompile(`(?:\\[ #]|[^\s\\]|\\[^\n])+`)

// compile runs a compiler, unless its command and all that it read last time are the same. Another run may be doing so too.
func (j *Job) compile(command []string) error {
	stamp, _ := os.ReadFile(j.program + ".stamp") // with none, it is stale
	hash, read, _ := strings.Cut(string(stamp), "\n")
	if _, absent := os.Stat(j.program); absent == nil && hash == j.hash(command, strings.Split(read, "\n")) {
		return nil
	}
	j.Say("building " + source.Printable(j.Module.Name))
	scratch, err := os.MkdirTemp(filepath.Dir(j.program), "scratch")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is in the build's own folder
	made, rules := filepath.Join(scratch, "module"), []byte(nil)
	if j.Module.Language == manifest.Rust {
		if _, err = j.tool(nil, append(slices.Clip(command), "--emit=link,dep-info", "-o", made)...); err == nil {
			rules, err = os.ReadFile(made + ".d")
		}
	} else if _, err = j.tool(nil, append(slices.Clip(command), "-o", made)...); err == nil {
		rules, err = j.tool(nil, append(slices.Clip(command), "-MM")...)
	}
	if err != nil {
		return err
	}
	var paths []string
	for _, word := range rulePath.FindAllString(string(rules), -1) {
		if !strings.HasSuffix(word, ":") && !strings.HasPrefix(word, scratch) {
			paths = append(paths, strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$").Replace(word))
		}
	}
	return errors.Join(os.Rename(made, j.program), atomicfile.Write(j.program+".stamp", func(out io.Writer) error {
		_, err := io.WriteString(out, j.hash(command, paths)+"\n"+strings.Join(paths, "\n"))
		return err
	}))
}

func (j *Job) hash(command, paths []string) string {
	h := sha256.New()
	for _, path := range slices.Concat(paths, j.entry, j.Module.Flags) { // a flag may be a library's file
		if !filepath.IsAbs(path) {
			path = filepath.Join(j.Module.Folder(), path)
		}
		content, _ := os.ReadFile(path) // one that is gone is a change too
		fmt.Fprintf(h, "%d %s", len(content), content)
	}
	fmt.Fprintf(h, "%q", command)
	return fmt.Sprintf("%x", h.Sum(nil))
}
