package regress

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/myriad/myriad/internal/source"
)

// Limits on a case file.
const (
	maxBytes = 1 << 20
	maxDepth = 20
)

// A document reads a YAML file node by node, so that every fault has its place. The first fault sticks.
type document struct {
	path string
	err  error
}

func (d *document) at(t *token.Token) source.Pos {
	if t == nil {
		return source.Pos{File: d.path, Line: 1, Col: 1}
	}
	return source.Pos{File: d.path, Line: t.Position.Line, Col: t.Position.Column}
}

func (d *document) pos(node ast.Node) source.Pos {
	if node == nil {
		return d.at(nil)
	}
	if m, is := node.(*ast.MappingNode); is && len(m.Values) > 0 {
		node = m.Values[0].Key // a mapping's own token is its first colon
	}
	return d.at(node.GetToken())
}

func (d *document) fail(node ast.Node, format string, args ...any) {
	if d.err == nil {
		d.err = d.pos(node).Errorf(format, args...)
	}
}

// parse returns the file's content, which is nil if there is none or after a fault.
func (d *document) parse() (root ast.Node) {
	var tokens token.Tokens
	if tokens, d.err = d.tokens(); d.err != nil {
		return nil
	}
	file, err := parser.Parse(tokens, 0)
	if fault, is := errors.AsType[yaml.Error](err); is {
		d.err = d.at(fault.GetToken()).Errorf("this is not valid YAML: %s", fault.GetMessage())
		return nil
	} else if err != nil {
		d.fail(nil, "this is not valid YAML: %v", err)
		return nil
	}
	for _, part := range file.Docs {
		if _, isDirective := part.Body.(*ast.DirectiveNode); part.Body == nil || isDirective {
			continue
		}
		if root != nil {
			d.fail(part.Body, "a second YAML document; put all cases in the first")
		}
		root = part.Body
	}
	return root
}

func (d *document) tokens() (token.Tokens, error) {
	file, err := source.Open(d.path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(source.Decode(file), maxBytes+1))
	if err != nil {
		return nil, source.Unreadable(d.path, err)
	}
	if len(text) > maxBytes {
		return nil, source.Pos{File: d.path}.Errorf("it is larger than the limit of %d bytes", maxBytes)
	}
	tokens := lexer.Tokenize(string(text))
	// Only brackets, and marks that share a line, can nest deeply within the size limit.
	brackets, marks, line := 0, 0, 0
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
		default:
		}
		if brackets+marks > maxDepth {
			return nil, d.at(t).Errorf("nested deeper than the limit of %d", maxDepth)
		}
	}
	return tokens, nil
}

// text returns a single value as it was typed, so that 007 and 1.10 stay what they are.
func (d *document) text(node ast.Node) string {
	switch node := node.(type) {
	case nil, *ast.NullNode:
		return ""
	case *ast.LiteralNode:
		return strings.TrimSpace(node.Value.Value)
	case *ast.AnchorNode, *ast.AliasNode, *ast.TagNode:
		d.fail(node, "anchors, aliases and tags are not read; write the value out, in quotes if it begins with & * or !")
	case ast.ScalarNode:
		return node.GetToken().Value
	default:
		d.fail(node, "got a list or keys, want one value; text with a colon and a space in it needs quotes")
	}
	return ""
}

// fields are the entries of a mapping.
type fields struct {
	node   ast.Node
	keys   []ast.Node
	values map[string]ast.Node // by key in lower case
}

// placeOf returns a key's value or, where it has none, the mapping.
func (f fields) placeOf(key string) ast.Node {
	if value := f.values[key]; value != nil {
		return value
	}
	return f.node
}

func (d *document) mapping(node ast.Node) fields {
	f := fields{node: node, values: map[string]ast.Node{}}
	m, is := node.(*ast.MappingNode)
	if !is {
		if node != nil {
			d.fail(node, "want keys and values here, as key: value")
		}
		return f
	}
	for _, entry := range m.Values {
		key := strings.ToLower(d.text(entry.Key))
		if f.values[key] != nil {
			d.fail(entry.Key, "%s is given twice", source.Quote(key))
		}
		f.keys, f.values[key] = append(f.keys, entry.Key), entry.Value
	}
	return f
}

func (d *document) onlyKeys(f fields, known ...string) {
	for _, node := range f.keys {
		if key := d.text(node); !slices.Contains(known, strings.ToLower(key)) {
			d.fail(node, "unknown key %s%s", source.Quote(key), source.Choices(key, known))
		}
	}
}
