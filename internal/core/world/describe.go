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

// Limits on a description, which keep it short for any value, even one with cycles.
const (
	mostEntries  = 400
	mostChildren = 50
	deepest      = 6
	longestLine  = 200
)

// Describe lists what a pointer points to, unexported fields too.
func Describe(pointer any) []Entry {
	budget := mostEntries
	e := describe("state", reflect.ValueOf(pointer).Elem(), 0, &budget)
	if e.Children == nil && reflect.TypeOf(pointer).Elem().Kind() != reflect.Struct {
		return []Entry{e}
	}
	return e.Children
}

// Summarize is Describe on one line.
func Summarize(pointer any) string {
	budget := mostChildren
	line := []rune(describe("", reflect.ValueOf(pointer).Elem(), 0, &budget).line())
	if len(line) > longestLine {
		return string(line[:longestLine]) + "…"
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

func describe(name string, v reflect.Value, depth int, budget *int) Entry {
	*budget--
	for hops := 0; (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && !v.IsNil() && hops < deepest; hops++ {
		isBoxed := v.Kind() == reflect.Interface
		if v = v.Elem(); isBoxed && v.Kind() != reflect.Pointer && !isGroup(v) { // then its type is half the news
			return Entry{Name: name, Value: fmt.Sprintf("%s(%s)", v.Type().Name(), leaf(v))}
		}
	}
	if v.CanAddr() { // lifts the ban on calling an unexported field's methods
		v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem()
	}
	if !isGroup(v) {
		return Entry{Name: name, Value: leaf(v)}
	}
	e, count := Entry{Name: name, Value: v.Type().Name()}, 0
	if v.Kind() == reflect.Struct {
		count = v.NumField()
	} else {
		count, e.Value = v.Len(), fmt.Sprintf("[%d]", v.Len())
	}
	child := children(v)
	for i := range count {
		if i == mostChildren || depth == deepest || *budget <= 0 {
			e.Children = append(e.Children, Entry{Name: "…", Value: fmt.Sprintf("%d more", count-i)})
			break
		}
		childName, value := child(i)
		e.Children = append(e.Children, describe(childName, value, depth+1, budget))
	}
	return e
}

func isGroup(v reflect.Value) bool {
	if v.CanInterface() && v.Type().Implements(reflect.TypeFor[fmt.Stringer]()) {
		return false
	}
	return slices.Contains([]reflect.Kind{reflect.Struct, reflect.Slice, reflect.Array, reflect.Map}, v.Kind())
}

// children returns a function that gives a group's members by number. A map's are in order.
func children(v reflect.Value) func(int) (string, reflect.Value) {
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
		slices.SortFunc(members, func(a, b member) int { return cmp.Or(len(a.name)-len(b.name), strings.Compare(a.name, b.name)) })
		return func(i int) (string, reflect.Value) { return members[i].name, members[i].value }
	default:
		return func(i int) (string, reflect.Value) { return strconv.Itoa(i), v.Index(i) }
	}
}

func leaf(v reflect.Value) string {
	switch v.Kind() {
	case reflect.String:
		return source.Quote(v.String())
	case reflect.Pointer, reflect.Interface, reflect.Func, reflect.Chan, reflect.UnsafePointer:
		if v.IsNil() {
			return "nil"
		}
		return v.Type().String()
	default:
		return fmt.Sprint(v) // it survives a String method that panics
	}
}
