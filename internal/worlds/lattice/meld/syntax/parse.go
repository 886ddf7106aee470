package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
)

type parser struct {
	token  // the next
	rest   []token
	text   string
	loader *loader
	depth  int
	// isInLet says that "in" ends the expression.
	isInLet bool
}

// A bailout ends the parsing of a file at its first fault.
type bailout struct{ error }

func parse(file, content string, whole func(*parser)) (err error) {
	tokens, err := scan(file, content)
	if err != nil {
		return err
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = cause.(bailout).error
		}
	}()
	whole(&parser{token: tokens[0], rest: tokens[1:], text: content})
	return nil
}

func failAt(at source.Field, format string, args ...any) {
	panic(bailout{at.Pos.Errorf(format, args...)})
}

func (p *parser) fail(want string) {
	if p.class == end {
		failAt(p.Field, "the file ends here; want %s", want)
	}
	failAt(p.Field, "got %s, want %s", source.Quote(p.Text), want)
}

func (p *parser) take() source.Field {
	taken := p.Field
	if p.class != end {
		p.token, p.rest = p.rest[0], p.rest[1:]
	}
	return taken
}

// peek returns the n-th token after the next.
func (p *parser) peek(n int) *token {
	if len(p.rest) == 0 {
		return &p.token
	}
	return &p.rest[min(n, len(p.rest))-1]
}

func (p *parser) is(words ...string) bool { return slices.Contains(words, p.word()) }

func (p *parser) accept(word string) bool {
	isThere := p.is(word)
	if isThere {
		p.take()
	}
	return isThere
}

func (p *parser) expect(word string) {
	if !p.accept(word) {
		p.fail(source.Quote(word))
	}
}

func (p *parser) need(c class, want string) source.Field {
	if p.class != c {
		p.fail(want)
	}
	return p.take()
}

// descend returns what undoes it.
func (p *parser) descend() func() {
	if p.depth++; p.depth > maxDepth {
		failAt(p.Field, "nested deeper than the limit of %d", maxDepth)
	}
	return func() { p.depth-- }
}

// listOf reads items with commas between, and none before one of the closers.
func listOf[T any](p *parser, item func() T, closers ...string) (items []T) {
	for more := !p.is(closers...); more; more = p.accept(",") {
		if items = append(items, item()); len(items) > maxItems {
			failAt(p.Field, "a list longer than the limit of %d", maxItems)
		}
	}
	return items
}

func (p *parser) close(closer string) {
	if !p.accept(closer) {
		p.fail(fmt.Sprintf("a comma or %q", closer))
	}
}

// statement = include | declaration | constant | function | directive | rule
func (p *parser) statement() {
	l, first, tokens := p.loader, p.token, p.rest
	isNew := func() bool {
		p.expect(".")
		words := first.word()
		for _, t := range tokens[:len(tokens)-len(p.rest)-1] {
			words += " " + t.word()
		}
		defer func() { l.seen[words] = true }()
		return !l.seen[words]
	}
	switch isKeyword := p.peek(1).Text != "("; {
	case p.class == include:
		if err := l.include(p.token); err != nil {
			panic(bailout{err})
		}
		p.take()
	case isKeyword && p.accept("type"):
		if d := p.declaration(); isNew() && d != nil {
			l.Predicates = append(l.Predicates, d)
		}
	case isKeyword && p.is("const", "fun"):
		if f := p.function(); isNew() {
			l.Functions = append(l.Functions, f)
		}
	case isKeyword && p.is("priority", "index", "extern", "export"): // they concern a multicore runtime
		for !p.is(".") && p.class != end {
			p.take()
		}
		p.expect(".")
	case isKeyword && p.is("import"):
		failAt(p.Field, "import joins programs of a multicore runtime, and has no meaning for robots; use include #FILE")
	default:
		l.Rules = append(l.Rules, p.rule())
	}
}

// declaration = "type" {"linear" | "route" | "action"} name "(" type {"," type} ")" | "type" type name
func (p *parser) declaration() *Predicate {
	d := &Predicate{}
	for p.is("linear", "route", "action", "persistent") && p.peek(1).class == name {
		d.IsLinear, d.IsRoute, d.IsAction = d.IsLinear || p.is("linear"), d.IsRoute || p.is("route"), d.IsAction || p.is("action")
		p.take()
	}
	if p.peek(1).Text != "(" || p.is(":") {
		if p.peek(2).Text == "(" && !p.is(":") {
			failAt(p.Field, "%s is no modifier%s", source.Quote(p.Text), source.Choices(p.Text, []string{"linear", "route", "action"}))
		}
		t, alias := p.typeName(), p.need(name, "the name of a predicate or a type")
		p.loader.Aliases[strings.ToLower(alias.Text)] = t
		return nil
	}
	d.Name = p.need(name, "a predicate's name, which begins with a lower-case letter")
	d.Fields = p.parameters()
	return d
}

// parameters = "(" [parameter {"," parameter}] ")", where parameter = [fold] type [Variable]
func (p *parser) parameters() []*Type {
	p.expect("(")
	all := listOf(p, func() *Type {
		fold := ""
		if p.is("min", "max", "sum", "first") && p.peek(1).class == name {
			fold = strings.ToLower(p.take().Text)
		}
		t := p.typeName()
		if t.Fold = fold; p.class == variable {
			t.Variable = p.take().Text
		}
		return t
	}, ")")
	p.close(")")
	return all
}

// type = name | ("list" | "array") type | ":" parameters
func (p *parser) typeName() *Type {
	defer p.descend()()
	switch {
	case p.is(":"):
		return &Type{Field: p.take(), Parts: p.parameters()}
	case p.is("list", "array"):
		return &Type{Field: p.take(), Parts: []*Type{p.typeName()}}
	}
	return &Type{Field: p.need(name, "a type, such as node or int")}
}

// function = "const" name "=" expression | "fun" name parameters ":" type "=" expression
func (p *parser) function() *Function {
	isConstant := strings.EqualFold(p.take().Text, "const")
	f := &Function{Name: p.need(name, "a name, which begins with a lower-case letter")}
	if !isConstant {
		f.Parameters = p.parameters()
		p.expect(":")
		f.Result = p.typeName()
	}
	p.expect("=")
	f.Body = p.expression()
	return f
}
