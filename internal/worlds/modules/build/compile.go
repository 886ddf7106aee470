package build

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/atomicfile"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// compilerFrom returns the command in an environment variable such as CC, or else a default.
func compilerFrom(variable, fallback string) []string {
	return strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv(variable)), fallback))
}

// compilerCommand returns the command that compiles and links the module, without its output's name.
func (j *Job) compilerCommand() []string {
	m := j.Module
	if m.Language == manifest.Rust {
		flags := []string{"--edition=2021", "--crate-name=module", j.releaseOrDebug("-Copt-level=3", "-g")}
		return slices.Concat(compilerFrom("RUSTC", "rustc"), flags, j.entries()[:1], m.Flags)
	}

	// Fused multiply-adds are off, because they would make results depend on the CPU.
	flags := []string{j.releaseOrDebug("-O2", "-O0"), "-g", "-ffp-contract=off"}
	if m.Language == manifest.C {
		return slices.Concat(compilerFrom("CC", "cc"), flags, j.entries(), m.Flags, []string{"-lm"})
	}
	return slices.Concat(compilerFrom("CXX", "c++"), []string{"-std=c++20"}, flags, j.entries(), m.Flags)
}

// compileIfStale runs the compiler, unless its command and all that it read last time are unchanged.
func (j *Job) compileIfStale(ctx context.Context) (Result, error) {
	command := j.compilerCommand()
	program := j.programPath()
	stampPath := program + ".stamp"

	// A stamp is a hash, and then the source files, one to a line. A missing stamp matches no hash.
	stamp, _ := os.ReadFile(stampPath)
	oldHash, oldSources, _ := strings.Cut(string(stamp), "\n")
	inputs := j.inputsOf(command, strings.Split(oldSources, "\n"))
	if _, err := os.Stat(program); err == nil && oldHash == hashBuild(command, inputs) {
		return Result{Command: []string{program}, Inputs: inputs}, nil
	}

	j.Note("building %s", source.Printable(j.Module.LocalName))
	sources, err := j.compile(ctx, command)
	if err != nil {
		return Result{}, err
	}
	inputs = j.inputsOf(command, sources)
	err = atomicfile.Write(stampPath, func(out io.Writer) error {
		_, err := io.WriteString(out, hashBuild(command, inputs)+"\n"+strings.Join(sources, "\n"))
		return err
	})
	return Result{Command: []string{program}, Inputs: inputs}, err
}

// compile builds the program, and returns the source files that the compiler read.
// It builds in a scratch folder and renames, because another run may be executing the old program.
func (j *Job) compile(ctx context.Context, command []string) ([]string, error) {
	scratch, err := os.MkdirTemp(filepath.Dir(j.programPath()), "scratch")
	if err != nil {
		return nil, err
	}
	// A folder that stays behind does no harm in the build folder.
	defer func() { _ = os.RemoveAll(scratch) }()

	output := filepath.Join(scratch, "module")
	makeRules, err := j.compileTo(ctx, command, output)
	if err != nil {
		return nil, err
	}
	isTemporary := func(path string) bool { return strings.HasPrefix(path, scratch) }
	return slices.DeleteFunc(prerequisitesOf(makeRules), isTemporary), os.Rename(output, j.programPath())
}

// compileTo runs the compiler, and returns its list of dependencies in Make's syntax.
func (j *Job) compileTo(ctx context.Context, command []string, output string) ([]byte, error) {
	if j.Module.Language == manifest.Rust {
		if _, err := j.runTool(ctx, nil, append(slices.Clip(command), "--emit=link,dep-info", "-o", output)); err != nil {
			return nil, err
		}
		return os.ReadFile(output + ".d")
	}

	if _, err := j.runTool(ctx, nil, append(slices.Clip(command), "-o", output)); err != nil {
		return nil, err
	}
	// This step does not link. Clang warns of linker flags that it does not use, which fails under
	// -Werror, so those are left out. The compilation above has given all other warnings, hence -w.
	return j.runTool(ctx, nil, append(withoutLinkerFlags(command), "-w", "-MM"))
}
