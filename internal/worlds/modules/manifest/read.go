package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// Keys are those of a manifest. A second spelling follows a bar.
var Keys = strings.Fields(`Name Type Refresh|Rate Language Publishers|Publisher Subscribers|Subscriber Parameters Output After Entry Command Build Flags
	Virtualenv|Venv Timeout Startup Restart Interactive World Options Source Plots Description Version`)

type reader struct {
	yamlfile.Reader
	worlds map[string]*world.Bus
	// isOwn says that the manifest is Myriad's, so no file is its code.
	isOwn bool
}

func oneOf[T ~string](choices ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		var names []string
		for _, choice := range choices {
			if names = append(names, string(choice)); strings.EqualFold(text, string(choice)) {
				return choice, nil
			}
		}
		return "", fmt.Errorf("got %s%s", source.Quote(text), source.Choices(text, names))
	}
}

// parseAllowance takes a bare number for seconds.
func parseAllowance(text string) (time.Duration, error) {
	if _, notBare := source.ParseNumber(text); notBare == nil {
		text += "s"
	}
	d, err := source.ParseDuration(text)
	if err == nil && d == 0 {
		err = errors.New("want a time above 0; --debug waits for ever")
	}
	return d, err
}

func parseRestarts(text string) (int, error) {
	const usual = 3
	if count, err := source.ParseWhole(text, 0, 1e9); err == nil {
		return int(count), nil
	} else if restarts, err := source.ParseBool(text); err != nil {
		return 0, fmt.Errorf("got %s, want true, false, or how many times", source.Quote(text))
	} else if restarts {
		return usual, nil
	}
	return 0, nil
}

func (r *reader) name(n, parent *yamlfile.Node, of string) source.Field {
	name := source.Field{Text: strings.TrimSpace(r.Text(n)), Pos: cmp.Or(n, parent).Pos}
	if name.Text == "" && (!n.IsSet() || n.Kind == yamlfile.Scalar) {
		r.Faults.Fail(name, "%s needs a Name", of)
	} else if len(name.Text) > MaxName {
		r.Faults.Fail(name, "the name is longer than the limit of %d bytes", MaxName)
	}
	return name
}

func (r *reader) module(root *yamlfile.Node) *Module {
	if root.Kind == yamlfile.Map && len(root.Keys) == 1 && strings.EqualFold(root.Keys[0].Text, "Module") {
		root = root.Items[0]
	}
	if root.Kind != yamlfile.Map {
		r.Fail(root, "want a module's keys, such as Name: and Type:")
		return nil
	}
	if !r.Version(root, FormatVersion) {
		return nil
	}
	k, y := r.Keys(root, Keys...), &r.Reader
	name := r.name(k["Name"], root, "a module")
	m := &Module{
		Name: name.Text, Identifier: strings.TrimSuffix(strings.ToLower(Identifier(name.Text)), "_"), Pos: name.Pos,
		Kind: yamlfile.Value(y, k["Type"], Subsystem, oneOf(Logger, Mock, Plotter, Simulation, Subsystem)), Refresh: yamlfile.Value(y, k["Refresh"], Rate{}, ParseRate),
		World: yamlfile.Value(y, k["World"], "", oneOf(slices.Sorted(maps.Keys(r.worlds))...)), Options: r.Words(k["Options"]),
		Timeout: yamlfile.Value(y, k["Timeout"], UsualTimeout, parseAllowance), Startup: yamlfile.Value(y, k["Startup"], UsualStartup, parseAllowance),
		Restarts: yamlfile.Value(y, k["Restart"], 0, parseRestarts), IsInteractive: yamlfile.Value(y, k["Interactive"], false, source.ParseBool),
		Parameters: r.parameters(k["Parameters"]),
	}
	output := r.Keys(merged(k["Output"]), "Terminal", "File")
	m.ToTerminal = yamlfile.Value(y, output["Terminal"], m.Kind == Logger && !output["File"].IsSet(), source.ParseBool)
	m.File, m.Source = m.pathOf(r.Text(output["File"])), m.pathOf(r.Text(k["Source"]))
	for _, n := range k["After"].Each() {
		m.after = append(m.after, r.name(n, n, "After"))
	}
	for _, n := range named(k["Publishers"], "Name") {
		m.Topics = append(m.Topics, r.topic(n, m))
	}
	for _, n := range named(k["Subscribers"], "Name") {
		m.Subscriptions = append(m.Subscriptions, r.subscription(n, m))
	}
	for _, n := range k["Plots"].Each() {
		m.Plots = append(m.Plots, r.plot(n))
	}
	r.code(m, k)
	r.suit(m, k, output["File"])
	return m
}

func (m *Module) pathOf(path string) string {
	if path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")); path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(m.Folder(), path)
}

// merged takes a list of maps with one key each for the one map that was meant.
func merged(n *yamlfile.Node) *yamlfile.Node {
	if !n.IsSet() || n.Kind != yamlfile.List || slices.ContainsFunc(n.Items, func(item *yamlfile.Node) bool { return len(item.Keys) != 1 }) {
		return n
	}
	whole := &yamlfile.Node{Field: n.Field, Kind: yamlfile.Map}
	for _, item := range n.Items {
		whole.Keys, whole.Items = append(whole.Keys, item.Keys...), append(whole.Items, item.Items...)
	}
	return whole
}

func hasKey(n *yamlfile.Node, name string) bool {
	return slices.ContainsFunc(n.Keys, func(key source.Field) bool { return strings.EqualFold(key.Text, name) })
}

// named returns a list's items. A map that lacks the key is by name, and each of its values gets that key.
func named(n *yamlfile.Node, key string) (items []*yamlfile.Node) {
	if !n.IsSet() || n.Kind != yamlfile.Map || hasKey(n, key) || hasKey(n, "Var") {
		return n.Each()
	}
	for i, name := range n.Keys {
		item := &yamlfile.Node{Field: name, Kind: yamlfile.Map, Keys: []source.Field{{Text: key, Pos: name.Pos}}, Items: []*yamlfile.Node{{Field: name, Kind: yamlfile.Scalar}}}
		if value := n.Items[i]; value.Kind == yamlfile.Map {
			item.Keys, item.Items = append(item.Keys, value.Keys...), append(item.Items, value.Items...)
		} else if value.IsSet() {
			item.Keys, item.Items = append(item.Keys, source.Field{Text: "Var", Pos: value.Pos}), append(item.Items, value)
		}
		items = append(items, item)
	}
	return items
}

func (r *reader) topic(n *yamlfile.Node, m *Module) *Topic {
	k := r.Keys(n, "Name", "Var|Vars|Variables|Fields", "Rate|Refresh", "Description")
	name := r.name(k["Name"], n, "a publisher")
	t := &Topic{Name: name.Text, Pos: name.Pos, Publisher: m, Rate: yamlfile.Value(&r.Reader, k["Rate"], Rate{}, ParseRate)}
	r.variables(k["Var"], t)
	return t
}

func (r *reader) subscription(n *yamlfile.Node, m *Module) *Subscription {
	s := &Subscription{Module: m, name: n.Field}
	if n.Kind == yamlfile.Scalar {
		return s
	}
	k := r.Keys(n, "Name|Topic", "Rate|Refresh", "Read", "Var|Vars|Variables|Fields")
	s.name, s.Rate = r.name(k["Name"], n, "a subscriber"), yamlfile.Value(&r.Reader, k["Rate"], Rate{}, ParseRate)
	if s.WantsEvery = yamlfile.Value(&r.Reader, k["Read"], "latest", oneOf("latest", "every", "all")) != "latest"; k["Var"].IsSet() {
		s.expected = &Topic{}
		r.variables(k["Var"], s.expected)
	}
	return s
}

func (r *reader) plot(n *yamlfile.Node) (p Plot) {
	k := map[string]*yamlfile.Node{"Y": n}
	if n.Kind == yamlfile.Map {
		k = r.Keys(n, "Y", "X", "Title")
	}
	for _, trace := range k["Y"].Each() {
		p.y = append(p.y, r.name(trace, n, "a plot's Y"))
	}
	if p.Title = r.Text(k["Title"]); p.y == nil {
		r.Fail(n, "a plot needs a Y, such as state.x")
	} else if x := r.Text(k["X"]); x != "" && !slices.Contains([]string{"t", "time", "time_s"}, strings.ToLower(x)) {
		p.x = k["X"].Field
	}
	return p
}

// suit refuses the keys that mean nothing for this module, and asks for those that it needs.
func (r *reader) suit(m *Module, k map[string]*yamlfile.Node, file *yamlfile.Node) {
	only := func(isFor bool, what string, keys ...string) {
		for _, key := range keys {
			if k[key].IsSet() && !isFor && (k[key].Kind != yamlfile.List || k[key].Items != nil) {
				r.Fail(k[key], "%s is for %s", key, what)
			}
		}
	}
	isBuiltIn, isWorld := m.IsBuiltIn(), m.World != ""
	only(isWorld, "a module with a World", "Options")
	only(!isWorld, "a module with no World", "Entry", "Command", "Publishers")
	only(!isBuiltIn, "a module with code of its own", "Parameters", "Build", "Flags", "Virtualenv", "Interactive")
	only(isBuiltIn && m.Kind == Mock, "a Mock that is built in", "Source")
	only(isBuiltIn && m.Kind == Plotter, "a Plotter that is built in", "Plots")
	only(!isBuiltIn || m.Kind == Mock || isWorld, "a module with code of its own, or a Mock", "Publishers")
	if isWorld {
		w := r.worlds[m.World]
		m.Kind, m.Refresh = Simulation, cmp.Or(m.Refresh, Hertz(w.RefreshHz))
		for _, name := range slices.Sorted(maps.Keys(w.Topics)) {
			l := w.Topics[name]
			m.Topics = append(m.Topics, &Topic{Name: m.Name + "_" + name, Pos: m.Pos, Publisher: m, Values: Values{Layout: l, Data: l.Zero()}})
		}
	}
	ending := strings.ToLower(filepath.Ext(m.File))
	switch isTimed := !isBuiltIn || m.Kind == Mock && m.Source == ""; {
	case isTimed && !k["Refresh"].IsSet():
		r.Faults.Fail(source.Field{Pos: m.Pos}, "the module needs a Refresh, such as 100 Hz or 10 ms")
	case !isBuiltIn && k["Output"].IsSet():
		r.addOutput(m)
	case isBuiltIn && m.Kind == Plotter && !slices.Contains([]string{"", ".png", ".svg", ".pdf"}, ending):
		r.Fail(file, "a plot's name ends in .png, .svg or .pdf")
	case isBuiltIn && m.Kind == Plotter && m.File == "":
		m.File = m.pathOf(m.Identifier + ".png")
	}
}
