package syntax

import "strings"

// levels are the operators, from those that bind least.
var levels = [][]string{{"||"}, {"&&"}, {"=", "<>", "<", "<=", ">", ">=", "in"}, {"++"}, {"+", "-"}, {"*", "/", "%"}}

// comparing is the level that ~ applies to.
const comparing = 2

func (p *parser) expression() *Node {
	outer := p.isInLet
	defer func() { p.isInLet = outer }()
	p.isInLet = false
	return p.binary(0)
}

func (p *parser) binary(level int) *Node {
	if level == len(levels) {
		return p.operand()
	} else if level == comparing && p.is("~") {
		defer p.descend()()
		return &Node{Kind: Operation, Field: p.take(), Args: []*Node{p.binary(level)}}
	}
	n := p.binary(level + 1)
	for p.is(levels[level]...) && (!p.isInLet || !p.is("in")) {
		defer p.descend()()
		n = &Node{Kind: Operation, Field: p.take(), Args: []*Node{n, p.binary(level + 1)}}
		n.Text = strings.ToLower(n.Text)
	}
	return n
}

func (p *parser) arguments() []*Node {
	p.expect("(")
	args := listOf(p, p.expression, ")")
	p.close(")")
	return args
}

func (p *parser) operand() *Node {
	defer p.descend()()
	first := p.token
	if p.class == end || p.class == include || p.class == symbol && !p.is("(", "-", "@", ":", "[") {
		p.fail("a value, a variable or a fact")
	}
	n := &Node{Field: p.take()}
	switch word := first.word(); {
	case first.class == variable && p.is("("):
		failAt(n.Field, "the name of a predicate or a function begins with a lower-case letter")
	case first.class == variable:
	case first.class == number:
		n.Kind = Number
	case first.class == text:
		n.Kind = String
	case word == "(":
		n = p.expression()
		p.expect(")")
	case word == "-" && p.class == number:
		n.Kind, n.Text = Number, "-"+p.take().Text
	case word == "-":
		n.Kind, n.Args = Operation, []*Node{p.operand()}
	case word == "@" && p.class == number:
		n.Kind, n.Text = At, p.take().Text
	case word == "@":
		n.Kind, n.Text = At, strings.ToLower(p.need(name, "a module's id, host, world or arg1").Text)
	case word == ":":
		n.Kind, n.Args = Tuple, p.arguments()
	case word == "[":
		p.list(n)
	case word == "let":
		p.let(n)
	case word == "if":
		n.Kind = If
		for _, closer := range []string{"then", "else", "end"} {
			n.Args = append(n.Args, p.expression())
			p.expect(closer)
		}
	case word == "nil":
		n.Kind, n.Args = List, []*Node{nil}
	case p.is("("):
		n.Kind, n.Args = Call, p.arguments()
	default:
		n.Kind = Name
	}
	return n
}

// list = "[" [expression {"," expression} ["|" expression]] "]"
func (p *parser) list(n *Node) {
	if n.Kind, n.Args = List, append(listOf(p, p.expression, "]"), nil); p.accept("|") {
		n.Args[len(n.Args)-1] = p.expression()
	}
	p.close("]")
}

// let = "let" Variable "=" expression "in" expression "end"
func (p *parser) let(n *Node) {
	outer, own := p.isInLet, p.variable()
	p.expect("=")
	p.isInLet = true
	value := p.binary(0)
	p.isInLet = outer
	p.expect("in")
	n.Kind, n.Args = Let, []*Node{own, value, p.expression()}
	p.expect("end")
}
