package build

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

var (
	// makeWord matches a word of a Make rule, in which spaces and # are escaped.
	makeWord     = regexp.MustCompile(`(?:\\[ #]|[^\s\\]|\\[^\n])+`)
	makeUnescape = strings.NewReplacer(`\ `, " ", `\#`, "#", "$$", "$")

	// linkerWord matches a flag that only the linker reads, or an object file or a library.
	linkerWord = regexp.MustCompile(`^(-l|-L|-Wl,|-fuse-ld=|-static|-rdynamic$|-pie$|-no-pie$|-s$)` +
		`|^[^-].*\.(o|a|so(\.\d+)*|dylib)$`)
	// linkerFlagsWithValue take the next word as their value.
	linkerFlagsWithValue = []string{"-l", "-L", "-Xlinker", "-framework", "-T", "-u", "-z"}

	// searchVariables change which headers and libraries a compiler finds.
	searchVariables = []string{"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}
)

// prerequisitesOf returns the files that some Make rules depend on.
func prerequisitesOf(rules []byte) []string {
	var paths []string
	for _, word := range makeWord.FindAllString(string(rules), -1) {
		if isTarget := strings.HasSuffix(word, ":"); !isTarget {
			paths = append(paths, makeUnescape.Replace(word))
		}
	}
	return paths
}

// withoutLinkerFlags returns a copy of a C or C++ compiler's command that has only what the preprocessor needs.
func withoutLinkerFlags(command []string) []string {
	var kept []string
	for i := 0; i < len(command); i++ {
		if slices.Contains(linkerFlagsWithValue, command[i]) {
			i++
		} else if !linkerWord.MatchString(command[i]) {
			kept = append(kept, command[i])
		}
	}
	return kept
}

// inputsOf returns the existing files that a build depends on: the sources that the compiler listed,
// each file that a flag names, and each library that a -l flag can stand for.
func (j *Job) inputsOf(command, sources []string) []string {
	words := j.expandFlags(command[1:])
	candidates := slices.Concat(sources, words, libraryCandidates(words))
	for _, word := range words {
		// A flag such as --extern NAME=FILE or --version-script=FILE names a file after its equals sign.
		if _, value, hasValue := strings.Cut(word, "="); hasValue {
			candidates = append(candidates, value)
		}
	}

	var inputs []string
	for _, candidate := range candidates {
		path := j.pathFromManifest(candidate)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			inputs = append(inputs, path)
		}
	}
	return inputs
}

func (j *Job) pathFromManifest(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return absolute(filepath.Join(j.Module.Folder(), path))
}

// expandFlags replaces each -Wl,A,B by its parts, and each response file @FILE by its name and its words.
func (j *Job) expandFlags(flags []string) []string {
	var words []string
	for _, flag := range flags {
		if path, isResponseFile := strings.CutPrefix(flag, "@"); isResponseFile {
			// The compiler reports a response file that is missing or malformed.
			text, _ := os.ReadFile(j.pathFromManifest(path))
			inside, _ := source.SplitWords(string(text))
			words = append(append(words, path), inside...)
		} else {
			words = append(words, flag)
		}
	}

	var expanded []string
	for _, word := range words {
		if strings.HasPrefix(word, "-Wl,") {
			expanded = append(expanded, strings.Split(word, ",")...)
		} else {
			expanded = append(expanded, word)
		}
	}
	return expanded
}

// libraryCandidates returns each path at which the linker may find a library of a -l flag, in the
// folders of the -L flags and of LIBRARY_PATH. The system's own libraries are left out.
func libraryCandidates(words []string) []string {
	folders := append(flagValues(words, "-L"), filepath.SplitList(os.Getenv("LIBRARY_PATH"))...)
	var paths []string
	for _, library := range flagValues(words, "-l") {
		names := []string{"lib" + library + ".a", "lib" + library + ".so", "lib" + library + ".dylib"}
		if exactName, isExact := strings.CutPrefix(library, ":"); isExact {
			names = []string{exactName}
		}
		for _, folder := range folders {
			for _, name := range names {
				paths = append(paths, filepath.Join(folder, name))
			}
		}
	}
	return paths
}

// flagValues returns the values of a flag, written as "-lm" or as "-l m". It drops the kind that
// rustc allows before a value, as in "-l static=m".
func flagValues(words []string, flag string) []string {
	var values []string
	for i, word := range words {
		value, hasFlag := strings.CutPrefix(word, flag)
		if !hasFlag {
			continue
		}
		if value == "" && i+1 < len(words) {
			value = words[i+1]
		}
		values = append(values, value)
		if _, afterKind, hasKind := strings.Cut(value, "="); hasKind {
			values = append(values, afterKind)
		}
	}
	return values
}

// hashBuild returns a hash of all that decides a build: the command, the compiler, its search paths and its inputs.
func hashBuild(command, inputs []string) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q", command)
	for _, variable := range searchVariables {
		fmt.Fprintf(hash, "%q", os.Getenv(variable))
	}
	// An upgrade of the compiler shows in its file's size or time. If it is missing, the build will say so.
	compiler, _ := exec.LookPath(command[0])
	if info, err := os.Stat(compiler); err == nil {
		fmt.Fprint(hash, info.Size(), info.ModTime().UnixNano())
	}
	for _, path := range inputs {
		// A file that cannot be read hashes as empty, which is a change too.
		content, _ := os.ReadFile(path)
		fmt.Fprintf(hash, "%q %d %s", path, len(content), content)
	}
	return hex.EncodeToString(hash.Sum(nil))
}
