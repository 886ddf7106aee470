package build

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/myriad/myriad/sdk/cpp"
)

// runtimeHash covers every file of the headers and the runtime.
var runtimeHash = sync.OnceValue(func() string {
	var contents []string
	for name, text := range runtimeFiles() {
		contents = append(contents, name+"\x00"+text)
	}
	return hashOf(contents...)
})

// runtimeFiles yields the name and the text of each embedded file, in order of name.
func runtimeFiles() func(yield func(name, text string) bool) {
	return func(yield func(name, text string) bool) {
		// The files are embedded, so reading them cannot fail.
		_ = fs.WalkDir(cpp.Files, ".", func(name string, entry fs.DirEntry, _ error) error {
			text, _ := cpp.Files.ReadFile(name)
			if !entry.IsDir() && !yield(name, string(text)) {
				return fs.SkipAll
			}
			return nil
		})
	}
}

func (b *builder) includeDir() string { return filepath.Join(b.runtimeDir, "include") }

// preludePath returns the header that is precompiled, and included before each source.
func (b *builder) preludePath() string { return filepath.Join(b.runtimeDir, "prelude.h") }

// unpackRuntime writes the runtime's sources into its cache entry. The prelude comes last, and so marks them as whole.
// Each folder of sources also gets one file that includes them all, since most of a small file's compile
// time goes into the standard library's templates.
func (b *builder) unpackRuntime() error {
	if isCached(b.runtimeDir) && exists(b.preludePath()) {
		return nil
	}
	joined := map[string]string{}
	for name, text := range runtimeFiles() {
		if err := writeFile(filepath.Join(b.runtimeDir, name), text); err != nil {
			return err
		}
		if path.Ext(name) == ".cpp" {
			joined[path.Dir(name)+".cpp"] += fmt.Sprintf("#include %q\n", strings.TrimPrefix(name, "src/"))
		}
	}
	for name, text := range joined {
		if err := writeFile(filepath.Join(b.runtimeDir, name), text); err != nil {
			return err
		}
	}
	return writeFile(b.preludePath(), "#include <myriad/visiblesim.h>\n")
}

func writeFile(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

// precompileHeaders makes the prelude's precompiled form. Both g++ and clang++ look for it beside the header.
func (b *builder) precompileHeaders() error {
	precompiled := b.preludePath() + ".gch"
	if exists(precompiled) {
		return nil
	}
	flags := []string{"-I", b.includeDir(), "-x", "c++-header", b.preludePath()}
	output, err := b.tools.compile("", precompiled, flags)
	return b.explainRuntimeError(output, err)
}

// A runtimePart is one object of the runtime.
type runtimePart struct {
	source string
	object string
	// isHot says that the part runs for every message. The others are optimised less, which saves seconds.
	isHot bool
}

// runtimeParts lists the objects that the program needs, the slowest to compile first.
func (b *builder) runtimeParts() []runtimePart {
	names := []string{"services", "engine"}
	for _, folder := range b.program.families {
		names = append(names, "robots/"+folder)
	}
	parts := make([]runtimePart, len(names))
	for i, name := range names {
		stem := filepath.Join(b.runtimeDir, "src", name)
		parts[i] = runtimePart{source: stem + ".cpp", object: stem + ".o", isHot: name == "engine"}
	}
	return parts
}

func (b *builder) compileRuntimePart(part runtimePart, precompile func() error) error {
	if err := precompile(); err != nil {
		return err
	}
	flags := []string{"-I", b.includeDir(), "-include", b.preludePath(), part.source}
	if !part.isHot && !b.Debug && !b.tools.hasUserOptimisation() {
		flags = append(flags, "-O1")
	}
	output, err := b.tools.compile("", part.object, flags)
	return b.explainRuntimeError(output, err)
}

func (b *builder) explainRuntimeError(output string, err error) error {
	if err == nil {
		return nil
	}
	const format = "%s cannot compile Myriad's runtime, which needs C++17; check CXX and CXXFLAGS: %w\n%s"
	return fmt.Errorf(format, b.tools.command[0], err, strings.TrimSpace(output))
}
