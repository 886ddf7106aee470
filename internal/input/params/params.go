// Package params gives a program parameters. Each field of a struct that has a param tag can be
// set from name=value text, as --set does.
//
//	Rounds int `param:"rounds" help:"how many rounds to run"`
package params

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// Param describes one tagged field.
type Param struct {
	Name, Help, Default string
	IsBool              bool
	// field is the index of the field in its struct.
	field int
	// exactDefault is a text that parses to the default, bit for bit. It is nil if there is none, as for NaN.
	exactDefault *string
}

// List returns the parameters of the struct that defaults points to. A nil value has none.
func List(defaults any) ([]Param, error) {
	if defaults == nil {
		return nil, nil
	}
	v := reflect.ValueOf(defaults)
	if v.Kind() != reflect.Pointer || v.Elem().Kind() != reflect.Struct {
		return nil, fmt.Errorf("got %T, want a pointer to a struct", defaults)
	}
	var list []Param
	for field, value := range v.Elem().Fields() {
		name, isTagged := field.Tag.Lookup("param")
		switch {
		case !isTagged:
			continue
		case !field.IsExported():
			return nil, fmt.Errorf("field %s is a parameter, so it must be exported", field.Name)
		case name == "" || strings.ContainsAny(name, "= ") || find(list, name) != nil:
			return nil, fmt.Errorf("field %s needs a parameter name of its own, with no space or =", field.Name)
		case errors.Is(set(reflect.New(field.Type).Elem(), "0"), errUnsupported):
			return nil, fmt.Errorf("field %s: %w", field.Name, errUnsupported)
		}
		list = append(list, Param{
			Name:         name,
			Help:         field.Tag.Get("help"),
			Default:      fmt.Sprint(value),
			IsBool:       value.Kind() == reflect.Bool,
			field:        field.Index[0],
			exactDefault: exactText(value),
		})
	}
	return list, nil
}

// exactText returns a text from which set makes the same value again, or nil if there is none.
func exactText(value reflect.Value) *string {
	// The first form would call a named type's String method, so the plain forms follow it.
	candidates := []string{fmt.Sprint(value)}
	switch {
	case value.Kind() == reflect.String:
		candidates = append(candidates, value.String())
	case value.CanInt():
		candidates = append(candidates, fmt.Sprint(value.Int()))
	case value.CanUint():
		candidates = append(candidates, fmt.Sprint(value.Uint()))
	case value.CanFloat():
		candidates = append(candidates, fmt.Sprint(value.Float()))
	}
	for _, text := range candidates {
		parsed := reflect.New(value.Type()).Elem()
		if set(parsed, text) == nil && parsed.Equal(value) {
			return &text
		}
	}
	return nil
}

// Complete returns the assignments, preceded by the default of each parameter that they leave out.
// A recording holds the result, so that a later change of a default cannot change its replay.
func Complete(list []Param, assignments []string) []string {
	isAssigned := map[*Param]bool{}
	for _, assignment := range assignments {
		name, _, _ := strings.Cut(assignment, "=")
		isAssigned[find(list, strings.TrimSpace(name))] = true
	}
	var complete []string
	for i, param := range list {
		if !isAssigned[&list[i]] && param.exactDefault != nil {
			complete = append(complete, param.Name+"="+*param.exactDefault)
		}
	}
	return append(complete, assignments...)
}

// find returns the parameter with a name, in any letter case, or nil.
func find(list []Param, name string) *Param {
	for i := range list {
		if strings.EqualFold(list[i].Name, name) {
			return &list[i]
		}
	}
	return nil
}

// Apply returns a pointer to a copy of *defaults with the assignments made. The last one wins.
func Apply(defaults any, assignments []string) (any, error) {
	list, err := List(defaults)
	if err != nil || defaults == nil && len(assignments) == 0 {
		return nil, err
	}
	if len(list) == 0 && len(assignments) > 0 {
		return nil, source.Errorf("--set %s: the program has no parameters", assignments[0])
	}
	copied := reflect.New(reflect.TypeOf(defaults).Elem())
	copied.Elem().Set(reflect.ValueOf(defaults).Elem())
	for _, assignment := range assignments {
		name, text, hasValue := strings.Cut(assignment, "=")
		param := find(list, strings.TrimSpace(name))
		switch {
		case param == nil:
			var names []string
			for _, p := range list {
				names = append(names, p.Name)
			}
			return nil, source.Errorf("--set: unknown parameter %s%s", source.Quote(name), source.Choices(name, names))
		case !hasValue:
			return nil, source.Errorf("--set %s: want %s=VALUE", name, param.Name)
		}
		if err := set(copied.Elem().Field(param.field), text); err != nil {
			return nil, source.Errorf("parameter %s: %v", param.Name, err)
		}
	}
	return copied.Interface(), nil
}

var errUnsupported = errors.New("a parameter is a bool, a number, a string or a time.Duration")

// set parses a text by the type of a field, and stores it there.
func set(field reflect.Value, text string) (err error) {
	var value any
	switch {
	case field.Type() == reflect.TypeFor[time.Duration]():
		value, err = source.ParseDuration(text)
	case field.Kind() == reflect.String:
		value = text
	case field.Kind() == reflect.Bool:
		value, err = source.ParseBool(text)
	case field.CanFloat():
		value, err = source.ParseNumber(text)
	case field.CanInt():
		high := int64(math.MaxInt64 >> (64 - field.Type().Bits()))
		value, err = source.ParseWhole(text, -high-1, high)
	case field.CanUint():
		value, err = source.ParseWhole(text, 0, math.MaxInt64>>max(0, 63-field.Type().Bits()))
	default:
		return errUnsupported
	}
	if err == nil {
		field.Set(reflect.ValueOf(value).Convert(field.Type()))
	}
	return err
}
