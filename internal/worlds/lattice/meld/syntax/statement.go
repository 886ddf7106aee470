package syntax

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

// statement = include | declaration "." | function "." | directive "." | rule
func (p *parser) statement() {
	program := &p.loader.Program
	start := *p
	// A word before a parenthesis is the name of a predicate, even if it is spelt like a keyword.
	isKeyword := p.peek(1).Text != "("
	switch {
	case p.kind == includeToken:
		if err := p.loader.include(p.token); err != nil {
			panic(bailout{err: err})
		}
		p.take()
	case isKeyword && p.accept("type"):
		declaration := p.declaration()
		isRepeat := p.endDefinition(&start)
		if declaration != nil && !isRepeat {
			program.Predicates = append(program.Predicates, declaration)
		}
	case isKeyword && p.is("const", "fun"):
		function := p.function()
		isRepeat := p.endDefinition(&start)
		if !isRepeat {
			program.Functions = append(program.Functions, function)
		}
	case isKeyword && p.is("priority", "index", "extern", "export"):
		// These directives concern Meld's multicore runtime, and are skipped.
		for !p.is(".") && p.kind != endToken {
			p.take()
		}
		p.expect(".")
	case isKeyword && p.is("import"):
		failAt(p.Field, "import joins programs of a multicore runtime, and has no meaning for robots; use include #FILE")
	default:
		program.Rules = append(program.Rules, p.rule())
	}
}

// endDefinition reads the full stop of the definition that began at start. It reports whether the
// program has the same definition already, word for word, as it may when two includes overlap.
func (p *parser) endDefinition(start *parser) (isRepeat bool) {
	words := []string{start.word()}
	for _, t := range start.rest[:len(start.rest)-len(p.rest)] {
		words = append(words, t.word())
	}
	p.expect(".")

	definition := strings.Join(words, " ")
	isRepeat = p.loader.seenDefinitions[definition]
	p.loader.seenDefinitions[definition] = true
	return isRepeat
}

// declaration = "type" {"linear" | "route" | "action" | "persistent"} name parameters | "type" type name
//
// The word "type" has been read. The second form defines an alias, and gives nil.
func (p *parser) declaration() *Predicate {
	d := &Predicate{}
	for p.is("linear", "route", "action", "persistent") && p.peek(1).kind == nameToken {
		d.IsLinear = d.IsLinear || p.is("linear")
		d.IsRoute = d.IsRoute || p.is("route")
		d.IsAction = d.IsAction || p.is("action")
		p.take()
	}
	if p.peek(1).Text != "(" || p.is(":") {
		p.alias()
		return nil
	}
	d.Name = p.expectKind(nameToken, "a predicate's name, which begins with a lower-case letter")
	d.Fields = p.parameters()
	return d
}

// alias = type name
func (p *parser) alias() {
	if p.peek(2).Text == "(" && !p.is(":") {
		hint := source.Choices(p.Text, []string{"linear", "route", "action"})
		failAt(p.Field, "%s is no modifier%s", source.Quote(p.Text), hint)
	}
	aliased := p.typeName()
	name := p.expectKind(nameToken, "the name of a predicate or a type")
	p.loader.Aliases[strings.ToLower(name.Text)] = aliased
}

// parameters = "(" [parameter {"," parameter}] ")"
func (p *parser) parameters() []*Type {
	p.expect("(")
	parameters := commaList(p, p.parameter, ")")
	p.expectListEnd(")")
	return parameters
}

// parameter = ["min" | "max" | "sum" | "first"] type [Variable]
func (p *parser) parameter() *Type {
	fold := ""
	if p.is("min", "max", "sum", "first") && p.peek(1).kind == nameToken {
		fold = strings.ToLower(p.take().Text)
	}
	t := p.typeName()
	t.Fold = fold
	if p.kind == variableToken {
		t.Variable = p.take().Text
	}
	return t
}

// type = name | ("list" | "array") type | ":" parameters
func (p *parser) typeName() *Type {
	p.enterNesting()
	defer p.leaveNesting()
	switch {
	case p.is(":"):
		return &Type{Field: p.take(), Parts: p.parameters()}
	case p.is("list", "array"):
		return &Type{Field: p.take(), Parts: []*Type{p.typeName()}}
	default:
		return &Type{Field: p.expectKind(nameToken, "a type, such as node or int")}
	}
}

// function = "const" name "=" expression | "fun" name parameters ":" type "=" expression
func (p *parser) function() *Function {
	isConstant := strings.EqualFold(p.take().Text, "const")
	f := &Function{Name: p.expectKind(nameToken, "a name, which begins with a lower-case letter")}
	if !isConstant {
		f.Parameters = p.parameters()
		p.expect(":")
		f.Result = p.typeName()
	}
	p.expect("=")
	f.Body = p.expression()
	return f
}
