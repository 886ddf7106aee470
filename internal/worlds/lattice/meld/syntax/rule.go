package syntax

import (
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

const maxDelay = 1000 * time.Hour

// rule = (items | body "-o" items | items ":-" body) "."
func (p *parser) rule() *Rule {
	r := &Rule{Field: p.Field}
	start := p.offset
	// Whether these items are the body or the head shows only after them.
	first, selector := p.body()
	switch {
	case p.accept("-o"):
		r.Body = first
		r.Selector = selector
		r.Head = p.items()
	case selector != nil:
		p.failWanting(`"-o"`)
	case p.accept(":-"):
		r.Head = first
		r.Body, r.Selector = p.body()
	case first == nil:
		p.failWanting("a declaration, a fact or a rule")
	case !p.is("."):
		p.failWanting(`a comma, "-o", ":-" or a full stop`)
	default:
		r.Head = first
	}

	withoutComments := commentPattern.ReplaceAllString(p.content[start:p.offset], " ")
	r.Text = strings.Join(strings.Fields(withoutComments), " ") + "."
	p.expectListEnd(".")
	return r
}

// body = items | "[" ":" ("min" | "max" | "random") [Variable] "|" items "]"
func (p *parser) body() (items []*Node, selector *Node) {
	hasSelector := p.is("[") && p.peek(1).Text == ":" && p.peek(2).kind == nameToken
	if !hasSelector {
		return p.items(), nil
	}
	p.expect("[")
	p.expect(":")
	if !p.is("min", "max", "random") {
		p.failWanting("min, max or random")
	}
	selector = &Node{Kind: Call, Field: p.take()}
	selector.Text = strings.ToLower(selector.Text)
	if selector.Text != "random" || p.kind == variableToken {
		selector.Args = []*Node{p.variable()}
	}
	p.expect("|")
	items = p.items()
	p.expectListEnd("]")
	return items, selector
}

// items = [item {"," item}]
//
// The item 1 stands for nothing, and is left out.
func (p *parser) items() []*Node {
	p.enterNesting()
	defer p.leaveNesting()
	items := commaList(p, p.item, ".", "|", "}", "]", "-o", "otherwise", "end")
	return slices.DeleteFunc(items, func(n *Node) bool { return n.Kind == Number && n.Text == "1" })
}

// item = (markedFact | expression) [delay] | comprehension | aggregate | choice | "(" choice ")"
func (p *parser) item() (n *Node) {
	switch {
	case p.is("{"):
		n = p.comprehension()
	case p.is("[") && (p.peek(2).Text == "=>" || p.peek(1).word() == "custom"):
		n = p.aggregate()
	case p.is("exists") && p.peek(1).kind == variableToken:
		failAt(p.Field, "exists creates a node, and has no meaning for robots")
	case p.is("(") && p.peek(1).word() == "if" && isChoice(p.rest[1:]):
		p.expect("(")
		n = p.choice()
		p.expect(")")
	case p.is("if") && isChoice(p.rest):
		n = p.choice()
	case p.is("!", "?", "$"):
		n = p.markedFact()
	default:
		n = p.expression()
	}
	if n.Kind == Call && p.is("@") {
		n.Delay = p.delay()
	}
	return n
}

// markedFact = ("!" | "?" | "$") name arguments
func (p *parser) markedFact() *Node {
	mark := p.take().Text
	if p.kind != nameToken || p.peek(1).Text != "(" {
		p.failWanting("a fact; ~ is the way to negate a test, and facts cannot be negated")
	}
	fact := p.operand()
	fact.Mark = mark
	return fact
}

// delay = "@" ["+"] number ("us" | "ms" | "s")
func (p *parser) delay() time.Duration {
	p.expect("@")
	p.accept("+")
	number := p.expectKind(numberToken, "a delay such as @+250ms")
	if !p.is("us", "ms", "s") {
		p.failWanting("the unit ms or s")
	}
	delay, err := source.ParseDuration(number.Text + strings.ToLower(p.take().Text))
	if err != nil || delay > maxDelay {
		failAt(number, "the delay is longer than the limit of %g hours", maxDelay.Hours())
	}
	return delay
}

// isChoice looks through the tokens after an "if". A choice between heads reaches its "end" without
// the "else" that an expression has.
func isChoice(tokens []token) bool {
	depth := 0
	for i := 0; i < len(tokens) && depth >= 0; i++ {
		switch word := tokens[i].word(); {
		case word == "if" || word == "let":
			depth++
		case word == "end":
			depth--
		case word == "else" && depth == 0:
			return false
		}
	}
	return true
}

// choice = "if" expression "then" items ["otherwise" items] "end"
func (p *parser) choice() *Node {
	n := &Node{Kind: Choice, Field: p.take(), Args: []*Node{p.expression()}}
	p.expect("then")
	n.Parts = [][]*Node{p.items(), nil}
	if p.accept("otherwise") {
		n.Parts[1] = p.items()
	}
	p.expectListEnd("end")
	return n
}

// comprehension = "{" parts "}"
func (p *parser) comprehension() *Node {
	n := &Node{Kind: Comprehension, Field: p.take(), Parts: p.parts("}")}
	if len(n.Parts) != 2 {
		failAt(n.Field, "want {Variables | facts to match | facts to derive}")
	}
	return n
}

// parts = ["."] items {"|" ["."] items}
//
// It also reads the closing bracket. A first part that only lists variables is dropped, since the
// other parts say the same.
func (p *parser) parts(closingBracket string) (parts [][]*Node) {
	for len(parts) == 0 || p.accept("|") {
		p.accept(".")
		parts = append(parts, p.items())
	}
	p.expectListEnd(closingBracket)
	if slices.ContainsFunc(parts[0], func(n *Node) bool { return n.Kind != Variable }) {
		return parts
	}
	return parts[1:]
}

// aggregate = "[" fold {"," fold} "|" parts "]"
func (p *parser) aggregate() *Node {
	n := &Node{Kind: Aggregate, Field: p.take(), Args: commaList(p, p.fold)}
	p.expect("|")
	n.Parts = p.parts("]")
	if len(n.Parts) == 2 {
		// The facts to derive for each match are optional.
		n.Parts = slices.Insert(n.Parts, 1, nil)
	}
	if len(n.Parts) != 3 {
		failAt(n.Field, "want [sum => V | facts to match | facts to derive at the end]")
	}
	return n
}

// fold = (name | "custom" name expression) "=>" Variable
func (p *parser) fold() *Node {
	isCustom := p.accept("custom")
	name := p.expectKind(nameToken, "count, sum, min, max, collect or custom")
	var initial []*Node
	if isCustom {
		initial = []*Node{p.expression()}
	}
	p.expect("=>")
	return &Node{Kind: Call, Field: name, Args: append([]*Node{p.variable()}, initial...)}
}
