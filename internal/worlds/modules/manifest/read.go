package manifest

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
	"github.com/myriad/myriad/internal/worlds/modules/fmu"
)

// moduleKeys lists the keys of a manifest. Other spellings follow a bar.
var moduleKeys = strings.Fields(`
	Name Type Refresh|Rate Language Publishers|Publisher Subscribers|Subscriber Parameters Output After
	Entry Command Build Flags Virtualenv|Venv Timeout Startup Restart Interactive
	World Options Source Plots Description Version
	Instances Overrides Unit Remap Mapping Types Phase Env WorkingFolder|WorkingDirectory`)

// variablesKey lists the spellings of the key that declares a topic's variables.
const variablesKey = "Var|Vars|Variables|Fields"

// keyValues maps the main spelling of each key to its value. A missing key gives a nil node, which is unset.
type keyValues = map[string]*yamlfile.Node

// A reader turns YAML into modules, and collects the faults of a whole project.
type reader struct {
	yamlfile.Reader
	worlds map[string]*world.Bus
	// isPredefined says that the manifest is part of Myriad, so its code is not looked for on the disk.
	isPredefined bool

	// manifestsByFolder holds the parsed manifests of the project and of each unit, and manifestPaths their files.
	manifestsByFolder map[string][]*yamlfile.Node
	manifestPaths     []string
	// unreadable joins the errors of the files that could not be parsed.
	unreadable error
	// isIncomplete says that some modules are missing, so names that refer to them cannot be checked.
	isIncomplete bool
	// moduleCount counts the modules so far, and instanceCount the instances of modules and of units.
	moduleCount, instanceCount int
	// types lists the project's named types, and typesByName holds them by their names in lower case.
	types       []*namedType
	typesByName map[string]*namedType
	// records describes every record that has been read.
	records map[*message.Record]recordFacts
	// firstTopics holds the first topic that was read from each Var key. All instances share its variables.
	firstTopics map[variablesPlace]*Topic
	// models holds the FMUs that have been read, by path. A faulty one is nil.
	models map[string]*fmu.Model
	// remappingScopes lists the scopes that have a Remap.
	remappingScopes []*scope
}

// newReader returns a reader for a project that can mount some worlds.
func newReader(worlds map[string]*world.Bus) *reader {
	return &reader{
		worlds:            worlds,
		manifestsByFolder: map[string][]*yamlfile.Node{},
		typesByName:       map[string]*namedType{},
		firstTopics:       map[variablesPlace]*Topic{},
		records:           map[*message.Record]recordFacts{},
		models:            map[string]*fmu.Model{},
	}
}

func (r *reader) failAt(pos source.Pos, format string, args ...any) {
	r.Faults.Fail(source.Field{Pos: pos}, format, args...)
}

// reportFaults returns the errors as one, and passes the warnings to warn. A fault that each instance
// of a manifest repeats is reported once.
func (r *reader) reportFaults(warn func(error)) error {
	isSeen := map[string]bool{}
	distinct := slices.DeleteFunc(r.Faults, func(fault source.Fault) bool {
		text := fault.Error.Error()
		isRepeat := isSeen[text]
		isSeen[text] = true
		return isRepeat
	})
	return distinct.Report(warn)
}

// identifierOf returns a module's name as it appears in code and in file names.
func identifierOf(name string) string {
	return strings.TrimSuffix(strings.ToLower(Identifier(name)), "_")
}

// readModule reads the instance of a manifest that has the scope s.
func (r *reader) readModule(name source.Field, keys keyValues, s *scope) *Module {
	fullName := s.parent.prefix() + cmp.Or(s.instance, name.Text)
	m := &Module{
		Name:          fullName,
		LocalName:     name.Text,
		Identifier:    identifierOf(fullName),
		CodeName:      identifierOf(name.Text),
		Pos:           name.Pos,
		Kind:          yamlfile.Value(&r.Reader, keys["Type"], Subsystem, parseKind),
		Refresh:       r.readRate(keys["Refresh"]),
		World:         yamlfile.Value(&r.Reader, keys["World"], "", oneOf(slices.Sorted(maps.Keys(r.worlds))...)),
		Options:       r.readOptions(keys["Options"]),
		Timeout:       yamlfile.Value(&r.Reader, keys["Timeout"], defaultTimeout, parseTimeout),
		Startup:       yamlfile.Value(&r.Reader, keys["Startup"], defaultStartup, parseTimeout),
		MaxRestarts:   yamlfile.Value(&r.Reader, keys["Restart"], 0, parseRestarts),
		IsInteractive: yamlfile.Value(&r.Reader, keys["Interactive"], false, source.ParseBool),
		Phase:         yamlfile.Value(&r.Reader, keys["Phase"], 0, parseDelay),
		scope:         s,
	}

	output := r.Keys(mergeMaps(keys["Output"]), "Terminal", "File")
	printsByDefault := m.Kind == Logger && !output["File"].IsSet()
	m.ToTerminal = yamlfile.Value(&r.Reader, output["Terminal"], printsByDefault, source.ParseBool)
	m.OutputFile = m.Path(r.Text(output["File"]))
	m.Source = m.Path(r.Text(keys["Source"]))

	r.readConnections(m, keys)
	if _, err := parseKind(r.Text(keys["Type"])); keys["Type"].IsSet() && err != nil {
		// What else the module needs depends on its type, so further faults would only mislead.
		r.isIncomplete = true
		return m
	}
	r.readCode(m, keys)
	r.readEnvironment(m, keys)
	m.Parameters = r.readParameters(keys["Parameters"], m.FMU)
	r.checkKeysApply(m, keys)
	r.applyDefaults(m, keys, output["File"])
	m.qualifyTopics()
	return m
}

// qualifyTopics gives the module's topics their full names, and keeps those of the manifest as local names.
func (m *Module) qualifyTopics() {
	for _, topic := range m.Topics {
		topic.LocalName = topic.Name
		topic.Name = m.scope.topicName(topic.Name)
		m.localNames = append(m.localNames, topic.LocalName)
	}
	for _, s := range m.Subscriptions {
		m.localNames = append(m.localNames, s.topicName.Text)
	}
}

// readConnections reads the keys that refer to topics and to other modules.
func (r *reader) readConnections(m *Module, keys keyValues) {
	for _, node := range keys["After"].Each() {
		m.afterNames = append(m.afterNames, r.readName(node, node, "After"))
	}
	for _, node := range namedItems(keys["Publishers"]) {
		m.Topics = append(m.Topics, r.readTopic(node, m))
	}
	for _, node := range namedItems(keys["Subscribers"]) {
		m.Subscriptions = append(m.Subscriptions, r.readSubscription(node, m))
	}
	for _, node := range keys["Plots"].Each() {
		m.Plots = append(m.Plots, r.readPlot(node))
	}
}

// readName reads a required name. If it is missing, the fault is placed at the parent and names the owner.
func (r *reader) readName(node, parent *yamlfile.Node, owner string) source.Field {
	name := source.Field{Text: strings.TrimSpace(r.Text(node)), Pos: cmp.Or(node, parent).Pos}
	isReported := node.IsSet() && node.Kind != yamlfile.Scalar
	if name.Text == "" && !isReported {
		r.Faults.Fail(name, "%s needs a Name", owner)
	} else if len(name.Text) > MaxName {
		r.Faults.Fail(name, "the name is longer than the limit of %d bytes", MaxName)
	}
	return name
}

func (r *reader) readRate(node *yamlfile.Node) Rate {
	return yamlfile.Value(&r.Reader, node, Rate{}, ParseRate)
}

func (r *reader) readTopic(node *yamlfile.Node, m *Module) *Topic {
	keys := r.Keys(node, "Name", variablesKey, "Rate|Refresh", "Description")
	name := r.readName(keys["Name"], node, "a publisher")
	topic := &Topic{Name: name.Text, Pos: name.Pos, Publisher: m, Rate: r.readRate(keys["Rate"])}
	r.readVariables(keys["Var"], topic)
	return topic
}

// readSubscription reads a topic's name, or a map with that name and further keys.
func (r *reader) readSubscription(node *yamlfile.Node, m *Module) *Subscription {
	if node.Kind == yamlfile.Scalar {
		return &Subscription{Module: m, topicName: node.Field}
	}
	keys := r.Keys(node, append([]string{"Name|Topic", "Rate|Refresh", "Read", variablesKey}, qualityKeys...)...)
	s := &Subscription{
		Module:     m,
		topicName:  r.readName(keys["Name"], node, "a subscriber"),
		Rate:       r.readRate(keys["Rate"]),
		WantsEvery: yamlfile.Value(&r.Reader, keys["Read"], "latest", oneOf("latest", "every", "all")) != "latest",
	}
	for _, key := range qualityKeys {
		if value := keys[key]; value.IsSet() {
			if err := s.Quality.Set(key, r.Text(value)); err != nil {
				r.Fail(value, "%v", err)
			}
		}
	}
	if keys["Var"].IsSet() {
		s.expected = &Topic{}
		r.readVariables(keys["Var"], s.expected)
	}
	return s
}

// checkKeysApply refuses the keys that would have no effect on this sort of module.
func (r *reader) checkKeysApply(m *Module, keys keyValues) {
	onlyFor := func(applies bool, description string, names ...string) {
		for _, name := range names {
			node := keys[name]
			if applies || !node.IsSet() {
				continue
			}
			if isEmptyList := node.Kind == yamlfile.List && node.Items == nil; !isEmptyList {
				r.Fail(node, "%s is for %s", name, description)
			}
		}
	}
	hasCode := !m.IsBuiltIn()
	isWorld := m.World != ""
	onlyFor(isWorld, "a module with a World", "Options")
	onlyFor(!isWorld, "a module with no World", "Entry", "Command", "Publishers")
	onlyFor(hasCode, "a module with code of its own", "Parameters", "Build", "Flags", "Virtualenv", "Interactive")
	onlyFor(hasCode, "a module with code of its own", "Env", "WorkingFolder")
	onlyFor(m.Language == FMU, "a module whose Entry is an FMU", "Mapping")
	onlyFor(m.Language != FMU, "a module that is not an FMU", "Command", "Output", "Virtualenv", "Interactive")
	onlyFor(m.takesPhase(), "a module that runs at each Refresh", "Phase")
	onlyFor(!hasCode && m.Kind == Mock, "a Mock that is built in", "Source")
	onlyFor(!hasCode && m.Kind == Plotter, "a Plotter that is built in", "Plots")
	onlyFor(hasCode || m.Kind == Mock || isWorld, "a module with code of its own, or a Mock", "Publishers")
}

// applyDefaults fills in what follows from the sort of module, and asks for what it still lacks.
func (r *reader) applyDefaults(m *Module, keys keyValues, outputFile *yamlfile.Node) {
	if m.World != "" {
		m.applyWorldDefaults(r.worlds[m.World])
	}

	hasCode := !m.IsBuiltIn()
	publishesConstants := m.Kind == Mock && m.Source == ""
	isBuiltInPlotter := !hasCode && m.Kind == Plotter
	extension := strings.ToLower(filepath.Ext(m.OutputFile))
	switch {
	case (hasCode || publishesConstants) && !keys["Refresh"].IsSet():
		r.failAt(m.Pos, "the module needs a Refresh, such as 100 Hz or 10 ms")
	case hasCode && keys["Output"].IsSet():
		r.addOutputParameters(m)
	case isBuiltInPlotter && !slices.Contains([]string{"", ".png", ".svg", ".pdf"}, extension):
		r.Fail(outputFile, "a plot's name ends in .png, .svg or .pdf")
	case isBuiltInPlotter && m.OutputFile == "":
		m.OutputFile = m.Path(m.Identifier + ".png")
	}
}

// applyWorldDefaults gives a module the rate and the topics of the world that it mounts.
func (m *Module) applyWorldDefaults(bus *world.Bus) {
	m.Kind = Simulation
	m.Refresh = cmp.Or(m.Refresh, Hertz(bus.RefreshHz))
	for _, name := range slices.Sorted(maps.Keys(bus.Topics)) {
		layout := bus.Topics[name]
		m.Topics = append(m.Topics, &Topic{
			Name:      m.LocalName + "_" + name,
			Pos:       m.Pos,
			Publisher: m,
			Message:   &message.Record{Fields: layout},
			Values:    Values{Layout: layout, Data: layout.Zero()},
		})
	}
}
