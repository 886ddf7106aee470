package build

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// buildCrate runs Cargo, and finds the one executable in its report.
func (j *Job) buildCrate(ctx context.Context) (Result, error) {
	command := []string{
		"cargo", "build", "--message-format=json-render-diagnostics",
		"--manifest-path", j.entries()[0], "--profile", j.releaseOrDebug("release", "dev"),
	}
	report, err := j.runTool(ctx, nil, append(command, j.Module.Flags...))
	if err != nil {
		return Result{}, err
	}

	var programs []string
	for line := range bytes.Lines(report) {
		var artifact struct{ Executable string }
		if json.Unmarshal(line, &artifact) == nil && artifact.Executable != "" {
			programs = append(programs, artifact.Executable)
		}
	}
	if len(programs) != 1 {
		return Result{}, j.Module.Pos.Errorf("the crate of %s has %d programs, want one; choose with Flags: --bin NAME",
			source.Quote(j.Module.Name), len(programs))
	}
	return Result{Command: programs}, nil
}

// buildGo runs "go build". Unless the module's own go.mod has Myriad, a workspace joins the SDK to it.
func (j *Job) buildGo(ctx context.Context) (Result, error) {
	folder := absolute(j.Module.SourceFolder())
	output, err := j.runTool(ctx, nil, []string{"go", "env", "-C", folder, "GOVERSION", "GOMOD"})
	if err != nil {
		return Result{}, err
	}
	toolchain, goModPath, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
	// Outside a Go module the path is the null device, which reads as empty.
	goMod, _ := os.ReadFile(goModPath)
	hasGoMod := len(goMod) > 0

	var env []string
	if !bytes.Contains(goMod, []byte("myriad/myriad")) {
		uses := []string{absolute(filepath.Join(j.Project.SDK(), "go"))}
		if hasGoMod {
			uses = append(uses, filepath.Dir(goModPath))
		}
		workspace := j.programPath() + ".work"
		if err := writeWorkspace(workspace, toolchain, uses); err != nil {
			return Result{}, err
		}
		env = []string{"GOWORK=" + workspace, "GOFLAGS="}
	}

	// Go does not notice a change in a C library, which Build may have made. It does link again if
	// its output is missing, so the program is then built under another name and renamed.
	program := j.programPath()
	target := program
	if j.Module.Build != nil {
		target += ".new"
	}
	command := []string{
		"go", "build", "-C", folder, "-buildvcs=false", "-o", target,
		j.releaseOrDebug("-gcflags=", "-gcflags=all=-N -l"),
	}
	_, err = j.runTool(ctx, env, slices.Concat(command, j.Module.Flags, j.goTargets(folder, hasGoMod)))
	if err == nil && target != program {
		err = os.Rename(target, program)
	}
	return Result{Command: []string{program}}, err
}

// goTargets returns the files or the package to build.
func (j *Job) goTargets(folder string, hasGoMod bool) []string {
	entries := j.entries()
	switch {
	case strings.HasSuffix(entries[0], ".go"):
		return append(entries, filepath.Join(folder, j.Module.CodeName+"_bus.go"))
	case hasGoMod:
		return entries
	default:
		// Outside a Go module, only a list of files can be built. Go says so if there are none.
		files, _ := fs.Glob(os.DirFS(folder), "*.go")
		return files
	}
}

// goVersion matches the version within a toolchain's name, such as go1.26.8-X:nodwarf5 or "devel go1.27-0a1b2c".
var goVersion = regexp.MustCompile(`\d+\.\d+(\.\d+|rc\d+|beta\d+)?`)

// writeWorkspace writes a go.work file that uses some folders, unless the file is up to date.
func writeWorkspace(path, toolchain string, uses []string) error {
	var text bytes.Buffer
	fmt.Fprintf(&text, "go %s\n", goVersion.FindString(toolchain))
	for _, folder := range uses {
		fmt.Fprintf(&text, "use %q\n", folder)
	}
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, text.Bytes()) {
		return nil
	}
	return os.WriteFile(path, text.Bytes(), 0o666)
}
