package fmu

import (
	"cmp"
	"encoding/hex"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/input/source"
)

// These limits bound the memory that a description takes, which is many times its text.
const (
	// maxVariables counts aliases too.
	maxVariables = 500_000
	// maxVariableSize limits the text of one variable, in bytes. The start value of the longest array fits.
	maxVariableSize = 2 << 20
)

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

// A variableList reads the element ModelVariables. It converts each variable at once, and keeps no tree of them all.
type variableList struct {
	// input is what the decoder reads from.
	input io.LimitedReader
	// version points to FMI's version, which is read before the variables.
	version   *string
	variables []Variable
	clocks    []*xmlVariable
	// dimensions holds those of each array, by its index in variables.
	dimensions map[int][]xmlVariable
	// fault is that of the first faulty variable. It waits, since in another FMI version it would mislead.
	fault error
}

// UnmarshalXML implements xml.Unmarshaler.
func (l *variableList) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	defer func() { l.input.N = math.MaxInt64 }()
	l.dimensions = map[int][]xmlVariable{}
	for {
		l.input.N = maxVariableSize
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.StartElement:
			err = l.readVariable(decoder, &token)
		}
		switch {
		case err != nil && l.input.N == 0:
			return fmt.Errorf("a variable is longer than the limit of %d MiB", maxVariableSize>>20)
		case err != nil:
			return err
		case len(l.variables) > maxVariables:
			return fmt.Errorf("it has more variables than the limit of %d", maxVariables)
		}
	}
}

// readVariable reads the element that begins with start, and appends its variable and then its aliases.
func (l *variableList) readVariable(decoder *xml.Decoder, start *xml.StartElement) error {
	x := &xmlVariable{}
	if err := decoder.DecodeElement(x, start); err != nil {
		return err
	}
	l.fault = cmp.Or(l.fault, x.check())
	if l.fault != nil {
		return nil
	}
	if x.XMLName.Local == "Clock" {
		l.clocks = append(l.clocks, x)
	}

	v := x.convert(majorVersion(*l.version))
	add := func() {
		if x.Dimensions != nil && v.Unsupported == "" {
			l.dimensions[len(l.variables)] = x.Dimensions
		}
		l.variables = append(l.variables, v)
	}
	add()
	for _, child := range x.Children {
		if child.XMLName.Local == "Alias" {
			v.Name = child.Name
			v.IsAlias = true
			add()
		}
	}
	return nil
}

// sizeArrays sets the lengths of the arrays, which may depend on variables that come after them.
func (l *variableList) sizeArrays() {
	starts := map[uint32][]string{}
	for _, v := range l.variables {
		starts[v.Reference] = v.Start
	}
	for i, dimensions := range l.dimensions {
		v := &l.variables[i]
		v.Type.Length = elementCount(dimensions, starts)
		if v.Type.Length == 0 {
			v.Unsupported = "an array that is empty or too long"
		}
	}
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

// convert returns the variable, but for the length of an array.
func (x *xmlVariable) convert(version int) Variable {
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
	}
	return v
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
func elementCount(dimensions []xmlVariable, starts map[uint32][]string) int {
	count := 1
	for _, dimension := range dimensions {
		texts := dimension.startTexts()
		if texts == nil && dimension.Reference != nil {
			texts = starts[*dimension.Reference]
		}
		size, err := source.ParseWhole(strings.Join(texts, " "), 1, int64(message.MaxFixedLength/count))
		if err != nil {
			return 0
		}
		count *= int(size)
	}
	return count
}
