package compile

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

var (
	intType    = vm.Type{Kind: vm.Int}
	floatType  = vm.Type{Kind: vm.Float}
	nodeType   = vm.Type{Kind: vm.Node}
	boolType   = vm.Type{Kind: vm.Bool}
	stringType = vm.Type{Kind: vm.String}
	// emptyListType has no element type, and so fits every list.
	emptyListType = vm.Type{Kind: vm.List}
)

func listOf(element vm.Type) vm.Type { return vm.Type{Kind: vm.List, Parts: []vm.Type{element}} }

var kindsByName = map[string]vm.Kind{
	"int": vm.Int, "float": vm.Float, "node": vm.Node, "bool": vm.Bool, "string": vm.String,
	"list": vm.List, "array": vm.List, ":": vm.Tuple,
}

// maxTypeParts limits the size of a type, which a chain of aliases or assignments could double again and again.
const maxTypeParts = 200

func countParts(t vm.Type) int {
	count := 1
	for _, part := range t.Parts {
		count += countParts(part)
	}
	return count
}

// resolveType turns a written type into a vm.Type, and expands its aliases.
func (c *compiler) resolveType(written *syntax.Type) vm.Type {
	partsLeft := maxTypeParts
	return c.resolveTypeWithin(written, &partsLeft)
}

// resolveTypeWithin counts partsLeft down for each name that it meets, which also ends a cycle of aliases.
func (c *compiler) resolveTypeWithin(written *syntax.Type, partsLeft *int) vm.Type {
	*partsLeft--
	if *partsLeft < 0 {
		c.fail(written.Field, "this type is made of itself, or of too many parts")
	}
	name := strings.ToLower(written.Text)
	kind, isBuiltIn := kindsByName[name]
	if alias := c.tree.Aliases[name]; alias != nil && !isBuiltIn {
		return c.resolveTypeWithin(alias, partsLeft)
	}
	if !isBuiltIn || kind == vm.Tuple && written.Parts == nil {
		hint := source.Choices(name, strings.Fields("node int float bool string list array"))
		c.fail(written.Field, "unknown type %s%s", source.Quote(written.Text), hint)
	}

	t := vm.Type{Kind: kind}
	for _, part := range written.Parts {
		t.Parts = append(t.Parts, c.resolveTypeWithin(part, partsLeft))
	}
	return t
}

// unifyTypes returns the type that both a and b fit. They may differ only where one is the empty list.
func unifyTypes(a, b vm.Type) (unified vm.Type, ok bool) {
	if a.Kind != b.Kind || a.Kind == vm.Tuple && len(a.Parts) != len(b.Parts) {
		return a, false
	}
	unified.Kind = a.Kind
	if a.Parts == nil || b.Parts == nil {
		unified.Parts = slices.Concat(a.Parts, b.Parts)
		return unified, true
	}
	for i := range a.Parts {
		part, ok := unifyTypes(a.Parts[i], b.Parts[i])
		if !ok {
			return a, false
		}
		unified.Parts = append(unified.Parts, part)
	}
	return unified, true
}

// convert gives a value a type, if it can. An int can stand for a float, and a constant int for a node.
func convert(v value, want vm.Type) (converted value, ok bool) {
	if v.Kind == vm.Int && want.Kind == vm.Float {
		return unary(want, v, func(w vm.Word) vm.Word { return vm.OfFloat(float64(int32(w))) }), true
	}
	if v.Kind == vm.Int && want.Kind == vm.Node && v.isConstant {
		v.Type = want
		return v, true
	}
	v.Type, ok = unifyTypes(v.Type, want)
	return v, ok
}

// typedExpression compiles an expression that must have a type. The role names its place in a message.
func (s *scope) typedExpression(n *syntax.Node, want vm.Type, role string) value {
	v, ok := convert(s.expression(n), want)
	if !ok {
		s.fail(n.Field, "got %v, want %v for %s%s", v.Type, want, role, conversionHint(v.Type, want))
	}
	return v
}

// condition compiles an expression that must be a bool.
func (s *scope) condition(n *syntax.Node) value { return s.typedExpression(n, boolType, "a test") }

// unify converts two values to one type.
func (s *scope) unify(at *syntax.Node, a, b value) (value, value) {
	a, _ = convert(a, b.Type)
	b, ok := convert(b, a.Type)
	if !ok {
		hint := conversionHint(a.Type, b.Type) + conversionHint(b.Type, a.Type)
		s.fail(at.Field, "%v and %v do not go together here%s", a.Type, b.Type, hint)
	}
	return a, b
}

func conversionHint(got, want vm.Type) string {
	switch {
	case want.Kind == vm.Int && got.Kind == vm.Node:
		return "; node2int gives a module's id"
	case want.Kind == vm.Int && got.Kind == vm.Float:
		return "; float2int cuts it to a whole number"
	default:
		return ""
	}
}
