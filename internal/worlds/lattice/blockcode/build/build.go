// Package build turns the folder of a VisibleSim block code into an executable.
//
// Read gathers the program's sources through the run's files, so that a recording holds them, and
// resolves their includes. Build compiles copies of those sources with the runtime of sdk/cpp.
// Nothing is written to the user's folder. The cache has three kinds of entry, each named by a
// hash of all that went into it:
//
//	runtime-HASH/  the headers, their precompiled form and the runtime's objects
//	object-HASH    one compiled source of a program
//	program-HASH   an executable
package build

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/parallel"
)

// Options say how to build a program.
type Options struct {
	// API is the generation of the interface. Zero tells it from the sources.
	API API
	// Sanitize builds with the address sanitizer.
	Sanitize bool
	// Debug builds without optimisation, and with all that a debugger needs.
	Debug bool
	// MayCompile, if set, is asked before anything is compiled. Its error stops the build.
	MayCompile func() error
	// Note tells the user of progress.
	Note func(format string, args ...any)
}

// An Executable is a program that has been built.
type Executable struct {
	Path string
	API  API
}

// A CompileError holds what the compiler or the linker said of a program that does not build.
type CompileError struct {
	Program string
	API     API
	Output  string
	// unit is the source that failed, or nil if the link did.
	unit *file
}

func (e *CompileError) Error() string {
	const format = "%s does not build with the interface of %d:\n%s"
	return fmt.Sprintf(format, e.Program, e.API, strings.TrimSpace(e.Output))
}

// Unwrap marks the error as one of bad input.
func (e *CompileError) Unwrap() error { return source.Errorf("the program does not build") }

// Build returns the executable of a program, which it compiles unless the cache holds it.
// If it has to guess the generation, and the program builds only with the other, it takes that.
func Build(program *Sources, options Options) (Executable, error) {
	api, reason := options.API, "as asked"
	if api == 0 {
		api, reason = program.guessAPI()
	}
	first, err := newBuilder(program, api, options)
	if err != nil {
		return Executable{}, err
	}
	if options.API != 0 {
		return first.build(reason)
	}

	second, err := newBuilder(program, api.other(), options)
	if err != nil {
		return Executable{}, err
	}
	// The mark spares later runs the attempt that is known to fail.
	failureMark := first.executablePath() + ".failed"
	secondReason := fmt.Sprintf("since it does not compile with that of %d", api)
	if isCached(failureMark) {
		return second.build(secondReason)
	}
	built, err := first.build(reason)
	failure, hasFailed := errors.AsType[*CompileError](err)
	if !hasFailed || failure.unit == nil || !second.accepts(failure.unit) {
		return built, err
	}
	built, secondErr := second.build(secondReason)
	if secondErr != nil {
		return built, err
	}
	return built, os.WriteFile(failureMark, nil, 0o666)
}

// A builder builds one program with one generation of the interface.
type builder struct {
	Options
	program *Sources
	tools   *toolchain
	// cacheDir holds all entries, and runtimeDir is the entry for this compiler and these flags.
	cacheDir   string
	runtimeDir string
}

// newBuilder finds the compiler and the cache. It builds nothing yet.
func newBuilder(program *Sources, api API, options Options) (*builder, error) {
	options.API = api
	tools, err := findToolchain(options)
	if err != nil {
		return nil, err
	}
	cacheDir, err := openCache()
	if err != nil {
		return nil, err
	}
	return &builder{
		Options:    options,
		program:    program,
		tools:      tools,
		cacheDir:   cacheDir,
		runtimeDir: filepath.Join(cacheDir, "runtime-"+hashOf(runtimeHash(), tools.identity)),
	}, nil
}

// objectPath returns the cache entry of a source, which depends on every file that it includes.
func (b *builder) objectPath(unit *file) string {
	inputs := slices.Concat([]string{filepath.Base(b.runtimeDir)}, b.program.compileFlags)
	for _, included := range unit.closure() {
		inputs = append(inputs, included.text)
	}
	return filepath.Join(b.cacheDir, "object-"+hashOf(inputs...)+".o")
}

func (b *builder) executablePath() string {
	inputs := slices.Concat(b.tools.linkFlags, b.program.linkFlags)
	for _, unit := range b.program.units {
		inputs = append(inputs, filepath.Base(b.objectPath(unit)))
	}
	return filepath.Join(b.cacheDir, "program-"+hashOf(inputs...))
}

// build returns the executable. The reason says why the generation was chosen.
func (b *builder) build(reason string) (Executable, error) {
	if len(b.program.spares) == 0 {
		return b.buildUnits(reason)
	}
	whole := *b.program
	whole.units = slices.Clone(whole.units)
	whole.takeSpares()
	fallback := *b
	fallback.program = &whole
	if isCached(fallback.executablePath()) && !isCached(b.executablePath()) {
		return fallback.buildUnits("")
	}

	built, err := b.buildUnits(reason)
	if failure, hasFailed := errors.AsType[*CompileError](err); hasFailed && failure.unit == nil {
		again, againErr := fallback.buildUnits("and with the sources beside its headers, which its list leaves out")
		if againErr == nil {
			return again, nil
		}
	}
	return built, err
}

// buildUnits returns the executable of the program's units alone.
func (b *builder) buildUnits(reason string) (Executable, error) {
	built := Executable{Path: b.executablePath(), API: b.API}
	if isCached(built.Path) {
		return built, nil
	}
	if b.MayCompile != nil {
		if err := b.MayCompile(); err != nil {
			return built, err
		}
	}

	// The runs of a sweep all start at once. One builds, and the others wait for its result.
	unlock, err := lockEntry(b.runtimeDir)
	if err != nil {
		return built, err
	}
	defer unlock()
	if isCached(built.Path) {
		return built, nil
	}
	b.Note("building %s with VisibleSim's interface of %d, %s", b.program.Name, b.API, reason)
	trimCache(b.cacheDir)
	return built, b.withStage(func(stage string) error { return b.compileAndLink(stage, built.Path) })
}

// withStage calls use with a temporary folder that holds the copies of the program's files.
func (b *builder) withStage(use func(stage string) error) error {
	if err := b.unpackRuntime(); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(b.cacheDir, "stage-")
	if err != nil {
		return err
	}
	for _, f := range b.program.files {
		err = errors.Join(err, os.WriteFile(filepath.Join(stage, f.stagedName), []byte(f.text), 0o666))
	}
	if err == nil {
		err = use(stage)
	}
	return errors.Join(err, os.RemoveAll(stage))
}

// compileAndLink compiles, in parallel, each object that the cache lacks, and links them all.
func (b *builder) compileAndLink(stage, executable string) error {
	precompile := sync.OnceValue(b.precompileHeaders)
	var objects []string
	var jobs []func() error
	for _, part := range b.runtimeParts() {
		objects = append(objects, part.object)
		if !isCached(part.object) {
			jobs = append(jobs, func() error { return b.compileRuntimePart(part, precompile) })
		}
	}
	if len(jobs) > 1 {
		b.Note("compiling the runtime, which is done once for each compiler and set of flags")
	}
	for _, unit := range b.program.units {
		object := b.objectPath(unit)
		objects = append(objects, object)
		if !isCached(object) {
			jobs = append(jobs, func() error { return b.compileUnit(unit, stage, object, precompile) })
		}
	}

	failures := make([]error, len(jobs))
	parallel.Do(parallel.Threads(0), len(jobs), func(i int) { failures[i] = jobs[i]() })
	for _, failure := range failures {
		if failure != nil {
			return failure
		}
	}
	return b.link(objects, executable)
}

// unitFlags returns the flags for one of the program's sources, which they end with.
func (b *builder) unitFlags(unit *file, stage string) []string {
	// A source that never mentions the simulator may have a World or a Matrix of its own.
	prelude := filepath.Join(b.includeDir(), "myriad", "standard.h")
	if unit.usesSimulator() {
		prelude = b.preludePath()
	}
	// The folder is searched only for an include whose name comes from a macro.
	flags := []string{"-I", b.includeDir(), "-include", prelude, "-iquote", "."}
	return slices.Concat(flags, b.program.compileFlags, []string{filepath.Join(stage, unit.stagedName)})
}

// compileUnit compiles one source of the program.
//
// VisibleSim's Makefiles do not optimise, and so a function that lacks a return statement works
// there. An optimiser takes the end of such a function to be unreachable, and the program crashes.
// So a source with that fault is compiled without optimisation.
func (b *builder) compileUnit(unit *file, stage, object string, precompile func() error) error {
	if err := precompile(); err != nil {
		return err
	}
	b.Note("compiling %s", unit.name)
	flags := b.unitFlags(unit, stage)
	output, err := b.tools.compile(b.program.workDir(), object, append(flags, "-Werror=return-type"))
	if err != nil && strings.Contains(output, "return-type") {
		// clang++ refuses a precompiled header that was made with other optimisation.
		if i := slices.Index(flags, b.preludePath()); i >= 0 {
			flags[i] = filepath.Join(b.includeDir(), filepath.FromSlash(coreHeader))
		}
		output, err = b.tools.compile(b.program.workDir(), object, append(flags, "-O0", "-Wno-return-type"))
		if err == nil {
			b.Note("%s has a function that can end without a return statement, so it is not optimised", unit.name)
		}
	}
	if err != nil && output != "" {
		return &CompileError{Program: b.program.Name, API: b.API, Output: output, unit: unit}
	}
	return err
}

// accepts reports whether a source is free of errors.
func (b *builder) accepts(unit *file) bool {
	unlock, err := lockEntry(b.runtimeDir)
	if err != nil {
		return false
	}
	defer unlock()
	return b.withStage(func(stage string) error {
		flags := slices.Concat(b.tools.compileFlags(), b.unitFlags(unit, stage), []string{"-fsyntax-only"})
		_, err := b.tools.run(b.program.workDir(), flags)
		return err
	}) == nil
}

func (b *builder) link(objects []string, executable string) error {
	output, err := b.tools.link(executable, objects, b.program.linkFlags)
	if err != nil && output != "" {
		const advice = "A source may be missing from the Makefile's SRCS, or a library from its APPLIBS or from LDFLAGS."
		return &CompileError{Program: b.program.Name, API: b.API, Output: output + advice}
	}
	return err
}
