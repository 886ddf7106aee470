package build

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// Cargo and Go know for themselves what is stale.

func (j *Job) cargo() error {
	out, err := j.tool(nil, slices.Concat([]string{
		"cargo", "build", "--message-format=json-render-diagnostics", "--manifest-path", j.entry[0], "--profile", j.choose("release", "dev"),
	}, j.Module.Flags)...)
	var programs []string
	for line := range bytes.Lines(out) {
		var artifact struct{ Executable string }
		if json.Unmarshal(line, &artifact) == nil && artifact.Executable != "" {
			j.program, programs = artifact.Executable, append(programs, artifact.Executable)
		}
	}
	if err == nil && len(programs) != 1 {
		return j.Module.Pos.Errorf("the crate of %s has %d programs, want one; choose with Flags: --bin NAME", source.Quote(j.Module.Name), len(programs))
	}
	return err
}

// goBuild joins the SDK to the module by a workspace, unless the module's own go.mod has Myriad.
func (j *Job) goBuild() error {
	folder, targets := absolute(j.Module.SourceFolder()), j.entry
	if strings.HasSuffix(targets[0], ".go") {
		targets = append(slices.Clip(targets), filepath.Join(folder, j.Module.Identifier+"_bus.go"))
	}
	out, err := j.tool(nil, "go", "env", "-C", folder, "GOVERSION", "GOMOD")
	if err != nil {
		return err
	}
	version, own, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	var env []string
	if text, _ := os.ReadFile(own); !bytes.Contains(text, []byte("myriad/myriad")) {
		work := fmt.Sprintf("go %s\nuse %q\n", strings.TrimPrefix(strings.Fields(version)[0], "go"), absolute(filepath.Join(j.Project.SDK(), "go")))
		if len(text) > 0 {
			work += fmt.Sprintf("use %q\n", filepath.Dir(own))
		} else if !strings.HasSuffix(targets[0], ".go") {
			targets, _ = filepath.Glob(filepath.Join(folder, "*.go")) // Go says so if there are none
		}
		if old, _ := os.ReadFile(j.program + ".work"); string(old) != work {
			err = os.WriteFile(j.program+".work", []byte(work), 0o666)
		}
		env = []string{"GOWORK=" + j.program + ".work", "GOFLAGS="}
	}
	if err == nil {
		_, err = j.tool(env, slices.Concat([]string{"go", "build", "-C", folder, "-buildvcs=false", "-o", j.program, j.choose("-gcflags=", "-gcflags=all=-N -l")}, j.Module.Flags, targets)...)
	}
	return err
}
