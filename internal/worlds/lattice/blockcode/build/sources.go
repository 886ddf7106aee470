package build

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// maxSourceSize limits one file of a program, in bytes.
const maxSourceSize = 64 << 20

var definesMain = regexp.MustCompile(`\bint\s+main\s*\(`)

// Sources are the files of one program.
type Sources struct {
	// Name is that of the folder, or of the one source without its ending.
	Name string
	// Dir is the program's folder. Files are named from there.
	Dir string

	// units are the files that are compiled, and files are those with all that they include.
	units []*file
	files []*file
	// spares are sources that are compiled only if the program does not link without them.
	spares []*file
	// families lists the folders under robots/ that the program includes from.
	families []string
	// These flags come from the Makefile.
	compileFlags []string
	linkFlags    []string

	tree tree
	open source.Opener
	// includeDirs are searched for an included file, after the folder of the file that includes it.
	includeDirs []string
	// originals holds the bytes of each file that was read, by path.
	originals map[string][]byte
}

// Read reads the program in a folder, or the one that a source belongs to.
func Read(path string, env world.Env) (*Sources, error) {
	path = filepath.Clean(path)
	s := &Sources{Dir: path, open: env.Files.Open, originals: map[string][]byte{}}
	if env.Recorded != nil {
		s.tree = recordedTree(env.Files)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	s.Name = filepath.Base(absolute)
	named := ""
	if IsSource(path) {
		named = path
		s.Dir = filepath.Dir(path)
		s.Name = strings.TrimSuffix(s.Name, filepath.Ext(path))
	}

	listed, err := s.readMakefile(env.Note)
	if err != nil {
		return nil, err
	}
	switch {
	case named != "" && !slices.Contains(listed, named):
		err = s.addWithCompanions(named)
	case len(listed) > 0:
		err = s.addUnits(listed)
	default:
		err = s.addWholeFolder()
	}
	if err == nil {
		err = s.addSpares()
	}
	if err != nil {
		return nil, err
	}
	return s, s.checkIsBlockCode()
}

func (s *Sources) read(path string) ([]byte, error) {
	data, err := s.open.ReadAll(path, maxSourceSize)
	s.originals[path] = data
	return data, err
}

// readMakefile takes the flags of the folder's Makefile, and returns the paths that its SRCS lists.
// It returns none if the list cannot be used. That is common, since VisibleSim of 2025 is built with CMake.
func (s *Sources) readMakefile(note func(string, ...any)) ([]string, error) {
	s.includeDirs = []string{s.Dir}
	userFlags, err := wordsOfVariable("CXXFLAGS")
	if err != nil {
		return nil, err
	}
	s.addIncludeDirs(joinValues(userFlags), ".")
	// A checkout's core has headers that are none of the simulator's: Eigen, and whatever its owner has put there.
	s.includeDirs = append(s.includeDirs, filepath.Join(s.Dir, "..", "..", "simulatorCore", "src"))

	path := s.tree.findInAnyCase(filepath.Join(s.Dir, "Makefile"))
	if path == "" {
		return nil, nil
	}
	text, err := s.read(path)
	if err != nil {
		return nil, err
	}
	m := parseMakefile(string(text), s.matchSources)
	s.compileFlags = s.addIncludeDirs(m.flags("APPINCLUDES", "-I", "-D"), s.Dir)
	s.linkFlags = withAbsoluteIncludes(m.flags("APPLIBS", "-l", "-L"), s.Dir)

	names, isKnown := m.words("SRCS")
	if !isKnown {
		note("SRCS in %s needs make to be worked out, so all sources in the folder are built", path)
		return nil, nil
	}
	var paths []string
	for _, name := range names {
		// Some Makefiles list headers too.
		if !IsSource(name) {
			continue
		}
		listed := s.tree.findInAnyCase(filepath.Join(s.Dir, name))
		if listed == "" {
			note("SRCS in %s lists %s, which is not there, so all sources in the folder are built", path, name)
			return nil, nil
		}
		paths = append(paths, listed)
	}
	return paths, nil
}

// addIncludeDirs takes the folders of -I flags, which start from dir, and returns the other flags.
// A folder of the system is left to the compiler, since its headers need neither copying nor watching.
func (s *Sources) addIncludeDirs(flags []string, dir string) (others []string) {
	for _, flag := range flags {
		folder, isInclude := strings.CutPrefix(flag, "-I")
		switch {
		case !isInclude, strings.HasPrefix(folder, "/usr/"), strings.HasPrefix(folder, "/opt/"):
			others = append(others, flag)
		case filepath.IsAbs(folder):
			s.includeDirs = append(s.includeDirs, folder)
		default:
			s.includeDirs = append(s.includeDirs, filepath.Join(dir, folder))
		}
	}
	return others
}

// matchSources returns the names of the folder's sources that match a pattern of the shell.
func (s *Sources) matchSources(pattern string) (names []string) {
	for _, path := range s.tree.sourcesUnder(s.Dir) {
		if isMatch, _ := filepath.Match(filepath.Clean(pattern), s.nameOf(path)); isMatch {
			names = append(names, s.nameOf(path))
		}
	}
	return names
}

func (s *Sources) addUnits(paths []string) error {
	for _, path := range paths {
		unit, err := s.load(path)
		if err != nil {
			return err
		}
		if !slices.Contains(s.units, unit) {
			s.units = append(s.units, unit)
		}
	}
	return nil
}

// addWithCompanions adds a source and, for each header of the program that it reaches, the source of the same name.
func (s *Sources) addWithCompanions(path string) error {
	err := s.addUnits([]string{path})
	if err == nil {
		err = s.addSpares()
	}
	s.takeSpares()
	return err
}

// addSpares loads the source beside each header that the program reaches, if nothing uses that source yet.
// A Makefile may have forgotten it, or a fork may have built it into its library.
func (s *Sources) addSpares() error {
	for i := 0; i < len(s.files); i++ { //nolint:intrange // loading adds to the files
		header := s.files[i].path
		companion := strings.TrimSuffix(header, filepath.Ext(header)) + ".cpp"
		if IsSource(header) || s.originals[companion] != nil || !s.tree.isFile(companion) {
			continue
		}
		spare, err := s.load(companion)
		if err != nil {
			return err
		}
		s.spares = append(s.spares, spare)
	}
	return nil
}

// takeSpares makes the spare sources a part of the program.
func (s *Sources) takeSpares() {
	s.units = append(s.units, s.spares...)
	s.spares = nil
	s.dropIncludedUnits()
}

// addWholeFolder adds every source in the folder and below it.
func (s *Sources) addWholeFolder() error {
	if err := s.addUnits(s.tree.sourcesUnder(s.Dir)); err != nil {
		return err
	}
	s.dropIncludedUnits()
	var mains []string
	for _, unit := range s.units {
		if definesMain.MatchString(unit.code) {
			mains = append(mains, unit.name)
		}
	}
	if len(mains) > 1 {
		const format = "%s holds several programs (%s); give one of those files to -p, " +
			"or list the sources in a Makefile's SRCS"
		return source.Errorf(format, s.Dir, strings.Join(mains, ", "))
	}
	return nil
}

// dropIncludedUnits leaves out each source that another file includes, since it is compiled as a part of that.
func (s *Sources) dropIncludedUnits() {
	s.units = slices.DeleteFunc(s.units, func(unit *file) bool {
		return slices.ContainsFunc(s.files, func(other *file) bool { return slices.Contains(other.includes, unit) })
	})
}

func (s *Sources) checkIsBlockCode() error {
	if len(s.units) == 0 {
		return source.Errorf("%s holds no .cpp file; a block code's sources are in applicationsSrc/NAME", s.Dir)
	}
	if len(s.families) == 0 {
		const format = "%s includes no header of a family, such as robots/blinkyBlocks/blinkyBlocksSimulator.h, " +
			"so it is no block code of VisibleSim's generations 2021 or 2025"
		return source.Errorf(format, s.Name)
	}
	slices.Sort(s.families)
	return nil
}

// nameOf returns a file's path from the program's folder.
func (s *Sources) nameOf(path string) string {
	name, err := filepath.Rel(s.Dir, path)
	if err != nil {
		return path
	}
	return name
}

// workDir returns the folder in which the compiler runs. From there it finds the lines that its errors quote.
func (s *Sources) workDir() string {
	dir, err := filepath.Abs(s.Dir)
	if err != nil || !exists(dir) {
		return string(filepath.Separator)
	}
	return dir
}

// Find returns the first match of a pattern in the program's code, outside comments, or "".
func (s *Sources) Find(pattern *regexp.Regexp) string {
	for _, f := range s.files {
		if match := pattern.FindString(f.code); match != "" {
			return strings.TrimRight(match, " (<")
		}
	}
	return ""
}

// AreOnDisk reports whether each file that was read is on the disk too, with the same bytes.
func (s *Sources) AreOnDisk() bool {
	for path, data := range s.originals {
		onDisk, err := source.Opener(nil).ReadAll(path, maxSourceSize)
		if err != nil || !bytes.Equal(onDisk, data) {
			return false
		}
	}
	return true
}
