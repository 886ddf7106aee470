// Package fmu reads Functional Mock-up Units for co-simulation, in FMI 2.0 and 3.0 (https://fmi-standard.org).
//
// An FMU is a ZIP archive. Its modelDescription.xml lists the model's variables, and its code is a
// shared library for each platform, C sources, or both. This package only reads and unpacks it.
// The program in sdk/fmu loads the library, so that an FMU that crashes or hangs cannot harm Myriad.
package fmu

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
)

// Extension ends the name of an FMU's archive, or of a folder that holds its contents.
const Extension = ".fmu"

// Model is what an FMU says about itself. Its paths start at the FMU's root, and have slashes.
type Model struct {
	// Version is FMI's major version, 2 or 3.
	Version int
	// Identifier names the library, and may begin the names of its functions.
	Identifier string
	// Token shows the library that it belongs to this description. FMI 2 calls it the GUID.
	Token       string
	Description string
	Variables   []Variable
	// Step is the time between communication points that the FMU suggests, or 0.
	Step time.Duration
	// UsesEventMode says that the importer handles the FMU's events with it. HasVariableStep says
	// that a step may stop short at an event. Both are false in FMI 2.
	UsesEventMode, HasVariableStep bool
	// Clocks are the time-based clocks, which the importer must activate.
	Clocks []Clock

	// Library is the shared library for this platform. If it is empty, the Sources must be compiled.
	Library string
	Sources Sources

	// indexByName gives each variable's index in Variables.
	indexByName map[string]int
}

// Find returns the variable with a name, or nil.
func (m *Model) Find(name string) *Variable {
	if i, exists := m.indexByName[name]; exists {
		return &m.Variables[i]
	}
	return nil
}

// clockKinds lists the values of intervalVariability that make a clock time-based. The first three are periodic.
var clockKinds = []string{"constant", "fixed", "tunable", "changing", "countdown"}

// Clock is a time-based clock of FMI 3.
type Clock struct {
	Reference uint32
	// Kind numbers the clock's intervalVariability, from constant as 0 to countdown as 4.
	Kind int
	// Interval is the period, and Shift the delay of the first tick, in seconds.
	// The interval is 0 if only the running FMU knows them.
	Interval, Shift float64
}

// Sources says how to compile an FMU.
type Sources struct {
	Files, IncludeFolders []string
	// Definitions are for the preprocessor, as NAME or NAME=VALUE.
	Definitions []string
}

// Variable is one of a model's variables.
type Variable struct {
	Name string
	// Reference is the number by which the library knows the variable.
	Reference uint32
	// Type is the variable's type on the bus. FMI 3's Binary is uint8[], and a matrix is one array, row by row.
	Type message.Type
	// Unsupported, if not empty, says what the variable is that the bus cannot carry.
	Unsupported string
	// Causality, Variability and Initial are the standard's attributes. The first has its default filled in.
	Causality, Variability, Initial string
	// Start holds the elements of the start value, if there is one.
	Start []string
	Unit  string
	// IsAlias says that this is a further name of the variable before it.
	IsAlias bool
}

// IsInput reports whether the variable can be set before each step.
func (v *Variable) IsInput() bool { return v.Causality == "input" || v.IsTunable() }

// IsTunable reports whether the variable is a parameter that may change between steps.
func (v *Variable) IsTunable() bool { return v.Causality == "parameter" && v.Variability == "tunable" }

// HasSettableStart reports whether the variable can be set before initialisation.
func (v *Variable) HasSettableStart() bool {
	isFree := v.Causality == "parameter" || v.Causality == "input" || v.Initial == "exact" || v.Initial == "approx"
	return isFree && v.Variability != "constant" && v.Causality != "structuralParameter"
}

// Read returns the model of the FMU at location. It refuses one that cannot run on this machine.
func Read(location string) (*Model, error) {
	contents, err := open(location)
	if err != nil {
		return nil, err
	}
	defer contents.close()

	model, err := readDescription(contents)
	if err == nil {
		err = model.findCode(contents)
	}
	if err != nil {
		return nil, source.Pos{File: location}.Errorf("%v", err)
	}
	return model, nil
}

// platformFolder returns the name that an FMI version gives this machine's folder under binaries.
func platformFolder(version int) string {
	architecture := map[string]string{"amd64": "x86_64", "arm64": "aarch64"}[runtime.GOARCH]
	// FMI 2 has no name for Linux on ARM, so exporters use that of FMI 3.
	if version == 2 && (runtime.GOARCH == "amd64" || runtime.GOOS == "darwin") {
		return runtime.GOOS + "64"
	}
	return architecture + "-" + runtime.GOOS
}

// findCode sets the library for this platform or, if there is none, checks that the sources can take its place.
func (m *Model) findCode(contents fs.FS) error {
	extension := ".so"
	if runtime.GOOS == "darwin" {
		extension = ".dylib"
	}
	platform := platformFolder(m.Version)
	library := path.Join("binaries", platform, m.Identifier+extension)
	if _, err := fs.Stat(contents, library); err == nil {
		m.Library = library
		return nil
	}

	if err := m.readBuildDescription(contents); err != nil {
		return err
	}
	if m.Sources.Files == nil {
		return fmt.Errorf("it has %s and no sources, and this machine needs %s", describeBinaries(contents), library)
	}
	for _, name := range slices.Concat(m.Sources.Files, m.Sources.IncludeFolders) {
		if !fs.ValidPath(name) {
			return fmt.Errorf("its source %s lies outside it", source.Quote(name))
		}
	}
	for _, name := range m.Sources.Files {
		if _, err := fs.Stat(contents, name); errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("it has %s, and lacks its source %s", describeBinaries(contents), source.Quote(name))
		}
	}
	return nil
}

// describeBinaries names the platforms for which an FMU has a folder.
func describeBinaries(contents fs.FS) string {
	// An FMU without that folder has no binaries.
	entries, _ := fs.ReadDir(contents, "binaries")
	var platforms []string
	for _, entry := range entries {
		platforms = append(platforms, source.Printable(entry.Name()))
	}
	if platforms == nil {
		return "no binaries"
	}
	return "binaries for " + strings.Join(platforms, ", ")
}
