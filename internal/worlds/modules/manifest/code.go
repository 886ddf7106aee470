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

const (
	// CargoFile is the entry of a Rust module that is a crate.
	CargoFile = "Cargo.toml"
	eitherC   = "C/C++"
	builtIn   = "built-in"
)

var endings = map[Language][]string{Python: {".py"}, Rust: {".rs"}, C: {".c"}, CPP: {".cpp", ".cc", ".cxx"}, Go: {".go"}}

func parseLanguage(text string) (Language, error) {
	other := map[string]Language{"cpp": CPP, "cxx": CPP, "c/cpp": eitherC, "c++/c": eitherC, "golang": Go, "py": Python, "python3": Python, "rs": Rust, "builtin": builtIn, "none": builtIn}
	plain := strings.ReplaceAll(text, " ", "")
	return oneOf(Python, Rust, C, CPP, eitherC, Go, builtIn)(cmp.Or(string(other[strings.ToLower(plain)]), plain))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func languageOf(entry string) Language {
	if filepath.Base(entry) == CargoFile {
		return Rust
	}
	for language, list := range endings {
		if slices.Contains(list, strings.ToLower(filepath.Ext(entry))) {
			return language
		}
	}
	return None
}

func relativeTo(folder, path string) string {
	if way, err := filepath.Rel(folder, path); err == nil {
		return way
	}
	return path
}

// usualEntries lists where a module's code may be, the likeliest first.
func (m *Module) usualEntries(languages []Language) (entries []string) {
	file := strings.TrimPrefix(strings.TrimSuffix(filepath.Base(m.Pos.File), filepath.Ext(m.Pos.File)), "mod_")
	stems := []string{m.Identifier, file, m.Identifier + "/main", m.Identifier + "/" + CargoFile}
	if m.isAloneInFolder() {
		stems = append(stems, "main", CargoFile, "src/main")
	}
	for _, stem := range stems {
		for _, language := range languages {
			if strings.HasSuffix(stem, CargoFile) && language == Rust {
				entries = append(entries, m.pathOf(stem))
			}
			for _, ending := range endings[language] {
				entries = append(entries, m.pathOf(stem+ending))
			}
		}
	}
	return entries
}

// code finds a module's entry and language. A Logger, Plotter or Mock with no code is the built-in one, whatever its Language.
func (r *reader) code(m *Module, k map[string]*yamlfile.Node) {
	said := yamlfile.Value(&r.Reader, k["Language"], None, parseLanguage)
	m.Command, m.Build, m.Flags, m.Virtualenv = r.Words(k["Command"]), r.Words(k["Build"]), r.Words(k["Flags"]), m.pathOf(r.Text(k["Virtualenv"]))
	hasBuiltIn := slices.Contains([]Kind{Logger, Plotter, Mock}, m.Kind)
	if r.isOwn || k["World"].IsSet() || said == builtIn && hasBuiltIn {
		return
	}
	languages := []Language{said}
	if said == eitherC {
		languages = []Language{C, CPP}
	} else if endings[said] == nil {
		languages = []Language{Python, Rust, C, CPP, Go}
	}
	for _, n := range k["Entry"].Each() {
		path := m.pathOf(r.Text(n))
		if crate := filepath.Join(path, CargoFile); exists(crate) {
			path = crate
		}
		m.Entry = append(m.Entry, path)
	}
	usual := m.usualEntries(languages)
	if found := slices.IndexFunc(usual, exists); m.Entry == nil && found >= 0 {
		m.Entry = usual[found : found+1]
	}
	switch m.sought = usual[0]; {
	case m.Entry != nil:
		m.sought = m.Entry[0]
		if m.Language = cmp.Or(languageOf(m.sought), Go); !slices.Contains(languages, m.Language) && (said != CPP || m.Language != C) {
			r.Fail(k["Entry"], "the Language is %s, and this is no file of that", said)
		} else if said == CPP {
			m.Language = CPP
		}
	case hasBuiltIn && m.Command == nil:
		if said != None {
			r.Faults.Warn(k["Language"].Field, "there is no %s, so the built-in %s does the work", filepath.Base(m.sought), m.Kind)
		}
	case endings[languages[0]] != nil && len(languages) <= 2:
		m.Language = languages[0]
	case m.Command == nil && (!k["Language"].IsSet() || said == builtIn):
		r.Faults.Fail(source.Field{Pos: m.Pos}, "the module needs a Language: Python, Rust, C, C++ or Go")
	}
}

// SourceFolder returns where the module's code is, or is to be, and so where its generated file goes.
func (m *Module) SourceFolder() string {
	if filepath.Base(m.sought) == CargoFile {
		return filepath.Join(filepath.Dir(m.sought), "src")
	} else if languageOf(m.sought) == None {
		return m.sought
	}
	return filepath.Dir(m.sought)
}

// MissingCode says which of its files is not there, if one is not.
func (m *Module) MissingCode() error {
	if m.Command != nil || m.IsBuiltIn() {
		return nil
	}
	for _, path := range append([]string{m.sought}, m.Entry...) {
		if !exists(path) {
			return m.Pos.Errorf("the module's code, %s, is not there; write it, or name another file with Entry. The head of its generated file shows how", path)
		}
	}
	return nil
}

func (m *Module) isAloneInFolder() bool {
	entries, _ := os.ReadDir(m.Folder()) // it has just been searched
	return len(slices.DeleteFunc(entries, func(e os.DirEntry) bool { return !isManifest(e.Name()) })) == 1
}
