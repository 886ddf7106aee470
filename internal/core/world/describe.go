package world

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// These limits keep a description short for any value, even one with cycles.
const (
	maxEntries    = 400
	maxChildren   = 50
	maxDepth      = 6
	maxLineLength = 200
)

// Describe lists what a pointer points to, unexported fields included, for the viewer's inspector.
func Describe(pointer any) []Entry {
	value := reflect.ValueOf(pointer).Elem()
	d := describer{entriesLeft: maxEntries}
	root := d.describe("state", value, 0)
	if root.Children == nil && value.Kind() != reflect.Struct {
		return []Entry{root}
	}
	return root.Children
}

// Summarize describes what a pointer points to on one line.
func Summarize(pointer any) string {
	d := describer{entriesLeft: maxChildren}
	line := []rune(d.describe("", reflect.ValueOf(pointer).Elem(), 0).line())
	if len(line) > maxLineLength {
		return string(line[:maxLineLength]) + "…"
	}
	return string(line)
}

func (e Entry) line() string {
	if e.Children == nil {
		return e.Value
	}
	parts := make([]string, len(e.Children))
	for i, child := range e.Children {
		parts[i] = child.Name + ": " + child.line()
	}
	return e.Value + " {" + strings.Join(parts, ", ") + "}"
}

// A describer turns a value into a tree of entries, until it has made its number of them.
type describer struct{ entriesLeft int }

// describe returns the entry for a value, after following its pointers and interfaces.
func (d *describer) describe(name string, v reflect.Value, depth int) Entry {
	d.entriesLeft--
	for hops := 0; hops < maxDepth && isIndirect(v); hops++ {
		wasInterface := v.Kind() == reflect.Interface
		v = v.Elem()
		if wasInterface && v.Kind() != reflect.Pointer && !isGroup(v) {
			// The type of a plain value in an interface says as much as the value does.
			return Entry{Name: name, Value: fmt.Sprintf("%s(%s)", v.Type().Name(), formatLeaf(v))}
		}
	}
	if v.CanAddr() {
		// Reflection refuses to call the String method of an unexported field, but not that of this alias.
		v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	}
	if !isGroup(v) {
		return Entry{Name: name, Value: formatLeaf(v)}
	}
	return d.describeGroup(name, v, depth)
}

// describeGroup returns the entry for a struct, slice, array or map, with as many members as the limits allow.
func (d *describer) describeGroup(name string, v reflect.Value, depth int) Entry {
	group := Entry{Name: name}
	var count int
	if v.Kind() == reflect.Struct {
		count = v.NumField()
		group.Value = v.Type().Name()
	} else {
		count = v.Len()
		group.Value = fmt.Sprintf("[%d]", count)
	}

	member := membersOf(v)
	for i := range count {
		if i == maxChildren || depth == maxDepth || d.entriesLeft <= 0 {
			group.Children = append(group.Children, Entry{Name: "…", Value: fmt.Sprintf("%d more", count-i)})
			break
		}
		memberName, value := member(i)
		group.Children = append(group.Children, d.describe(memberName, value, depth+1))
	}
	return group
}

func isIndirect(v reflect.Value) bool {
	return (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && !v.IsNil()
}

// isGroup reports whether a value is shown by its members. One with a String method is not.
func isGroup(v reflect.Value) bool {
	if v.CanInterface() && v.Type().Implements(reflect.TypeFor[fmt.Stringer]()) {
		return false
	}
	return slices.Contains([]reflect.Kind{reflect.Struct, reflect.Slice, reflect.Array, reflect.Map}, v.Kind())
}

// membersOf returns a function that gives a group's members by index. Those of a map are sorted by
// the length of their keys first, so that 9 comes before 10.
func membersOf(v reflect.Value) func(int) (string, reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		return func(i int) (string, reflect.Value) { return v.Type().Field(i).Name, v.Field(i) }
	case reflect.Map:
		type member struct {
			name  string
			value reflect.Value
		}
		var members []member
		for key, value := range v.Seq2() {
			members = append(members, member{fmt.Sprint(key), value})
		}
		slices.SortFunc(members, func(a, b member) int {
			return cmp.Or(len(a.name)-len(b.name), strings.Compare(a.name, b.name))
		})
		return func(i int) (string, reflect.Value) { return members[i].name, members[i].value }
	default:
		return func(i int) (string, reflect.Value) { return strconv.Itoa(i), v.Index(i) }
	}
}

// formatLeaf formats a value that has no members to show.
func formatLeaf(v reflect.Value) string {
	switch v.Kind() {
	case reflect.String:
		return source.Quote(v.String())
	case reflect.Pointer, reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		if v.IsNil() {
			return "nil"
		}
		return v.Type().String()
	default:
		// Sprint survives a String method that panics.
		return fmt.Sprint(v)
	}
}
