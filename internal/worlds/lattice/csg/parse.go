package csg

import (
	"slices"

	"github.com/myriad/myriad/internal/input/source"
)

// An expr is a node of an expression. Its token tells what it is: a number, a variable's or a
// function's name, an operator, or the "[" of a list.
type expr struct {
	token
	operands []*expr
	isCall   bool
}

func (e *expr) isVariable() bool { return e.kind == nameToken && !e.isCall }

type argument struct {
	// name is the zero token for a positional argument.
	name  token
	value *expr
}

type statementKind int

const (
	// A callStatement is a primitive, an operator or the use of a module.
	callStatement statementKind = iota
	assignStatement
	forStatement
	moduleStatement
	blockStatement
)

type statement struct {
	kind statementKind
	// name is the callee, the variable, the loop's counter, the module's name, or a block's "{".
	name token
	// args holds a call's arguments, the assigned value, a loop's range or a module's parameters.
	args []argument
	body []*statement
}

// A parser is a recursive-descent parser. Each method has its rule of the grammar above it.
type parser struct {
	lexer
	// token is the next token, which has not been consumed yet.
	token     token
	depth     int
	nodeCount int
}

// parse returns the statements of a whole text.
func parse(text string, pos source.Pos) []*statement {
	p := &parser{lexer: lexer{rest: text, pos: pos}}
	p.advance()
	list := p.statements()
	if p.token.kind != endToken {
		p.token.fail(`this "}" closes nothing`)
	}
	return list
}

// advance consumes the next token, and returns it.
func (p *parser) advance() token {
	t := p.token
	p.token = p.next()
	return t
}

// isAt reports whether the next token is one of the symbols.
func (p *parser) isAt(symbols ...string) bool {
	return p.token.kind == symbolToken && slices.Contains(symbols, p.token.text)
}

// accept consumes the symbol if it comes next, and reports whether it did.
func (p *parser) accept(symbol string) bool {
	if !p.isAt(symbol) {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(symbol string) {
	if !p.accept(symbol) {
		p.token.fail("got %s, want %q", p.token, symbol)
	}
}

func (p *parser) expectName(description string) token {
	if p.token.kind != nameToken {
		p.token.fail("got %s, want %s", p.token, description)
	}
	return p.advance()
}

// enterNode counts a new node of the tree, one level further down.
// The limits keep the stack and the tree from taking gigabytes.
func (p *parser) enterNode() {
	p.depth++
	if p.depth > MaxDepth {
		p.token.fail("the text nests deeper than the limit of %d", MaxDepth)
	}
	p.nodeCount++
	if p.nodeCount > MaxSteps {
		p.token.fail("the text has more statements and numbers than the limit of %d", MaxSteps)
	}
}

func (p *parser) restoreDepth(depth int) { p.depth = depth }

// statements = { statement | ";" }
func (p *parser) statements() []*statement {
	var list []*statement
	for p.token.kind != endToken && !p.isAt("}") {
		if !p.accept(";") {
			list = append(list, p.statement())
		}
	}
	return list
}

// statement = block | name "=" expr | "for" loopHeader body | "module" name arguments body | name arguments [ body ]
func (p *parser) statement() *statement {
	defer p.restoreDepth(p.depth)
	p.enterNode()
	if p.isAt("{") {
		return p.block()
	}

	name := p.expectName("a solid, a transform or an assignment")
	switch {
	case p.accept("="):
		return &statement{kind: assignStatement, name: name, args: []argument{{value: p.expr()}}}

	case name.lower() == "for":
		loop := p.loopHeader()
		loop.body = p.body()
		return loop

	case name.lower() == "module":
		module := &statement{kind: moduleStatement, name: p.expectName("the module's name")}
		module.args = p.arguments(module.name)
		module.body = p.body()
		return module

	default:
		return p.call(name)
	}
}

// block = "{" statements "}"
func (p *parser) block() *statement {
	opener := p.advance()
	body := p.statements()
	if !p.accept("}") {
		opener.fail(`no "}" closes this brace`)
	}
	return &statement{kind: blockStatement, name: opener, body: body}
}

// body = statement
func (p *parser) body() []*statement {
	child := p.statement()
	if child.kind == blockStatement {
		return child.body
	}
	return []*statement{child}
}

// call parses what follows a callee's name. An operator always has a body, and a primitive never.
func (p *parser) call(callee token) *statement {
	call := &statement{kind: callStatement, name: callee, args: p.arguments(callee)}
	switch {
	case operators[callee.lower()] != nil:
		// In VisibleSim, "color(…); cube(…);" colours the cube.
		for p.isAt(";") {
			p.advance()
		}
		call.body = p.body()
	case primitives[callee.lower()] == nil && p.isAt("{"):
		// A misspelt operator keeps its braces, so that the error is about its name.
		call.body = p.body()
	}
	return call
}

// loopHeader = "(" name "=" "[" expr ":" expr [ ":" expr ] "]" ")"
func (p *parser) loopHeader() *statement {
	p.expect("(")
	loop := &statement{kind: forStatement, name: p.expectName("the counter's name")}
	p.expect("=")
	p.expect("[")
	loop.args = append(loop.args, argument{value: p.expr()})
	p.expect(":")
	loop.args = append(loop.args, argument{value: p.expr()})
	if p.accept(":") {
		loop.args = append(loop.args, argument{value: p.expr()})
	}
	p.expect("]")
	p.expect(")")
	return loop
}

// arguments = "(" [ [name "="] expr { "," [name "="] expr } ] ")"
func (p *parser) arguments(callee token) []argument {
	if !p.accept("(") {
		p.token.fail(`got %s, want "(" or "=" after %s`, p.token, callee)
	}
	var args []argument
	p.commaList(")", func() {
		first := p.expr()
		if first.isVariable() && p.accept("=") {
			args = append(args, argument{name: first.token, value: p.expr()})
		} else {
			args = append(args, argument{value: first})
		}
	})
	return args
}

// commaList parses items with commas between them, up to and including the closer.
func (p *parser) commaList(closer string, parseItem func()) {
	for !p.accept(closer) {
		parseItem()
		if !p.accept(",") && !p.isAt(closer) {
			p.token.fail(`got %s, want "," or %q`, p.token, closer)
		}
	}
}

// expr = term { ("+" | "-") term }
func (p *parser) expr() *expr { return p.leftAssociative(p.term, "+", "-") }

// term = factor { ("*" | "/" | "%") factor }
func (p *parser) term() *expr { return p.leftAssociative(p.factor, "*", "/", "%") }

// leftAssociative parses operands with operators between them. Each operator makes the tree one level deeper.
func (p *parser) leftAssociative(parseOperand func() *expr, symbols ...string) *expr {
	defer p.restoreDepth(p.depth)
	left := parseOperand()
	for p.isAt(symbols...) {
		p.enterNode()
		symbol := p.advance()
		right := parseOperand()
		left = &expr{token: symbol, operands: []*expr{left, right}}
	}
	return left
}

// factor = ("+" | "-") factor | atom [ "^" factor ]
func (p *parser) factor() *expr {
	defer p.restoreDepth(p.depth)
	p.enterNode()
	if p.isAt("+", "-") {
		// The text -x is read as 0 - x.
		sign := p.advance()
		zero := &expr{token: token{kind: numberToken, text: "0", pos: sign.pos}}
		return &expr{token: sign, operands: []*expr{zero, p.factor()}}
	}
	base := p.atom()
	if p.isAt("^") {
		power := p.advance()
		return &expr{token: power, operands: []*expr{base, p.factor()}}
	}
	return base
}

// atom = number | name [ "(" exprs ")" ] | "(" expr ")" | "[" exprs "]"
func (p *parser) atom() *expr {
	e := &expr{token: p.advance()}
	parseOperand := func() { e.operands = append(e.operands, p.expr()) }
	switch {
	case e.kind == numberToken:
	case e.kind == nameToken:
		e.isCall = p.accept("(")
		if e.isCall {
			p.commaList(")", parseOperand)
		}
	case e.text == "[":
		p.commaList("]", parseOperand)
	case e.text == "(":
		e = p.expr()
		p.expect(")")
	default:
		e.fail("got %s, want a number", e.token)
	}
	return e
}
