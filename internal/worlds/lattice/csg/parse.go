package csg

import (
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// An expr is a number, a name, a call, an operation or a [list], told apart by its token.
type expr struct {
	token
	operands []*expr
	isCall   bool
}

type argument struct {
	name  token // empty when the argument goes by position
	value *expr
}

type statementKind int

const (
	callStatement statementKind = iota // a solid, a transform, an operation or a module's use
	assignStatement
	forStatement
	moduleStatement
	blockStatement
)

type statement struct {
	kind statementKind
	name token
	args []argument // a call's arguments, a module's parameters, a loop's bounds, or the assigned value
	body []*statement
}

type parser struct {
	lexer
	token token
	depth int
	nodes int
}

func (p *parser) advance() token {
	t := p.token
	p.token = p.next()
	return t
}

func (p *parser) sees(marks ...string) bool {
	return p.token.kind == markToken && slices.Contains(marks, p.token.text)
}

func (p *parser) accept(mark string) bool {
	if !p.sees(mark) {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(mark string) {
	if !p.accept(mark) {
		p.token.fail("got %s, want %q", p.token, mark)
	}
}

func (p *parser) name(want string) token {
	if p.token.kind != nameToken {
		p.token.fail("got %s, want %s", p.token, want)
	}
	return p.advance()
}

func (p *parser) descend() {
	if p.depth++; p.depth > MaxDepth {
		p.token.fail("the text nests deeper than the limit of %d", MaxDepth)
	}
	if p.nodes++; p.nodes > MaxSteps { // before the tree takes gigabytes
		p.token.fail("the text has more statements and numbers than the limit of %d", MaxSteps)
	}
}

func (p *parser) restore(depth int) { p.depth = depth }

func parse(text string, pos source.Pos) []*statement {
	p := &parser{lexer: lexer{text, pos}}
	p.advance()
	list := p.statements()
	if p.token.kind != endToken {
		p.token.fail(`this "}" closes nothing`)
	}
	return list
}

// statements = { statement | ";" }
func (p *parser) statements() (list []*statement) {
	for p.token.kind != endToken && !p.sees("}") {
		if !p.accept(";") {
			list = append(list, p.statement())
		}
	}
	return list
}

// statement = "{" statements "}" | name "=" expr | "for" loop | "module" name arguments statement
//
//	| name arguments [ [";"] statement ]
func (p *parser) statement() *statement {
	defer p.restore(p.depth)
	p.descend()
	if opener := p.token; p.accept("{") {
		body := p.statements()
		if !p.accept("}") {
			opener.fail(`no "}" closes this brace`)
		}
		return &statement{kind: blockStatement, name: opener, body: body}
	}
	s := &statement{name: p.name("a solid, a transform or an assignment")}
	switch {
	case p.accept("="):
		s.kind, s.args = assignStatement, []argument{{value: p.expr()}}
		return s
	case s.name.word() == "for":
		p.loop(s)
	case s.name.word() == "module":
		s.kind, s.name = moduleStatement, p.name("the module's name")
		s.args = p.arguments(s.name)
	default:
		if s.args = p.arguments(s.name); !p.takesBody(s.name) {
			return s
		}
	}
	child := p.statement()
	if s.body = []*statement{child}; child.kind == blockStatement {
		s.body = child.body
	}
	return s
}

// takesBody reports whether a statement follows that the call acts on.
func (p *parser) takesBody(name token) bool {
	if operators[name.word()] == nil {
		// A misspelt operator keeps its braces, so that the error is about its name.
		return p.sees("{") && primitives[name.word()] == nil
	}
	for p.accept(";") { // "color(…); cube(…);" colours the cube in VisibleSim
	}
	return true
}

// loop = "(" name "=" "[" expr ":" expr [ ":" expr ] "]" ")"
func (p *parser) loop(s *statement) {
	p.expect("(")
	s.kind, s.name = forStatement, p.name("the counter's name")
	p.expect("=")
	p.expect("[")
	s.args = []argument{{value: p.expr()}}
	for p.expect(":"); ; {
		if s.args = append(s.args, argument{value: p.expr()}); len(s.args) == 3 || !p.accept(":") {
			break
		}
	}
	p.expect("]")
	p.expect(")")
}

// arguments = "(" [ [name "="] expr { "," [name "="] expr } ] ")"
func (p *parser) arguments(callee token) (args []argument) {
	if !p.accept("(") {
		p.token.fail(`got %s, want "(" or "=" after %s`, p.token, callee)
	}
	p.list(")", func() {
		arg := argument{value: p.expr()}
		if arg.value.kind == nameToken && !arg.value.isCall && p.accept("=") {
			arg = argument{arg.value.token, p.expr()}
		}
		args = append(args, arg)
	})
	return args
}

// list reads items with commas between them, up to the closer.
func (p *parser) list(closer string, item func()) {
	for !p.accept(closer) {
		if item(); !p.accept(",") && !p.sees(closer) {
			p.token.fail(`got %s, want "," or %q`, p.token, closer)
		}
	}
}

// expr = term { ("+" | "-") term }
func (p *parser) expr() *expr { return p.chain(p.term, "+", "-") }

// term = factor { ("*" | "/" | "%") factor }
func (p *parser) term() *expr { return p.chain(p.factor, "*", "/", "%") }

func (p *parser) chain(operand func() *expr, marks ...string) *expr {
	defer p.restore(p.depth)
	left := operand()
	for p.sees(marks...) {
		p.descend()
		left = &expr{token: p.advance(), operands: []*expr{left, nil}}
		left.operands[1] = operand()
	}
	return left
}

// factor = ("+" | "-") factor | atom [ "^" factor ]
func (p *parser) factor() *expr {
	defer p.restore(p.depth)
	p.descend()
	if p.sees("+", "-") {
		sign := p.advance()
		return &expr{token: sign, operands: []*expr{{token: token{numberToken, "0", sign.pos}}, p.factor()}}
	}
	base := p.atom()
	if power := p.token; p.accept("^") {
		return &expr{token: power, operands: []*expr{base, p.factor()}}
	}
	return base
}

// atom = number | name [ "(" exprs ")" ] | "(" expr ")" | "[" exprs "]"
func (p *parser) atom() *expr {
	e := &expr{token: p.advance()}
	operand := func() { e.operands = append(e.operands, p.expr()) }
	switch {
	case e.kind == numberToken:
	case e.kind == nameToken:
		if e.isCall = p.accept("("); e.isCall {
			p.list(")", operand)
		}
	case e.text == "[":
		p.list("]", operand)
	case e.text == "(":
		e = p.expr()
		p.expect(")")
	default:
		e.fail("got %s, want a number", e.token)
	}
	return e
}
