package manifest

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/input/yamlfile"
)

// This file holds the parsers of single values, and the helpers that let YAML be written in several shapes.

var parseKind = oneOf(Logger, Mock, Plotter, Simulation, Subsystem)

// oneOf returns a parser that accepts the given words, in any case.
func oneOf[T ~string](choices ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		var names []string
		for _, choice := range choices {
			if strings.EqualFold(text, string(choice)) {
				return choice, nil
			}
			names = append(names, string(choice))
		}
		return "", fmt.Errorf("got %s%s", source.Quote(text), source.Choices(text, names))
	}
}

// parseTimeout reads a positive duration. A bare number is in seconds.
func parseTimeout(text string) (time.Duration, error) {
	if _, err := source.ParseNumber(text); err == nil {
		text += "s"
	}
	timeout, err := source.ParseDuration(text)
	if err == nil && timeout == 0 {
		return 0, errors.New("want a time above 0; --debug waits for ever")
	}
	return timeout, err
}

// parseRestarts reads a count, or true or false.
func parseRestarts(text string) (int, error) {
	const restartsIfTrue = 3
	if count, err := source.ParseWhole(text, 0, 1e9); err == nil {
		return int(count), nil
	}
	restarts, err := source.ParseBool(text)
	if err != nil {
		return 0, fmt.Errorf("got %s, want true, false, or how many times", source.Quote(text))
	}
	if restarts {
		return restartsIfTrue, nil
	}
	return 0, nil
}

func scalarNode(field source.Field) *yamlfile.Node {
	return &yamlfile.Node{Field: field, Kind: yamlfile.Scalar}
}

func isKind(node *yamlfile.Node, kind yamlfile.Kind) bool { return node.IsSet() && node.Kind == kind }

// hasKey reports whether a map has any of the named keys, in any case.
func hasKey(node *yamlfile.Node, names ...string) bool {
	for _, key := range node.Keys {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(key.Text, name) }) {
			return true
		}
	}
	return false
}

// mergeMaps turns a list of maps with one key each into the single map that was meant.
// It returns any other node as it is.
func mergeMaps(node *yamlfile.Node) *yamlfile.Node {
	if !isKind(node, yamlfile.List) {
		return node
	}
	merged := &yamlfile.Node{Field: node.Field, Kind: yamlfile.Map}
	for _, item := range node.Items {
		if len(item.Keys) != 1 {
			return node
		}
		merged.Keys = append(merged.Keys, item.Keys...)
		merged.Items = append(merged.Items, item.Items...)
	}
	return merged
}

// namedItems returns the items of Publishers or Subscribers. These may be a list, a single item,
// or a map by name. In a map, "wind: {Rate: 2}" stands for "{Name: wind, Rate: 2}", and
// "wind: [x, float]" stands for "{Name: wind, Var: [x, float]}".
func namedItems(node *yamlfile.Node) []*yamlfile.Node {
	if !isKind(node, yamlfile.Map) || hasKey(node, "Name", "Var") {
		return node.Each()
	}
	var items []*yamlfile.Node
	for i, name := range node.Keys {
		item := &yamlfile.Node{
			Field: name,
			Kind:  yamlfile.Map,
			Keys:  []source.Field{{Text: "Name", Pos: name.Pos}},
			Items: []*yamlfile.Node{scalarNode(name)},
		}
		if value := node.Items[i]; value.Kind == yamlfile.Map {
			item.Keys = append(item.Keys, value.Keys...)
			item.Items = append(item.Items, value.Items...)
		} else if value.IsSet() {
			item.Keys = append(item.Keys, source.Field{Text: "Var", Pos: value.Pos})
			item.Items = append(item.Items, value)
		}
		items = append(items, item)
	}
	return items
}

// entries yields the keys and values of a map, or of a list of maps with one key each.
// Any other value is a fault, whose message asks for want.
func (r *reader) entries(node *yamlfile.Node, want string) iter.Seq2[source.Field, *yamlfile.Node] {
	return func(yield func(source.Field, *yamlfile.Node) bool) {
		merged := mergeMaps(node)
		if !merged.IsSet() {
			return
		}
		if merged.Kind != yamlfile.Map {
			r.Fail(merged, "want %s", want)
		}
		for i, key := range merged.Keys {
			if !yield(key, merged.Items[i]) {
				return
			}
		}
	}
}
