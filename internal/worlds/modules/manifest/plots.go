package manifest

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// maxTracesPerArray is how many elements of an array are plotted, unless a plot names one.
const maxTracesPerArray = 8

// Plot is one panel of a Plotter's figure.
type Plot struct {
	Title string
	// X is nil for a plot over time.
	X *Trace
	Y []Trace

	// xName and yNames hold the manifest's words until they are resolved.
	xName  source.Field
	yNames []source.Field
}

// Trace picks one number out of each message of a topic.
type Trace struct {
	Name           string
	Topic          *Topic
	Field, Element int
}

// readPlot reads a map with Y, X and Title, or else only the Y.
func (r *reader) readPlot(node *yamlfile.Node) Plot {
	keys := keyValues{"Y": node}
	if node.Kind == yamlfile.Map {
		keys = r.Keys(node, "Y", "X", "Title")
	}
	plot := Plot{Title: r.Text(keys["Title"])}
	for _, name := range keys["Y"].Each() {
		plot.yNames = append(plot.yNames, r.readName(name, node, "a plot's Y"))
	}
	if plot.yNames == nil {
		r.Fail(node, "a plot needs a Y, such as state.x")
	}
	isOverTime := slices.Contains([]string{"", "t", "time", "time_s"}, strings.ToLower(r.Text(keys["X"])))
	if !isOverTime {
		plot.xName = keys["X"].Field
	}
	return plot
}

// resolvePlots finds the traces of a module's plots. A built-in Plotter with no Plots gets one for each topic.
func (r *reader) resolvePlots(m *Module) {
	for i := range m.Plots {
		plot := &m.Plots[i]
		for _, name := range plot.yNames {
			plot.Y = append(plot.Y, r.findTraces(m, name)...)
		}
		if plot.xName.Text == "" {
			continue
		}
		if found := r.findTraces(m, plot.xName); found != nil {
			plot.X = &found[0]
		}
	}
	if m.Kind == Plotter && m.IsBuiltIn() && m.Plots == nil {
		for _, s := range m.Subscriptions {
			m.Plots = append(m.Plots, Plot{Title: s.Topic.Name, Y: defaultTraces(s.Topic)})
		}
	}
}

// tracePattern splits a name from its optional index.
var tracePattern = regexp.MustCompile(`(?s)^(.*?)(?:\[(\d{1,9})\])?$`)

// findTraces returns the traces that TOPIC, TOPIC.FIELD or TOPIC.FIELD[N] stands for.
func (r *reader) findTraces(m *Module, name source.Field) []Trace {
	match := tracePattern.FindStringSubmatch(name.Text)
	key := Key(match[1])
	element, err := strconv.Atoi(match[2])
	hasIndex := err == nil

	var found []Trace
	var known []string
	for _, s := range m.Subscriptions {
		found = append(found, s.findRecordTraces(name.Text)...)
		for _, trace := range defaultTraces(s.Topic) {
			known = append(known, trace.Name)
			field := s.Topic.Layout[trace.Field]
			namesField := s.hasVariable(field.Name, key)
			isInRange := element < field.Length || field.Length == message.Variable
			if hasIndex && namesField && isInRange {
				found = append(found, newTrace(s.Topic, trace.Field, element))
				break
			}
			if !hasIndex && (namesField || s.isCalled(match[1]) || s.namesRecordOf(field, key)) {
				found = append(found, trace)
			}
		}
	}
	if found == nil {
		r.Faults.Fail(name, "%s is not a number in any topic under this module's Subscribers%s",
			source.Quote(name.Text), cmp.Or(source.Choices(name.Text, known), "; list its topic there"))
	}
	return found
}

// hasVariable reports whether key is the Key of TOPIC.variable, under either name of the subscription.
func (s *Subscription) hasVariable(variable, key string) bool {
	return key == Key(s.Topic.Name+"."+variable) || key == Key(s.topicName.Text+"."+variable)
}

// namesRecordOf reports whether key stands for a record that holds a flattened field, as state.pose does for pose.x.
func (s *Subscription) namesRecordOf(field message.Field, key string) bool {
	for i, c := range field.Name {
		if (c == '.' || c == '[') && s.hasVariable(field.Name[:i], key) {
			return true
		}
	}
	return false
}

// recordTracePattern splits TOPIC.ARRAY[N].FIELD into the array, the index and the field.
var recordTracePattern = regexp.MustCompile(`(?s)^(.*)\[(\d{1,4})\]\.(.*)$`)

// findRecordTraces returns the trace, if any, that a name picks out of an array of records that is not flattened.
func (s *Subscription) findRecordTraces(name string) []Trace {
	match := recordTracePattern.FindStringSubmatch(name)
	if match == nil {
		return nil
	}
	element, _ := strconv.Atoi(match[2]) // The pattern admits only digits.
	for i, field := range s.Topic.Layout {
		isInRange := element < field.Length || field.Length == message.Variable
		if field.Kind != message.Nested || !isInRange || !s.hasVariable(field.Name, Key(match[1])) {
			continue
		}
		flat := Values{Layout: field.Record.Fields.Flatten()}
		if leaf := flat.indexOf(match[3]); leaf >= 0 && flat.Layout[leaf].IsNumber() {
			title := fmt.Sprintf("%s.%s[%d].%s", s.Topic.Name, field.Name, element, flat.Layout[leaf].Name)
			// The element is numbered as Value.RecordNumber wants it.
			return []Trace{{Name: title, Topic: s.Topic, Field: i, Element: element*len(flat.Layout) + leaf}}
		}
	}
	return nil
}

// defaultTraces lists the numbers of a topic that are plotted when no element is named.
func defaultTraces(topic *Topic) []Trace {
	var traces []Trace
	for i, field := range topic.Layout {
		if field.Kind == message.String || field.Kind == message.Nested {
			continue
		}
		for element := range min(max(field.Length, 1), maxTracesPerArray) {
			traces = append(traces, newTrace(topic, i, element))
		}
	}
	return traces
}

func newTrace(topic *Topic, field, element int) Trace {
	name := topic.Name + "." + topic.Layout[field].Name
	if topic.Layout[field].IsArray() {
		name += "[" + strconv.Itoa(element) + "]"
	}
	return Trace{Name: name, Topic: topic, Field: field, Element: element}
}

// ScenePlots returns the module's plots in the form that the viewer and recordings use.
func (m *Module) ScenePlots() []scene.Plot {
	var plots []scene.Plot
	for _, plot := range m.Plots {
		converted := scene.Plot{Title: plot.Title}
		if plot.X != nil {
			converted.X = new(plot.X.toScene())
		}
		for _, trace := range plot.Y {
			converted.Y = append(converted.Y, trace.toScene())
		}
		plots = append(plots, converted)
	}
	return plots
}

func (t *Trace) toScene() scene.Trace {
	return scene.Trace{Name: t.Name, Topic: t.Topic.Index, Field: t.Field, Element: t.Element}
}
