package build

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
)

// forgivingFlags keep the optimiser from punishing what works in VisibleSim's unoptimised builds.
// Each is used only if the compiler knows it.
var forgivingFlags = []string{
	"-fno-delete-null-pointer-checks",
	"-fno-aggressive-loop-optimizations",
	"-fno-finite-loops",
	"-fno-strict-return",
	"-fno-unreachable-traps",
	"-ftrivial-auto-var-init=zero",
}

// A toolchain is the user's C++ compiler, with the flags of one build.
type toolchain struct {
	// command is the compiler, and any words that CXX puts after it.
	command []string
	// ownFlags are Myriad's, and userFlags are those of CXXFLAGS, which come last and so win.
	ownFlags  []string
	userFlags []string
	linkFlags []string
	// identity changes whenever the compiler or a flag does.
	identity string
	// compileFlags returns all flags for compiling. The first call tries the compiler.
	compileFlags func() []string
}

// findToolchain reads CXX, CXXFLAGS and LDFLAGS. It does not run the compiler, so a cached program starts at once.
func findToolchain(options Options) (*toolchain, error) {
	command, err := findCompiler()
	if err != nil {
		return nil, err
	}
	compiler, err := os.Stat(command[0])
	if err != nil {
		return nil, err
	}
	userFlags, compileErr := wordsOfVariable("CXXFLAGS")
	linkFlags, linkErr := wordsOfVariable("LDFLAGS")
	if err := cmp.Or(compileErr, linkErr); err != nil {
		return nil, err
	}

	t := &toolchain{
		command:   command,
		ownFlags:  ownFlags(options),
		userFlags: withAbsoluteIncludes(userFlags, "."),
		linkFlags: linkFlags,
	}
	modified := compiler.ModTime().UnixNano()
	t.identity = fmt.Sprint(command, compiler.Size(), modified, t.ownFlags, t.userFlags, forgivingFlags)
	t.compileFlags = sync.OnceValue(func() []string {
		return slices.Concat(t.ownFlags, slices.DeleteFunc(slices.Clone(forgivingFlags), t.refuses), t.userFlags)
	})
	return t, nil
}

// ownFlags returns the flags that every compiler is given.
func ownFlags(options Options) []string {
	flags := []string{
		"-std=gnu++17", "-DMYRIAD", fmt.Sprint("-DMYRIAD_API=", options.API), "-fPIE", "-pipe",
		// A fused multiply-add would round differently on different processors.
		"-ffp-contract=off", "-fno-strict-aliasing", "-fwrapv",
		// g++ only warns of these, and so programs have them.
		"-Wno-narrowing", "-Wno-register",
	}
	if options.Debug {
		flags = append(flags, "-O0", "-g")
	} else {
		flags = append(flags, "-O2", "-g1")
	}
	if options.Sanitize {
		flags = append(flags, "-fsanitize=address", "-fno-omit-frame-pointer", "-DMYRIAD_SANITIZE")
	}
	return flags
}

// findCompiler returns the words of CXX, or else the first usual compiler on the PATH. The first word is absolute.
func findCompiler() ([]string, error) {
	if runtime.GOOS == "windows" {
		return nil, source.Errorf("block codes run on Linux and macOS; on Windows, run Myriad under WSL")
	}
	command, err := wordsOfVariable("CXX")
	if err != nil {
		return nil, err
	}
	if len(command) > 0 {
		path, err := exec.LookPath(command[0])
		if err != nil {
			return nil, source.Errorf("CXX names the compiler %s, which was not found", source.Quote(command[0]))
		}
		command[0], err = filepath.Abs(path)
		return command, err
	}
	for _, name := range []string{"g++", "clang++", "c++"} {
		if path, err := exec.LookPath(name); err == nil {
			return []string{path}, nil
		}
	}
	return nil, source.Errorf("a block code needs a C++ compiler, and there is none on the PATH; install one with " +
		"'sudo apt install g++' (Debian, Ubuntu), 'sudo dnf install gcc-c++' (Fedora) or " +
		"'xcode-select --install' (macOS), or name one in CXX")
}

func wordsOfVariable(name string) ([]string, error) {
	words, err := source.SplitWords(os.Getenv(name))
	if err != nil {
		return nil, source.Errorf("%s: %v", name, err)
	}
	return words, nil
}

// hasUserOptimisation reports whether CXXFLAGS chooses a level of optimisation.
func (t *toolchain) hasUserOptimisation() bool {
	return slices.ContainsFunc(t.userFlags, func(flag string) bool { return strings.HasPrefix(flag, "-O") })
}

func (t *toolchain) refuses(flag string) bool {
	_, err := t.run("", []string{"-Werror", flag, "-x", "c++", "-fsyntax-only", os.DevNull})
	return err != nil
}

// compile runs the compiler, and returns what it printed. dir is the user's folder, or "" for the runtime.
func (t *toolchain) compile(dir, object string, flags []string) (string, error) {
	flags = slices.Concat(t.compileFlags(), flags, []string{"-c"})
	if dir != "" {
		// Debugging information then names the sources as the user's folder does, wherever that is.
		flags = append(flags, "-fdebug-prefix-map="+dir+"=.")
	}
	return t.produce(dir, object, flags)
}

// link runs in the current folder, from which the paths in LDFLAGS start.
func (t *toolchain) link(executable string, objects, libraries []string) (string, error) {
	flags := slices.Concat(t.ownFlags, t.userFlags, objects, libraries, t.linkFlags, []string{"-pthread"})
	if runtime.GOOS == "linux" {
		flags = append(flags, "-pie", "-ldl")
	}
	return t.produce("", executable, flags)
}

// produce makes a file under a temporary name, so that an interrupted build leaves no broken entry in the cache.
func (t *toolchain) produce(dir, path string, flags []string) (string, error) {
	partial := fmt.Sprintf("%s.%d.partial", path, os.Getpid())
	output, err := t.run(dir, append(flags, "-o", partial))
	if err != nil {
		_ = os.Remove(partial) // the compiler has usually removed it
		return output, err
	}
	return output, os.Rename(partial, path)
}

// run runs the compiler in a folder, and returns all that it printed.
func (t *toolchain) run(dir string, flags []string) (string, error) {
	var output bytes.Buffer
	cmd := exec.Command(t.command[0], slices.Concat(t.command[1:], flags)...)
	cmd.Dir = dir
	cmd.Stdout = &output
	cmd.Stderr = &output
	process, err := child.Start(cmd, false)
	if err != nil {
		return "", err
	}
	<-process.Ended
	if _, hasExited := errors.AsType[*exec.ExitError](process.Err); hasExited {
		return output.String(), fmt.Errorf("%s: %w", filepath.Base(t.command[0]), process.Err)
	}
	return output.String(), process.Err
}
