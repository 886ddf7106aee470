package manifest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// This file turns one manifest into its instances. The manifest is read once for each of them,
// after its placeholders have been replaced.

// keysWithPlaceholders may differ between instances, as Overrides does.
// The other keys decide the code, which they share.
var keysWithPlaceholders = strings.Fields(
	"Parameters Subscribers Remap After Phase Env WorkingFolder Output Source Options")

// placeholder matches {instance}, {index}, and {index} with an offset, such as {index-1}.
var placeholder = regexp.MustCompile(`\{(?:instance|index *(?:([-+]) *(\d{1,9}))?)\}`)

// readManifest returns the modules that one manifest makes inside the scope parent.
// It returns nil if the file is too far from being a manifest.
func (r *reader) readManifest(root *yamlfile.Node, parent *scope) []*Module {
	root = unwrap(root)
	if root.Kind != yamlfile.Map {
		r.Fail(root, "want a module's keys, such as Name: and Type:")
		return nil
	}
	if !r.Version(root, FormatVersion) {
		return nil
	}
	keys := r.Keys(root, moduleKeys...)
	if declaresOnlyTypes(keys) {
		return nil
	}
	name := r.readName(keys["Name"], root, "a module")
	instances := r.readInstances(keys, name.Text)
	overrides := r.readOverrides(keys["Overrides"], instances)

	var modules []*Module
	for i, instance := range instances {
		r.instanceCount++
		if r.moduleCount >= MaxModules || r.instanceCount > maxInstances {
			r.Faults.Fail(name, "the project has more modules than the limit of %d", MaxModules)
			r.isIncomplete = true
			break
		}
		s := &scope{parent: parent, instance: instance, group: name.Text, index: i + 1}
		modules = append(modules, r.readInstance(name, s.expandKeys(keys), s.expand(overrides[i]), s)...)
	}
	return modules
}

// declaresOnlyTypes reports whether a manifest has Types, and no key of a module or a unit.
func declaresOnlyTypes(keys keyValues) bool {
	for key := range keys {
		if key != "Types" && key != "Description" && key != "Version" {
			return false
		}
	}
	return keys["Types"] != nil
}

// valueOf returns the value of a manifest's key, which may be in any case, or nil. It reports no fault.
func valueOf(root *yamlfile.Node, key string) *yamlfile.Node {
	root = unwrap(root)
	if i := slices.IndexFunc(root.Keys, func(own source.Field) bool { return strings.EqualFold(own.Text, key) }); i >= 0 {
		return root.Items[i]
	}
	return nil
}

// unwrap returns what lies under a manifest's only key, if that is Module.
func unwrap(root *yamlfile.Node) *yamlfile.Node {
	if root.Kind == yamlfile.Map && len(root.Keys) == 1 && hasKey(root, "Module") {
		return root.Items[0]
	}
	return root
}

// readInstances returns the names of a manifest's instances. A module without Instances has one
// whose name is empty, and a unit without them has one that is called name.
func (r *reader) readInstances(keys keyValues, name string) []string {
	node := keys["Instances"]
	var names []string
	switch {
	case !node.IsSet() && !keys["Unit"].IsSet():
		return []string{""}
	case !node.IsSet():
	case node.Kind == yamlfile.Scalar:
		parseCount := func(text string) (int64, error) { return source.ParseWhole(text, 1, MaxModules) }
		for i := range yamlfile.Value(&r.Reader, node, 1, parseCount) {
			names = append(names, name+strconv.FormatInt(i+1, 10))
		}
	case node.Kind == yamlfile.List && len(node.Items) > MaxModules:
		r.Fail(node, "more instances than the limit of %d", MaxModules)
	case node.Kind == yamlfile.List && len(node.Items) > 0:
		for _, item := range node.Items {
			instance := r.readName(item, node, "an instance")
			if slices.Contains(names, instance.Text) {
				r.Fail(item, "%s is listed twice", source.Quote(instance.Text))
				continue
			}
			names = append(names, instance.Text)
		}
	default:
		r.Fail(node, "want a count or a list of names; the settings of one instance go under Overrides")
	}
	if names == nil {
		return []string{name}
	}
	return names
}

// readOverrides returns each instance's entry of the Overrides key, or nil for one that has none.
func (r *reader) readOverrides(node *yamlfile.Node, instances []string) []*yamlfile.Node {
	overrides := make([]*yamlfile.Node, len(instances))
	for name, entry := range r.entries(node, "instances and their settings, as in car1: {Parameters: {mass: 2}}") {
		i := slices.IndexFunc(instances, func(instance string) bool { return strings.EqualFold(instance, name.Text) })
		switch {
		case instances[0] == "":
			r.Faults.Fail(name, "Overrides is for a manifest with Instances")
		case i < 0:
			r.Faults.Fail(name, "no instance is called %s%s", source.Quote(name.Text), source.Choices(name.Text, instances))
		case overrides[i] != nil:
			r.Faults.Fail(name, "%s is listed twice", source.Quote(name.Text))
		default:
			overrides[i] = entry
		}
	}
	return overrides
}

// readInstance returns the module, or the modules of a unit, that make up the instance with scope s.
// overrideNode is the instance's entry of Overrides, or nil.
func (r *reader) readInstance(name source.Field, keys keyValues, overrideNode *yamlfile.Node, s *scope) []*Module {
	override := r.Keys(overrideNode, "Parameters", "Remap")
	r.readRemaps(keys["Remap"], s)
	r.readRemaps(override["Remap"], s)

	var modules []*Module
	if keys["Unit"].IsSet() {
		modules = r.readUnit(name, keys, s)
		r.assignParameters(keys["Parameters"], modules, s)
	} else {
		r.moduleCount++
		modules = []*Module{r.readModule(name, keys, s)}
	}
	r.assignParameters(override["Parameters"], modules, s)
	return modules
}

// readRemaps adds the entries of a Remap key to a scope. They replace earlier entries for the same names.
func (r *reader) readRemaps(node *yamlfile.Node, s *scope) {
	for from, to := range r.entries(node, "names and the topics that they stand for, as in ahead: car1/state") {
		if s.remaps == nil {
			s.remaps = map[string]*remap{}
			r.remappingScopes = append(r.remappingScopes, s)
		}
		s.remaps[Key(from.Text)] = &remap{from: from, to: r.readName(to, node, "a remapped topic")}
	}
}

// assignParameters applies a map of settings, named as for --set, to the modules of the instance with scope s.
func (r *reader) assignParameters(node *yamlfile.Node, modules []*Module, s *scope) {
	if !node.IsSet() || r.isIncomplete {
		return
	}
	members := &Project{Modules: modules}
	members.indexModules()
	for name, value := range r.entries(node, "names and values, as in gain: 2.5") {
		settings, err := members.findSettings(s.prefix(), name.Text, strings.Join(r.Texts(value), ","))
		if err != nil {
			r.Faults.Fail(name, "%v", err)
		}
		for _, setting := range settings {
			setting.apply()
		}
	}
}

// expandKeys returns a manifest's keys with the placeholders of the nearest instance replaced.
// Outside all instances it returns them as they are.
func (s *scope) expandKeys(keys keyValues) keyValues {
	for s != nil && s.instance == "" {
		s = s.parent
	}
	if s == nil {
		return keys
	}
	expanded := keyValues{}
	for key, node := range keys {
		if slices.Contains(keysWithPlaceholders, key) {
			node = s.expand(node)
		}
		expanded[key] = node
	}
	return expanded
}

// expand returns a copy of a tree in which the placeholders are replaced. A tree that has none is not copied.
func (s *scope) expand(node *yamlfile.Node) *yamlfile.Node {
	if node == nil || !hasPlaceholder(node) {
		return node
	}
	expanded := *node
	expanded.Text = placeholder.ReplaceAllStringFunc(node.Text, s.replacement)
	// YAML needs quotes around "{index}", and they must not make a string of the number.
	if expanded.Text != node.Text && !strings.Contains(node.Text, "{instance}") {
		expanded.IsQuoted = false
	}
	expanded.Items = nil
	for _, item := range node.Items {
		expanded.Items = append(expanded.Items, s.expand(item))
	}
	return &expanded
}

func hasPlaceholder(node *yamlfile.Node) bool {
	return placeholder.MatchString(node.Text) || slices.ContainsFunc(node.Items, hasPlaceholder)
}

// replacement returns the value for text, which must match placeholder.
func (s *scope) replacement(text string) string {
	if text == "{instance}" {
		return s.instance
	}
	match := placeholder.FindStringSubmatch(text)
	// The pattern admits only digits that fit an int.
	offset, _ := strconv.Atoi(cmp.Or(match[1]+match[2], "0"))
	return strconv.Itoa(s.index + offset)
}
