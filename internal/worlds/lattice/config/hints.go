package config

import (
	"slices"
	"strings"
	"unicode"

	"github.com/myriad/myriad/internal/input/source"
)

// This file finds the probable mistakes among the names that are left for programs.

// minHintLength is the length of the shortest name that is suggested. Too many names lie near a shorter one.
const minHintLength = 4

// misspellingOf returns the known name of which name is probably a misspelling, or "".
func misspellingOf(name string, known ...string) string {
	nearest := source.Nearest(name, known)
	if nearest == "" || isCompoundOf(name, nearest) {
		return ""
	}
	return nearest
}

// isCompoundOf reports whether name is word with a deliberate prefix or suffix, as MMBlockList and color2 are.
// One more letter in lower case, as in "blocks", is more likely a slip.
func isCompoundOf(name, word string) bool {
	added := len(name) - len(word)
	var affix string
	switch {
	case added <= 0:
		return false
	case sameName(name[added:], word):
		affix = name[:added]
	case sameName(name[:len(word)], word):
		affix = name[len(word):]
	default:
		return false
	}
	return len(affix) > 1 || !unicode.IsLower(rune(affix[0]))
}

// warnIfMisspelt warns of an unknown name that lies near a known one.
func (r *reader) warnIfMisspelt(name string, pos source.Pos, known vocabulary) {
	if known.isEmpty() || !r.isFirstMention(name) {
		return
	}
	if _, isReal := namesOfRealPrograms.lookup(name); isReal {
		return
	}
	if meant := misspellingOf(name, known.canonical...); len(meant) >= minHintLength {
		r.warn(pos.Errorf("%s is left for the program to read; did you mean %q?", source.Quote(name), meant))
	}
}

// properParents returns the elements in which an element that describes cells is loaded.
// It returns nil for any other element.
func properParents(name string) []string {
	var parents []string
	for _, container := range cellContainers {
		if _, isChild := schemas[container].children.lookup(name); isChild {
			parents = append(parents, container)
		}
	}
	if canonical, isChild := schemas["world"].children.lookup(name); isChild {
		if slices.Contains(cellContainers, canonical) {
			parents = append(parents, "world")
		}
	}
	return parents
}

// warnIfCellsAreLost takes an element that Myriad does not read, with its content, inside one that it does.
// It warns if the element describes cells, or wraps elements that do, since those cells are not loaded.
func (r *reader) warnIfCellsAreLost(parent, unknown *Element) {
	if _, isRead := schemas[parent.Name]; !isRead {
		return
	}
	if parents := properParents(unknown.Name); parents != nil {
		r.warnNotLoaded(parent, unknown, "here")
		return
	}
	if lost := findWrapped(parent.Name, unknown); lost != nil {
		r.warnNotLoaded(unknown, lost, "inside <"+unknown.Name+">")
	}
}

func (r *reader) warnNotLoaded(around, lost *Element, where string) {
	if r.isFirstMention(around.Name + ">" + lost.Name) {
		parents := strings.Join(properParents(lost.Name), "> or <")
		r.warn(lost.Pos.Errorf("<%s> is not loaded %s; it belongs directly inside <%s>", lost.Name, where, parents))
	}
}

// findWrapped returns the first element below wrapper that was probably meant to be loaded, or nil.
//
// In a list of cells, that is any element that describes cells. Elsewhere it is only a whole list,
// because programs keep <block> and <cell> elements of their own there, as in <targetGrid>.
func findWrapped(parentName string, wrapper *Element) *Element {
	isInList := slices.Contains(cellContainers, parentName)
	for _, child := range wrapper.Children {
		parents := properParents(child.Name)
		if slices.Contains(parents, "world") || isInList && parents != nil {
			return child
		}
		if lost := findWrapped(parentName, child); lost != nil {
			return lost
		}
	}
	return nil
}

// missingChild returns the error for an element that lacks a child. If the child is only misspelt,
// or wrapped in another element, the error says so. Otherwise it has the given message.
func missingChild(parent *Element, name, message string) error {
	for _, child := range parent.Children {
		if misspellingOf(child.Name, name) != "" {
			return child.Pos.Errorf("got <%s>, want <%s>", child.Name, name)
		}
		if wrapped := child.Find(name); wrapped != nil {
			return wrapped.Pos.Errorf("<%s> is not loaded inside <%s>; move it out of that element", name, child.Name)
		}
	}
	return parent.Pos.Errorf("%s", message)
}

// missingAttribute returns the error for an element that lacks an attribute, which may only be misspelt.
func missingAttribute(e *Element, name string) error {
	for _, attr := range e.Attrs {
		if misspellingOf(attr.Name, name) != "" {
			return attr.Pos.Errorf("<%s> has no %s; is %s a misspelling of it?", e.Name, name, source.Quote(attr.Name))
		}
	}
	return e.Pos.Errorf("<%s> needs the attribute %s", e.Name, name)
}
