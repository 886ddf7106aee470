package syntax

import "strings"

// operatorLevels lists the binary operators, from the lowest precedence up. All associate to the left.
var operatorLevels = [][]string{
	{"||"},
	{"&&"},
	comparisonLevel: {"=", "<>", "<", "<=", ">", ">=", "in"},
	{"++"},
	{"+", "-"},
	{"*", "/", "%"},
}

// comparisonLevel is the level to which the negation ~ applies.
const comparisonLevel = 2

func (p *parser) expression() *Node { return p.expressionWithin(false) }

// expressionWithin reads an expression. As the value of a let, it ends at the word "in".
func (p *parser) expressionWithin(isLetValue bool) *Node {
	outer := p.isInLetValue
	p.isInLetValue = isLetValue
	n := p.binary(0)
	p.isInLetValue = outer
	return n
}

// binary reads an expression whose operators are of one level or higher.
func (p *parser) binary(level int) *Node {
	if level == len(operatorLevels) {
		return p.operand()
	}
	if level == comparisonLevel && p.is("~") {
		p.enterNesting()
		defer p.leaveNesting()
		return &Node{Kind: Operation, Field: p.take(), Args: []*Node{p.binary(level)}}
	}

	outerDepth := p.depth
	n := p.binary(level + 1)
	for p.is(operatorLevels[level]...) && (!p.isInLetValue || !p.is("in")) {
		// Each operator of a chain makes the tree one level deeper.
		p.enterNesting()
		operator := p.take()
		operator.Text = strings.ToLower(operator.Text)
		n = &Node{Kind: Operation, Field: operator, Args: []*Node{n, p.binary(level + 1)}}
	}
	p.depth = outerDepth
	return n
}

// arguments = "(" [expression {"," expression}] ")"
func (p *parser) arguments() []*Node {
	p.expect("(")
	args := commaList(p, p.expression, ")")
	p.expectListEnd(")")
	return args
}

// operand = Variable | number | string | namedOperand | symbolOperand
func (p *parser) operand() *Node {
	p.enterNesting()
	defer p.leaveNesting()
	switch {
	case p.kind == variableToken:
		n := &Node{Kind: Variable, Field: p.take()}
		if p.is("(") {
			failAt(n.Field, "the name of a predicate or a function begins with a lower-case letter")
		}
		return n
	case p.kind == numberToken:
		return &Node{Kind: Number, Field: p.take()}
	case p.kind == stringToken:
		return &Node{Kind: String, Field: p.take()}
	case p.kind == nameToken:
		return p.namedOperand()
	case !p.is("(", "-", "@", ":", "["):
		p.failWanting("a value, a variable or a fact")
	}
	return p.symbolOperand()
}

// namedOperand = let | "if" expression "then" expression "else" expression "end" | "nil" | name [arguments]
func (p *parser) namedOperand() *Node {
	word := p.word()
	n := &Node{Kind: Name, Field: p.take()}
	switch {
	case word == "let":
		n.Kind = Let
		n.Args = p.let()
	case word == "if":
		n.Kind = If
		for _, keyword := range []string{"then", "else", "end"} {
			n.Args = append(n.Args, p.expression())
			p.expect(keyword)
		}
	case word == "nil":
		n.Kind = List
		n.Args = []*Node{nil}
	case p.is("("):
		n.Kind = Call
		n.Args = p.arguments()
	}
	return n
}

// symbolOperand = "(" expression ")" | "-" operand | "@" (number | name) | ":" arguments | list
func (p *parser) symbolOperand() *Node {
	n := &Node{Field: p.take()}
	switch symbol := n.Text; {
	case symbol == "(":
		n = p.expression()
		p.expect(")")
	case symbol == "-" && p.kind == numberToken:
		// The sign is part of the number, or the least int could not be written.
		n.Kind = Number
		n.Text = "-" + p.take().Text
	case symbol == "-":
		n.Kind = Operation
		n.Args = []*Node{p.operand()}
	case symbol == "@" && p.kind == numberToken:
		n.Kind = At
		n.Text = p.take().Text
	case symbol == "@":
		n.Kind = At
		n.Text = strings.ToLower(p.expectKind(nameToken, "a module's id, host, world or arg1").Text)
	case symbol == ":":
		n.Kind = Tuple
		n.Args = p.arguments()
	default:
		n.Kind = List
		n.Args = p.list()
	}
	return n
}

// list = "[" [expression {"," expression} ["|" expression]] "]"
//
// The opening bracket has been read. The result is the items, and then the tail or nil.
func (p *parser) list() []*Node {
	items := commaList(p, p.expression, "]")
	var tail *Node
	if p.accept("|") {
		tail = p.expression()
	}
	p.expectListEnd("]")
	return append(items, tail)
}

// let = "let" Variable "=" expression "in" expression "end"
//
// The word "let" has been read.
func (p *parser) let() []*Node {
	variable := p.variable()
	p.expect("=")
	value := p.expressionWithin(true)
	p.expect("in")
	body := p.expression()
	p.expect("end")
	return []*Node{variable, value, body}
}

func (p *parser) variable() *Node {
	return &Node{Kind: Variable, Field: p.expectKind(variableToken, "a variable, which begins with a capital")}
}
