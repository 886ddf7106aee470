package yamlfile

import (
	"regexp"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// IsSet reports whether the node has a value.
func (n *Node) IsSet() bool { return n != nil && n.Kind != Nothing }

// Each returns a list's items. Any other value is a list of one.
func (n *Node) Each() []*Node {
	if !n.IsSet() {
		return nil
	}
	if n.Kind == List {
		return n.Items
	}
	return []*Node{n}
}

// A Reader takes values from a tree. It collects every fault on the way, so that all are reported at once.
type Reader struct{ Faults source.Faults }

// Fail notes a fault at a node.
func (r *Reader) Fail(n *Node, format string, args ...any) { r.Faults.Fail(n.Field, format, args...) }

// Text returns a single value, or "" if there is none.
func (r *Reader) Text(n *Node) string {
	if !n.IsSet() {
		return ""
	}
	if n.Kind != Scalar {
		r.Fail(n, "got a list or keys, want one value; text with a colon and a space in it needs quotes")
	}
	return n.Text
}

// Texts returns the values of a list. Any other value counts as a list of one.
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

// Value parses a single value. It returns the fallback if the value is missing or faulty.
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

// normalizeKey makes one key of "max_steps", "Max Steps" and "maxSteps".
func normalizeKey(key string) string { return notInKey.ReplaceAllString(strings.ToLower(key), "") }

// Keys returns a map's values under the known spellings of its keys, and reports any other key.
// A known key of the form "A|B" lets B stand for A.
func (r *Reader) Keys(n *Node, known ...string) map[string]*Node {
	values := map[string]*Node{}
	if !n.IsSet() {
		return values
	}
	var names []string
	nameOf := map[string]string{}
	for _, spellings := range known {
		name, _, _ := strings.Cut(spellings, "|")
		names = append(names, name)
		for spelling := range strings.SplitSeq(spellings, "|") {
			nameOf[normalizeKey(spelling)] = name
		}
	}
	if n.Kind != Map {
		r.Fail(n, "want keys and values here, as in %s: …", names[0])
	}

	for i, key := range n.Keys {
		name, isKnown := nameOf[normalizeKey(key.Text)]
		switch {
		case !isKnown:
			r.Faults.Fail(key, "unknown key %s%s", source.Quote(key.Text), source.Choices(key.Text, names))
		case values[name] != nil:
			r.Faults.Fail(key, "%s is given twice", source.Quote(name))
		default:
			values[name] = n.Items[i]
		}
	}
	return values
}

// Version reports whether this release can read a file's format version. Call it before Keys,
// since a later version may have keys that are unknown here.
func (r *Reader) Version(root *Node, newest int64) bool {
	for i, key := range root.Keys {
		if !strings.EqualFold(key.Text, "version") {
			continue
		}
		n := root.Items[i]
		version, err := source.ParseWhole(n.Text, 1, 1<<31)
		if err != nil {
			r.Fail(n, "version: %v", err)
			return false
		}
		if version > newest {
			r.Fail(n, "the file has format version %d, and this Myriad reads up to %d; use a newer one", version, newest)
			return false
		}
	}
	return true
}
