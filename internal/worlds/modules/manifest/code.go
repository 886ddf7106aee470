package manifest

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// CargoFile is the entry of a Rust module that is a crate.
const CargoFile = "Cargo.toml"

// A manifest may state these two languages, but they are resolved before a Module is returned.
const (
	cOrCPP  Language = "C/C++"
	builtIn Language = "built-in"
)

var extensions = map[Language][]string{
	Python: {".py"},
	Rust:   {".rs"},
	C:      {".c"},
	CPP:    {".cpp", ".cc", ".cxx"},
	Go:     {".go"},
}

var languageAliases = map[string]Language{
	"cpp": CPP, "cxx": CPP, "c/cpp": cOrCPP, "c++/c": cOrCPP,
	"golang": Go, "py": Python, "python3": Python, "rs": Rust,
	"builtin": builtIn, "none": builtIn,
}

func parseLanguage(text string) (Language, error) {
	text = strings.ReplaceAll(text, " ", "")
	if language, isAlias := languageAliases[strings.ToLower(text)]; isAlias {
		return language, nil
	}
	return oneOf(Python, Rust, C, CPP, cOrCPP, Go, FMU, builtIn)(text)
}

// candidates returns the languages that a module's code may be in, if its manifest states this one.
func (l Language) candidates() []Language {
	switch l {
	case cOrCPP:
		return []Language{C, CPP}
	case None, FMU, builtIn:
		return []Language{Python, Rust, C, CPP, Go}
	default:
		return []Language{l}
	}
}

// languageOfFile returns the language that a file's name shows, or None.
func languageOfFile(path string) Language {
	if filepath.Base(path) == CargoFile {
		return Rust
	}
	for language, list := range extensions {
		if slices.Contains(list, strings.ToLower(filepath.Ext(path))) {
			return language
		}
	}
	return None
}

// readCode finds a module's entry and language. A Logger, Plotter or Mock that has no code is the
// built-in one, whatever its Language says.
func (r *reader) readCode(m *Module, keys keyValues) {
	stated := yamlfile.Value(&r.Reader, keys["Language"], None, parseLanguage)
	m.Command = r.readCommand(keys["Command"], "Command")
	m.Build = r.readCommand(keys["Build"], "Build")
	m.Flags = r.readFlags(keys["Flags"])
	m.Virtualenv = m.Path(r.Text(keys["Virtualenv"]))

	hasBuiltIn := m.Kind == Logger || m.Kind == Plotter || m.Kind == Mock
	wantsBuiltIn := hasBuiltIn && stated == builtIn
	if r.isPredefined || keys["World"].IsSet() || wantsBuiltIn {
		return
	}

	r.findEntry(m, keys["Entry"], stated)
	switch {
	case isFMU(keys["Entry"]):
		m.Language = FMU
		if stated != None && stated != FMU {
			r.Fail(keys["Language"], "the Entry is an FMU, which needs no Language")
		}
		r.readFMU(m, keys)
	case stated == FMU:
		m.Language = FMU
		r.failAt(m.Pos, "the module needs an Entry whose name ends in .fmu")
	case m.Entry != nil:
		r.setLanguageFromEntry(m, keys["Entry"], stated)
	case hasBuiltIn && m.Command == nil:
		if stated != None {
			const warning = "there is no %s, so the built-in %s does the work"
			r.Faults.Warn(keys["Language"].Field, warning, filepath.Base(m.mainEntry), m.Kind)
		}
	case stated != None && stated != builtIn:
		m.Language = stated.candidates()[0]
	case m.Command == nil && (!keys["Language"].IsSet() || stated == builtIn):
		r.failAt(m.Pos, "the module needs a Language: Python, Rust, C, C++ or Go")
	}
}

// findEntry sets the module's entry from its Entry key, or else to the first default that exists.
func (r *reader) findEntry(m *Module, entry *yamlfile.Node, stated Language) {
	for _, text := range r.Texts(entry) {
		path := m.Path(text)
		if crate := filepath.Join(path, CargoFile); exists(crate) {
			path = crate
		}
		m.Entry = append(m.Entry, path)
	}
	if m.Entry != nil {
		m.mainEntry = m.Entry[0]
		return
	}

	defaults := m.defaultEntries(stated.candidates())
	m.mainEntry = defaults[0]
	if i := slices.IndexFunc(defaults, exists); i >= 0 {
		m.mainEntry = defaults[i]
		m.Entry = []string{defaults[i]}
	}
}

// setLanguageFromEntry takes the language from the entry's name. A folder is a Go package.
func (r *reader) setLanguageFromEntry(m *Module, entry *yamlfile.Node, stated Language) {
	m.Language = cmp.Or(languageOfFile(m.mainEntry), Go)
	switch {
	case languageOfFile(m.mainEntry) == None && !couldBeFolder(m.mainEntry):
		r.Fail(entry, "%s is an unknown kind of entry; want a .py, .rs, .c, .cpp, .go or .fmu file, a %s, "+
			"or the folder of a Go package. Command runs any other program",
			source.Quote(filepath.Base(m.mainEntry)), CargoFile)
	case stated == CPP && m.Language == C:
		// A C++ compiler takes a .c file too.
		m.Language = CPP
	case !slices.Contains(stated.candidates(), m.Language):
		r.Fail(entry, "the Language is %s, and this is no file of that", stated)
	}
}

// couldBeFolder reports whether a path is a folder or, if it does not exist yet, is named like one.
func couldBeFolder(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return filepath.Ext(path) == ""
	}
	return info.IsDir()
}

// defaultEntries lists the paths where a module's code may be, the likeliest first.
func (m *Module) defaultEntries(languages []Language) []string {
	manifestName := filepath.Base(m.Pos.File)
	manifestStem := strings.TrimPrefix(strings.TrimSuffix(manifestName, filepath.Ext(manifestName)), "mod_")
	stems := []string{m.CodeName, manifestStem, m.CodeName + "/main", m.CodeName + "/" + CargoFile}
	if m.isAloneInFolder() {
		stems = append(stems, "main", CargoFile, "src/main")
	}

	var entries []string
	for _, stem := range stems {
		for _, language := range languages {
			if language == Rust && strings.HasSuffix(stem, CargoFile) {
				entries = append(entries, m.Path(stem))
			}
			for _, extension := range extensions[language] {
				entries = append(entries, m.Path(stem+extension))
			}
		}
	}
	return entries
}

// isAloneInFolder reports whether the module's folder has no other manifest.
func (m *Module) isAloneInFolder() bool {
	folder, err := os.Open(m.Folder())
	if err != nil {
		return false
	}
	defer folder.Close()
	// The search ends at the second manifest, since each of a thousand may ask.
	manifests := 0
	for manifests < 2 {
		names, err := folder.Readdirnames(1)
		if err != nil {
			break
		}
		if isManifest(names[0]) {
			manifests++
		}
	}
	return manifests == 1
}

// SourceFolder returns the folder where the module's code is, or is expected. Its generated file goes there.
func (m *Module) SourceFolder() string {
	switch {
	case filepath.Base(m.mainEntry) == CargoFile:
		return filepath.Join(filepath.Dir(m.mainEntry), "src")
	case languageOfFile(m.mainEntry) == None:
		return m.mainEntry
	default:
		return filepath.Dir(m.mainEntry)
	}
}

// CheckCodeExists returns an error if one of the module's source files is missing.
func (m *Module) CheckCodeExists() error {
	if m.Command != nil || m.IsBuiltIn() {
		return nil
	}
	for _, path := range append([]string{m.mainEntry}, m.Entry...) {
		if !exists(path) {
			return m.Pos.Errorf("the module's code, %s, is not there; write it, or name another file with Entry. "+
				"The head of its generated file shows how", path)
		}
	}
	return nil
}
