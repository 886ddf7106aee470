// Package yamlfile reads YAML into a plain tree. Every value keeps its position, for error messages,
// and stays the text that was typed, so that "no" or "1.10" never turns into something else.
package yamlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/myriad/myriad/internal/input/source"
)

// Limits on a file.
const (
	// MaxSize is in bytes.
	MaxSize = 1 << 20
	// MaxDepth is the deepest that lists and maps may nest.
	MaxDepth = 20
	// maxKeys bounds the parser's time, which grows with the square of a map's keys, and of a file's empty values.
	maxKeys = 10_000
	// maxNodes bounds the size of the tree, with all that its aliases repeat.
	maxNodes = 1 << 20
)

// Kind is what a node holds.
type Kind int

// The kinds of node.
const (
	Nothing Kind = iota
	Scalar
	List
	Map
)

// A Node is one value of the tree. A nil node counts as Nothing.
type Node struct {
	source.Field
	Kind     Kind
	IsQuoted bool
	// Items are the items of a list, or the values of a map in the order of its Keys.
	Items []*Node
	Keys  []source.Field

	// size is the number of nodes in this subtree, with aliases expanded.
	size int
}

// Load reads a file of one document.
func Load(path string) (*Node, error) {
	text, err := source.Opener(nil).ReadAll(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(string(text), path)
}

// YAML forbids tabs as indentation, but editors write them all the same.
var leadingTabs = regexp.MustCompile(`(?m)^\t+`)

// hintAtTabs returns a likely cause of a syntax error, if the text is indented with both tabs and spaces.
func hintAtTabs(text string) string {
	tab := leadingTabs.FindStringIndex(text)
	if tab == nil || !strings.Contains(text, "\n ") {
		return ""
	}
	line := strings.Count(text[:tab[0]], "\n") + 1
	return fmt.Sprintf("; line %d is indented with a tab and others with spaces, so use only spaces", line)
}

// Parse reads the text of a file.
func Parse(text, path string) (*Node, error) {
	r := converter{path: path, anchors: map[string]*Node{}}
	hint := hintAtTabs(text)
	text = leadingTabs.ReplaceAllStringFunc(text, func(tabs string) string { return strings.Repeat("  ", len(tabs)) })
	tokens := lexer.Tokenize(text)
	if err := r.checkLimits(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if fault, hasToken := errors.AsType[yaml.Error](err); hasToken {
		return nil, r.at(fault.GetToken()).Errorf("this is not valid YAML: %s%s", fault.GetMessage(), hint)
	}
	if err != nil {
		return nil, r.at(nil).Errorf("this is not valid YAML: %v", err)
	}
	root := &Node{Field: source.Field{Pos: r.at(nil)}}
	for _, part := range file.Docs {
		if _, isDirective := part.Body.(*ast.DirectiveNode); part.Body == nil || isDirective {
			continue
		}
		next := r.convert(part.Body)
		if root.Kind != Nothing {
			return nil, next.Pos.Errorf("a second YAML document; a file holds one")
		}
		root = next
	}
	return root, r.err
}

// A converter turns the library's syntax tree into Nodes. It keeps the first error.
type converter struct {
	path    string
	anchors map[string]*Node
	// mergedKeys counts the keys that "<<" has brought in.
	mergedKeys int
	err        error
}

func (r *converter) at(t *token.Token) source.Pos {
	if t == nil {
		return source.Pos{File: r.path, Line: 1, Col: 1}
	}
	return source.Pos{File: r.path, Line: t.Position.Line, Col: t.Position.Column}
}

// checkLimits runs before the parser, which has no limits of its own. It takes the depth from the
// open brackets and from the "-" and "?" marks on one line. Nesting by indentation needs so many
// spaces that the size limit bounds it.
func (r *converter) checkLimits(tokens token.Tokens) error {
	var marks, line, keys int
	var brackets []token.Type
	for _, t := range tokens {
		if t.Position.Line != line {
			marks = 0
			line = t.Position.Line
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets = append(brackets, t.Type)
		case token.SequenceEndType, token.MappingEndType:
			brackets = brackets[:max(0, len(brackets)-1)]
		case token.SequenceEntryType, token.MappingKeyType:
			marks++
		default:
		}
		isInBraces := len(brackets) > 0 && brackets[len(brackets)-1] == token.MappingStartType
		if t.Type == token.MappingValueType || isEmptyItem(t) || (isInBraces && endsLoneKey(t)) {
			keys++
		}

		if keys > maxKeys {
			return r.at(t).Errorf("more keys or empty items than the limit of %d", maxKeys)
		}
		if len(brackets)+marks > MaxDepth {
			return r.at(t).Errorf("nested deeper than the limit of %d", MaxDepth)
		}
	}
	return nil
}

// isEmptyItem reports whether t is a "-" that the next "-" of the same list follows at once.
func isEmptyItem(t *token.Token) bool {
	return t.Type == token.SequenceEntryType && t.NextType() == t.Type && t.Next.Position.Column == t.Position.Column
}

// endsLoneKey reports whether t is the comma after b in {a, b, c}, which has keys and no colons.
func endsLoneKey(t *token.Token) bool {
	return t.Type == token.CollectEntryType && t.Prev != nil && t.Prev.PreviousType() == t.Type
}

func (r *converter) fail(n *Node, format string, args ...any) {
	if r.err == nil {
		r.err = n.Pos.Errorf(format, args...)
	}
}

// convert returns the Node for a piece of the syntax tree. An alias shares the node of its anchor.
func (r *converter) convert(from ast.Node) *Node {
	if from == nil {
		return &Node{Field: source.Field{Pos: r.at(nil)}}
	}
	n := &Node{Field: source.Field{Pos: r.at(from.GetToken())}, size: 1}
	switch from := from.(type) {
	case *ast.NullNode:
	case *ast.AnchorNode:
		n = r.convert(from.Value)
		r.anchors[from.Name.GetToken().Value] = n
	case *ast.AliasNode:
		if known := r.anchors[from.Value.GetToken().Value]; known != nil {
			return known
		}
		r.fail(n, "no anchor has this name; text that begins with * needs quotes")
	case *ast.LiteralNode:
		n.Kind = Scalar
		n.Text = strings.TrimSpace(from.Value.Value)
		n.IsQuoted = true
	case *ast.SequenceNode:
		n.Kind = List
		for _, item := range from.Values {
			n.add(r.convert(item))
		}
	case *ast.MappingNode:
		r.convertMap(from, n)
	case *ast.TagNode:
		r.fail(n, "tags are not read; text that begins with ! needs quotes")
	default:
		t := from.GetToken()
		n.Kind = Scalar
		n.Text = t.Value
		n.IsQuoted = t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType
	}
	if n.size > maxNodes {
		r.fail(n, "its aliases make more values than the limit of %d", maxNodes)
		return &Node{}
	}
	return n
}

func (n *Node) add(item *Node) {
	n.Items = append(n.Items, item)
	n.size += item.size
}

// convertMap fills a map. Keys that "<<" merges in never replace the map's own.
func (r *converter) convertMap(from *ast.MappingNode, n *Node) {
	n.Kind = Map
	var merged []*Node
	for i, entry := range from.Values {
		key := r.convert(entry.Key)
		value := r.convert(entry.Value)
		if i == 0 {
			// The library places a map at its first colon, but the first key is the better position.
			n.Pos = key.Pos
		}
		if value.Kind == Nothing {
			value.Pos = key.Pos
		}
		if key.Text == "<<" && !key.IsQuoted {
			merged = append(merged, value)
			continue
		}
		n.Keys = append(n.Keys, key.Field)
		n.add(value)
	}
	for _, other := range merged {
		r.merge(n, other)
	}
}

// merge adds to the map n the keys of another map that it lacks.
func (r *converter) merge(n, other *Node) {
	r.mergedKeys += len(other.Keys)
	if r.mergedKeys > maxNodes {
		r.fail(n, "its aliases make more values than the limit of %d", maxNodes)
		return
	}
	isPresent := map[string]bool{}
	for _, key := range n.Keys {
		isPresent[strings.ToLower(key.Text)] = true
	}
	for i, key := range other.Keys {
		if name := strings.ToLower(key.Text); !isPresent[name] {
			isPresent[name] = true
			n.Keys = append(n.Keys, key)
			n.add(other.Items[i])
		}
	}
}
