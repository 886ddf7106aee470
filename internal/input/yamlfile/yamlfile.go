// Package yamlfile reads YAML into a plain tree in which every value has its place, and stays as it was typed.
package yamlfile

import (
	"errors"
	"regexp"
	"slices"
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
	MaxSize  = 1 << 20
	MaxDepth = 20
	// maxKeys bounds the parser's time, which grows with the square of a map's keys.
	maxKeys = 10_000
	// maxNodes counts what aliases repeat, too.
	maxNodes = 1 << 20
)

// Kind is what a node holds.
type Kind int

// The kinds.
const (
	Nothing Kind = iota
	Scalar
	List
	Map
)

// Node is a value. A nil one is Nothing too.
type Node struct {
	source.Field
	Kind     Kind
	IsQuoted bool
	// Items are a list's, or a map's values.
	Items []*Node
	Keys  []source.Field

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

// YAML forbids tabs there, and editors write them all the same.
var leadingTabs = regexp.MustCompile(`(?m)^\t+`)

// Parse reads the text of a file.
func Parse(text, path string) (*Node, error) {
	r := reader{path: path, anchors: map[string]*Node{}}
	tokens := lexer.Tokenize(leadingTabs.ReplaceAllStringFunc(text, func(tabs string) string { return strings.Repeat("  ", len(tabs)) }))
	if err := r.checkLimits(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0)
	if fault, is := errors.AsType[yaml.Error](err); is {
		return nil, r.at(fault.GetToken()).Errorf("this is not valid YAML: %s", fault.GetMessage())
	} else if err != nil {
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

type reader struct {
	path    string
	anchors map[string]*Node
	err     error
}

func (r *reader) at(t *token.Token) source.Pos {
	if t == nil {
		return source.Pos{File: r.path, Line: 1, Col: 1}
	}
	return source.Pos{File: r.path, Line: t.Position.Line, Col: t.Position.Column}
}

// checkLimits finds the depth from brackets, and marks that share a line: only those can nest deeply within the size limit.
func (r *reader) checkLimits(tokens token.Tokens) error {
	brackets, marks, line, keys := 0, 0, 0, 0
	for _, t := range tokens {
		if t.Position.Line != line {
			marks, line = 0, t.Position.Line
		}
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(0, brackets-1)
		case token.SequenceEntryType, token.MappingKeyType:
			marks++
		case token.MappingValueType:
			if keys++; keys > maxKeys {
				return r.at(t).Errorf("more keys than the limit of %d", maxKeys)
			}
		default:
		}
		if brackets+marks > MaxDepth {
			return r.at(t).Errorf("nested deeper than the limit of %d", MaxDepth)
		}
	}
	return nil
}

func (r *reader) fail(n *Node, format string, args ...any) {
	if r.err == nil {
		r.err = n.Pos.Errorf(format, args...)
	}
}

func (r *reader) convert(from ast.Node) *Node {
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
		n.Kind, n.Text, n.IsQuoted = Scalar, strings.TrimSpace(from.Value.Value), true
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
		n.Kind, n.Text, n.IsQuoted = Scalar, t.Value, t.Type == token.SingleQuoteType || t.Type == token.DoubleQuoteType
	}
	if n.size > maxNodes {
		r.fail(n, "its aliases make more values than the limit of %d", maxNodes)
		return &Node{}
	}
	return n
}

func (n *Node) add(item *Node) { n.Items, n.size = append(n.Items, item), n.size+item.size }

func (r *reader) convertMap(from *ast.MappingNode, n *Node) {
	n.Kind = Map
	var merged []*Node
	for i, entry := range from.Values {
		key, value := r.convert(entry.Key), r.convert(entry.Value)
		if i == 0 { // a mapping's own token is its first colon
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
		for i, key := range other.Keys {
			if !slices.ContainsFunc(n.Keys, func(own source.Field) bool { return strings.EqualFold(own.Text, key.Text) }) {
				n.Keys = append(n.Keys, key)
				n.add(other.Items[i])
			}
		}
	}
}
