package yamlfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// IsSet reports whether there is a value.
func (n *Node) IsSet() bool { return n != nil && n.Kind != Nothing }

// Each returns a list's items. Any other value is a list of one.
func (n *Node) Each() []*Node {
	if !n.IsSet() {
		return nil
	} else if n.Kind == List {
		return n.Items
	}
	return []*Node{n}
}

// Reader takes values from a tree, and notes every fault on the way.
type Reader struct{ Faults source.Faults }

// Fail notes a fault at a node.
func (r *Reader) Fail(n *Node, format string, args ...any) { r.Faults.Fail(n.Field, format, args...) }

// Text returns a single value, or "".
func (r *Reader) Text(n *Node) string {
	if !n.IsSet() {
		return ""
	} else if n.Kind != Scalar {
		r.Fail(n, "got a list or keys, want one value; text with a colon and a space in it needs quotes")
	}
	return n.Text
}

// Texts returns a list's values.
func (r *Reader) Texts(n *Node) (texts []string) {
	for _, item := range n.Each() {
		texts = append(texts, r.Text(item))
	}
	return texts
}

// Words returns a command line: a list, or one text that is split as a shell would, with nothing expanded.
func (r *Reader) Words(n *Node) []string {
	if !n.IsSet() || n.Kind != Scalar {
		return r.Texts(n)
	}
	words, err := source.SplitWords(n.Text)
	if err != nil {
		r.Fail(n, "%v", err)
	}
	return words
}

// Value returns what parse makes of a single value, or else a default.
func Value[T any](r *Reader, n *Node, fallback T, parse func(string) (T, error)) T {
	if text := r.Text(n); n.IsSet() && n.Kind == Scalar {
		value, err := parse(text)
		if err == nil {
			return value
		}
		r.Fail(n, "%v", err)
	}
	return fallback
}

var notInKey = regexp.MustCompile(`[-_ ]`)

func plainKey(key string) string { return notInKey.ReplaceAllString(strings.ToLower(key), "") }

// Keys returns a map's values by the known spellings of its keys. They may be written in any case, and "A|B" lets B stand for A.
func (r *Reader) Keys(n *Node, known ...string) map[string]*Node {
	values, names := map[string]*Node{}, make([]string, len(known))
	for i := range known {
		names[i], _, _ = strings.Cut(known[i], "|")
	}
	if !n.IsSet() {
		return values
	} else if n.Kind != Map {
		r.Fail(n, "want keys and values here, as in %s: …", names[0])
	}
	for i, key := range n.Keys {
		found := slices.IndexFunc(known, func(k string) bool { return slices.Contains(strings.Split(plainKey(k), "|"), plainKey(key.Text)) })
		switch {
		case found < 0:
			r.Faults.Fail(key, "unknown key %s%s", source.Quote(key.Text), source.Choices(key.Text, names))
		case values[names[found]] != nil:
			r.Faults.Fail(key, "%s is given twice", source.Quote(names[found]))
		default:
			values[names[found]] = n.Items[i]
		}
	}
	return values
}

// Version reports whether a file can be read. It comes first, since a later one may have other keys.
func (r *Reader) Version(root *Node, newest int64) bool {
	for i, key := range root.Keys {
		if n := root.Items[i]; !strings.EqualFold(key.Text, "version") {
			continue
		} else if version, err := source.ParseWhole(n.Text, 1, 1<<31); err != nil {
			r.Fail(n, "version: %v", err)
			return false
		} else if version > newest {
			r.Fail(n, "the file has format version %d, and this Myriad reads up to %d; use a newer one", version, newest)
			return false
		}
	}
	return true
}
