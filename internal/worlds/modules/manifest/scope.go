package manifest

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// A scope is the namespace of one instance of a manifest. The scopes of a unit's modules lie inside
// that of the unit. A nil scope is the project itself.
//
// A name that is published in a scope gets the names of the enclosing instances before it, as in
// car3/state. A name that is subscribed to is looked for in the nearest scope first, and then outwards.
type scope struct {
	parent *scope
	// instance is the instance's own name. It is empty for a module that has no Instances.
	instance string
	// group is the manifest's Name, and index counts its instances from 1.
	group string
	index int
	// remaps holds the entries of Remap, by the Key of the names that they replace.
	remaps map[string]*remap
}

// A remap replaces a topic's name inside a scope by a name of the enclosing scope.
type remap struct {
	from, to source.Field
	isUsed   bool
}

// isAbsolute reports whether a name starts at the project, wherever it is written.
func isAbsolute(name string) bool { return strings.HasPrefix(name, "/") }

// remapped returns what the scope's Remap makes of a name, and whether it has an entry for it.
func (s *scope) remapped(name source.Field) (source.Field, bool) {
	if len(s.remaps) == 0 || isPattern(name.Text) {
		return name, false
	}
	entry := s.remaps[Key(name.Text)]
	if entry == nil {
		return name, false
	}
	entry.isUsed = true
	return entry.to, true
}

// topicName returns the full name of a topic that is published in the scope under a local name.
func (s *scope) topicName(name string) string {
	for ; s != nil; s = s.parent {
		if target, isRemapped := s.remapped(source.Field{Text: name}); isRemapped {
			name = target.Text
		} else if s.instance != "" && !isAbsolute(name) {
			name = s.instance + "/" + name
		}
	}
	return name
}

// topicCandidates returns the full names that a subscription to name may mean, the nearest first.
// It also returns the name as the last Remap has left it.
func (s *scope) topicCandidates(name source.Field) (candidates []string, final source.Field) {
	for ; s != nil; s = s.parent {
		if target, isRemapped := s.remapped(name); isRemapped {
			name = target
			candidates = nil
		} else if s.instance != "" {
			candidates = append(candidates, s.topicName(name.Text))
		}
	}
	return append(candidates, name.Text), name
}

// prefix returns the names of the enclosing instances, each followed by a slash.
func (s *scope) prefix() string {
	switch {
	case s == nil:
		return ""
	case s.instance == "":
		return s.parent.prefix()
	default:
		return s.parent.prefix() + s.instance + "/"
	}
}

// selectors returns the names that select a module with this scope, and the paths among them that
// end at the scope itself. Each step of a path is an instance's name or its manifest's. So the plant
// of the third car is selected by car3, car, car3/plant and car/plant.
func (s *scope) selectors() (all, own []string) {
	if s == nil {
		return nil, []string{""}
	}
	all, parents := s.parent.selectors()
	for _, parent := range parents {
		own = append(own, parent+s.group+"/")
		if s.instance != "" && s.instance != s.group {
			own = append(own, parent+s.instance+"/")
		}
	}
	return append(all, own...), own
}

// groupName returns the name that selects the scope in all instances, such as car/plant.
func (s *scope) groupName() string {
	if s.parent == nil {
		return s.group
	}
	return s.parent.groupName() + "/" + s.group
}

// sortKey orders modules by their manifests' names, and the instances of one manifest by their numbers.
func (s *scope) sortKey() []string {
	if s == nil {
		return nil
	}
	// One code point for each number sorts as the numbers do.
	return append(s.parent.sortKey(), Key(s.group), string(rune(s.index)))
}
