package fmu

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

const (
	descriptionFile      = "modelDescription.xml"
	buildDescriptionFile = "sources/buildDescription.xml"
	// maxXMLSize limits each of those files, in bytes.
	maxXMLSize = 256 << 20
)

// xmlModel holds the parts of a model description that are needed, in either version.
type xmlModel struct {
	Version      string `xml:"fmiVersion,attr"`
	GUID         string `xml:"guid,attr"`
	Token        string `xml:"instantiationToken,attr"`
	Description  string `xml:"description,attr"`
	CoSimulation *struct {
		Identifier      string    `xml:"modelIdentifier,attr"`
		HasEventMode    bool      `xml:"hasEventMode,attr"`
		HasVariableStep bool      `xml:"canHandleVariableCommunicationStepSize,attr"`
		FixedStep       string    `xml:"fixedInternalStepSize,attr"`
		Sources         []xmlName `xml:"SourceFiles>File"`
	}
	ModelExchange, ScheduledExecution *struct{}
	DefaultExperiment                 struct {
		Step string `xml:"stepSize,attr"`
	}
	ModelVariables variableList
}

type xmlName struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

// xmlBuild is a build description, which lists the sources in FMI 3 and in late FMI 2.
type xmlBuild struct {
	Configurations []struct {
		Identifier  string    `xml:"modelIdentifier,attr"`
		Platform    string    `xml:"platform,attr"`
		Files       []xmlName `xml:"SourceFileSet>SourceFile"`
		Definitions []xmlName `xml:"SourceFileSet>PreprocessorDefinition"`
		Includes    []xmlName `xml:"SourceFileSet>IncludeDirectory"`
	} `xml:"BuildConfiguration"`
}

var cIdentifier = regexp.MustCompile(`^\w+$`)

// decodeXML reads the file called name into the struct that into points to. It reads through input,
// whose limit a part of that struct may lower for a while.
func decodeXML(contents fs.FS, name string, input *io.LimitedReader, into any) error {
	file, err := contents.Open(name)
	if err != nil {
		return err
	}
	// The file is only read, so closing it loses nothing.
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > maxXMLSize {
		return fmt.Errorf("its %s is longer than the limit of %d MiB", name, maxXMLSize>>20)
	}
	*input = io.LimitedReader{R: source.Decode(file), N: math.MaxInt64}
	decoder := xml.NewDecoder(input)
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }

	err = decoder.Decode(into)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF):
		return fmt.Errorf("its %s is empty, or is not XML", name)
	default:
		line, _ := decoder.InputPos()
		return fmt.Errorf("line %d of its %s: %w", line, name, err)
	}
}

// readDescription reads modelDescription.xml, and refuses any FMU but one for co-simulation in FMI 2 or 3.
func readDescription(contents fs.FS) (*Model, error) {
	var x xmlModel
	x.ModelVariables.version = &x.Version
	if err := decodeXML(contents, descriptionFile, &x.ModelVariables.input, &x); errors.Is(err, fs.ErrNotExist) {
		// The pattern is sound, so this cannot fail.
		if deeper, _ := fs.Glob(contents, "*/"+descriptionFile); deeper != nil {
			return nil, fmt.Errorf("its %s lies in the folder %s; pack that folder's contents, and not the folder",
				descriptionFile, source.Quote(path.Dir(deeper[0])))
		}
		return nil, fmt.Errorf("it has no %s at its top, so it is not an FMU", descriptionFile)
	} else if err != nil {
		return nil, err
	}

	version := majorVersion(x.Version)
	const advice = "export it for co-simulation"
	switch {
	case version != 2 && version != 3:
		return nil, fmt.Errorf("it has FMI version %s, and Myriad runs 2.0 and 3.0", source.Quote(x.Version))
	case x.CoSimulation == nil && x.ModelExchange != nil:
		return nil, fmt.Errorf("it is for model exchange only; %s", advice)
	case x.CoSimulation == nil && x.ScheduledExecution != nil:
		return nil, fmt.Errorf("it is for scheduled execution only; %s", advice)
	case x.CoSimulation == nil:
		return nil, fmt.Errorf("it has no CoSimulation element; %s", advice)
	case !cIdentifier.MatchString(x.CoSimulation.Identifier):
		return nil, fmt.Errorf("its modelIdentifier %s is not a name in C", source.Quote(x.CoSimulation.Identifier))
	}

	model := &Model{
		Version:     version,
		Identifier:  x.CoSimulation.Identifier,
		Token:       cmp.Or(x.Token, x.GUID),
		Description: x.Description,
		Step:        cmp.Or(parseStep(x.DefaultExperiment.Step), parseStep(x.CoSimulation.FixedStep)),
		Sources:     Sources{Files: sourcePaths(x.CoSimulation.Sources)},
	}
	if x.ModelVariables.fault != nil {
		return nil, x.ModelVariables.fault
	}
	x.ModelVariables.sizeArrays()
	model.Variables = x.ModelVariables.variables
	model.indexByName = make(map[string]int, len(model.Variables))
	for i, v := range slices.Backward(model.Variables) {
		model.indexByName[v.Name] = i
	}
	if version == 3 {
		return model, model.readEventHandling(&x)
	}
	return model, nil
}

// majorVersion returns the number before the point of a version such as 2.0, or 0 if there is none.
func majorVersion(text string) int {
	major, _, _ := strings.Cut(text, ".")
	version, _ := strconv.Atoi(major)
	return version
}

// readEventHandling finds the time-based clocks of an FMU of FMI 3, and decides who handles its events.
func (m *Model) readEventHandling(x *xmlModel) error {
	hasClocks := x.ModelVariables.clocks != nil
	for _, v := range x.ModelVariables.clocks {
		kind := slices.Index(clockKinds, v.ClockKind)
		if kind < 0 {
			continue
		}
		if isSound := v.Interval >= 0 && v.Shift >= 0 && v.Interval+v.Shift < math.MaxFloat64; !isSound {
			return fmt.Errorf("its clock %s has the interval %v and the shift %v; want seconds from 0 up",
				source.Quote(v.Name), v.Interval, v.Shift)
		}
		clock := Clock{Reference: *v.Reference, Kind: kind}
		if isPeriodic := kind < slices.Index(clockKinds, "changing"); isPeriodic {
			clock.Interval = v.Interval
			clock.Shift = v.Shift
		}
		m.Clocks = append(m.Clocks, clock)
	}
	if m.Clocks != nil && !x.CoSimulation.HasEventMode {
		return errors.New("it has clocks, which tick only in event mode, and does not state hasEventMode")
	}

	// An FMU that cannot stop at an event is more exact if it handles its events itself, unless clocks forbid that.
	m.HasVariableStep = x.CoSimulation.HasVariableStep
	m.UsesEventMode = x.CoSimulation.HasEventMode && (m.HasVariableStep || hasClocks)
	return nil
}

// parseStep returns a step size in seconds as a duration, or 0 if the text is no usable one.
func parseStep(text string) time.Duration {
	const maxSeconds = 1e9
	seconds, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if isUsable := err == nil && seconds > 0 && seconds < maxSeconds; !isUsable {
		return 0
	}
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// readBuildDescription takes the sources from the first configuration for this platform, if the FMU has that file.
func (m *Model) readBuildDescription(contents fs.FS) error {
	var x xmlBuild
	if err := decodeXML(contents, buildDescriptionFile, &io.LimitedReader{}, &x); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for _, c := range x.Configurations {
		// A lone configuration counts whatever it is called, since some FMUs name it wrongly.
		isForModel := c.Identifier == m.Identifier || len(x.Configurations) == 1
		if !isForModel || (c.Platform != "" && c.Platform != platformFolder(3)) {
			continue
		}
		m.Sources = Sources{Files: sourcePaths(c.Files), IncludeFolders: sourcePaths(c.Includes)}
		for _, definition := range c.Definitions {
			text := strings.TrimSuffix(definition.Name+"="+definition.Value, "=")
			m.Sources.Definitions = append(m.Sources.Definitions, text)
		}
		break
	}
	return nil
}

// sourcePaths turns names in the folder of sources into paths from the FMU's root.
func sourcePaths(names []xmlName) []string {
	var paths []string
	for _, name := range names {
		paths = append(paths, path.Join("sources", strings.ReplaceAll(name.Name, `\`, "/")))
	}
	return paths
}
