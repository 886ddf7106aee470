package fmu

import (
	"cmp"
	"encoding/hex"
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

	"github.com/myriad/myriad/internal/core/message"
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
	ModelVariables struct {
		Variables []xmlVariable `xml:",any"`
	}
}

type xmlName struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

// An xmlVariable is a variable, or an element inside one. In FMI 3 a variable's element is named
// after its type. In FMI 2 it is a ScalarVariable, and a child gives the type, the start and the unit.
type xmlVariable struct {
	XMLName     xml.Name
	Name        string        `xml:"name,attr"`
	Reference   *uint32       `xml:"valueReference,attr"`
	Causality   string        `xml:"causality,attr"`
	Variability string        `xml:"variability,attr"`
	Initial     string        `xml:"initial,attr"`
	Start       *string       `xml:"start,attr"`
	Unit        string        `xml:"unit,attr"`
	Clocks      string        `xml:"clocks,attr"`
	ClockKind   string        `xml:"intervalVariability,attr"`
	Interval    float64       `xml:"intervalDecimal,attr"`
	Shift       float64       `xml:"shiftDecimal,attr"`
	Starts      []xmlName     `xml:"Start"`
	Dimensions  []xmlVariable `xml:"Dimension"`
	Children    []xmlVariable `xml:",any"`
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

// kinds gives the bus's kind for each type of each FMI version. Binary is handled apart.
var kinds = map[int]map[string]message.Kind{
	2: {
		"Real": message.Float64, "Integer": message.Int32, "Enumeration": message.Int32,
		"Boolean": message.Bool, "String": message.String,
	},
	3: {
		"Float32": message.Float32, "Float64": message.Float64,
		"Int8": message.Int8, "Int16": message.Int16, "Int32": message.Int32, "Int64": message.Int64,
		"UInt8": message.Uint8, "UInt16": message.Uint16, "UInt32": message.Uint32, "UInt64": message.Uint64,
		"Enumeration": message.Int64, "Boolean": message.Bool, "String": message.String,
	},
}

var cIdentifier = regexp.MustCompile(`^\w+$`)

// decodeXML reads the file called name into the struct that into points to.
func decodeXML(contents fs.FS, name string, into any) error {
	file, err := contents.Open(name)
	if err != nil {
		return err
	}
	// The file is only read, so closing it loses nothing.
	defer func() { _ = file.Close() }()
	limited := &io.LimitedReader{R: file, N: maxXMLSize}
	decoder := xml.NewDecoder(source.Decode(limited))
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }

	err = decoder.Decode(into)
	switch {
	case err == nil:
		return nil
	case limited.N == 0:
		return fmt.Errorf("its %s is longer than the limit of %d MiB", name, maxXMLSize>>20)
	case errors.Is(err, io.EOF):
		return fmt.Errorf("its %s is empty, or is not XML", name)
	default:
		line, _ := decoder.InputPos()
		return fmt.Errorf("line %d of its %s cannot be read: %w", line, name, err)
	}
}

// readDescription reads modelDescription.xml, and refuses any FMU but one for co-simulation in FMI 2 or 3.
func readDescription(contents fs.FS) (*Model, error) {
	var x xmlModel
	if err := decodeXML(contents, descriptionFile, &x); errors.Is(err, fs.ErrNotExist) {
		// The pattern is sound, so this cannot fail.
		if deeper, _ := fs.Glob(contents, "*/"+descriptionFile); deeper != nil {
			return nil, fmt.Errorf("its %s lies in the folder %s; pack that folder's contents, and not the folder",
				descriptionFile, source.Quote(path.Dir(deeper[0])))
		}
		return nil, fmt.Errorf("it has no %s at its top, so it is not an FMU", descriptionFile)
	} else if err != nil {
		return nil, err
	}

	major, _, _ := strings.Cut(x.Version, ".")
	version, _ := strconv.Atoi(major) // Any other text gives 0, which is refused next.
	const advice = "export it for co-simulation"
	switch {
	case kinds[version] == nil:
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
	byReference := map[uint32]*xmlVariable{}
	for i, v := range x.ModelVariables.Variables {
		if err := v.check(); err != nil {
			return nil, err
		}
		byReference[*v.Reference] = &x.ModelVariables.Variables[i]
	}
	for _, v := range x.ModelVariables.Variables {
		model.Variables = append(model.Variables, v.convert(version, byReference)...)
	}
	if version == 3 {
		return model, model.readEventHandling(&x)
	}
	return model, nil
}

// readEventHandling finds the time-based clocks of an FMU of FMI 3, and decides who handles its events.
func (m *Model) readEventHandling(x *xmlModel) error {
	hasClocks := false
	for _, v := range x.ModelVariables.Variables {
		if v.XMLName.Local != "Clock" {
			continue
		}
		hasClocks = true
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

// causalities lists the standard's values of that attribute, in either version.
var causalities = strings.Fields("input output parameter calculatedParameter structuralParameter local independent")

// check refuses a variable that would silently be taken for another, or left out.
func (x *xmlVariable) check() error {
	name := source.Quote(x.Name)
	switch {
	case x.Reference == nil:
		return fmt.Errorf("its variable %s has no valueReference", name)
	case x.Causality != "" && !slices.Contains(causalities, x.Causality):
		return fmt.Errorf("its variable %s has the unknown causality %s%s",
			name, source.Quote(x.Causality), source.Choices(x.Causality, causalities))
	default:
		return nil
	}
}

// convert returns the variable and then its aliases. byReference finds the variables that give array sizes.
func (x *xmlVariable) convert(version int, byReference map[uint32]*xmlVariable) []Variable {
	typed := x
	isType := func(child xmlVariable) bool { return child.XMLName.Local != "Annotations" }
	if i := slices.IndexFunc(x.Children, isType); version == 2 && i >= 0 {
		typed = &x.Children[i]
	}
	typeName := typed.XMLName.Local
	kind, isKnown := kinds[version][typeName]
	v := Variable{
		Name:        x.Name,
		Reference:   *x.Reference,
		Type:        message.Type{Kind: kind},
		Causality:   cmp.Or(x.Causality, "local"),
		Variability: x.Variability,
		Initial:     x.Initial,
		Start:       typed.startTexts(),
		Unit:        typed.Unit,
	}

	switch {
	case x.Clocks != "":
		v.Unsupported = "a clocked variable"
	case typeName == "Binary" && x.Dimensions == nil:
		v.Type = message.Type{Kind: message.Uint8, Length: message.Variable}
		v.Start = hexToDecimals(strings.Join(v.Start, ""))
	case !isKnown:
		v.Unsupported = "of the type " + typeName
	case x.Dimensions != nil:
		v.Type.Length = x.elementCount(byReference)
		if v.Type.Length == 0 {
			v.Unsupported = "an array that is empty or too long"
		}
	}

	variables := []Variable{v}
	for _, child := range x.Children {
		if child.XMLName.Local == "Alias" {
			v.Name = child.Name
			v.IsAlias = true
			variables = append(variables, v)
		}
	}
	return variables
}

// startTexts returns the elements of the start value, or nil if there is none.
func (x *xmlVariable) startTexts() []string {
	var texts []string
	for _, start := range x.Starts {
		texts = append(texts, start.Value)
	}
	switch {
	case x.Start == nil:
		return texts
	case x.XMLName.Local == "String":
		return []string{*x.Start}
	default:
		return strings.Fields(*x.Start)
	}
}

// hexToDecimals returns the bytes of hexadecimal text as numbers, as far as the text is sound.
func hexToDecimals(text string) []string {
	data, _ := hex.DecodeString(text)
	var decimals []string
	for _, b := range data {
		decimals = append(decimals, strconv.Itoa(int(b)))
	}
	return decimals
}

// elementCount returns the product of an array's dimensions, or 0 if no fixed array can have that length.
// A dimension is a number, or refers to a variable whose start value it is.
func (x *xmlVariable) elementCount(byReference map[uint32]*xmlVariable) int {
	count := 1
	for _, dimension := range x.Dimensions {
		text := dimension.Start
		if text == nil && dimension.Reference != nil && byReference[*dimension.Reference] != nil {
			text = byReference[*dimension.Reference].Start
		}
		if text == nil {
			return 0
		}
		size, err := source.ParseWhole(*text, 1, int64(message.MaxFixedLength/count))
		if err != nil {
			return 0
		}
		count *= int(size)
	}
	return count
}

// readBuildDescription takes the sources from the first configuration for this platform, if the FMU has that file.
func (m *Model) readBuildDescription(contents fs.FS) error {
	var x xmlBuild
	if err := decodeXML(contents, buildDescriptionFile, &x); errors.Is(err, fs.ErrNotExist) {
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
