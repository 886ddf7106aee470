package syntax

import (
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/input/source"
)

// rule = (head | body "-o" head | head ":-" body) "."
func (p *parser) rule() *Rule {
	r, start := &Rule{Field: p.Field}, p.offset
	first, selector := p.body()
	switch {
	case p.accept("-o"):
		r.Body, r.Selector, r.Head = first, selector, p.items()
	case selector != nil:
		p.fail(`"-o"`)
	case p.accept(":-"):
		r.Head = first
		r.Body, r.Selector = p.body()
	case first == nil:
		p.fail("a declaration, a fact or a rule")
	case !p.is("."):
		p.fail(`a comma, "-o", ":-" or a full stop`)
	default:
		r.Head = first
	}
	r.Text = strings.Join(strings.Fields(comments.ReplaceAllString(p.text[start:p.offset], " ")), " ") + "."
	p.close(".")
	return r
}

// body = items | "[" ":" ("min" | "max" | "random") [Variable] "|" items "]"
func (p *parser) body() (items []*Node, selector *Node) {
	if !p.is("[") || p.peek(1).Text != ":" || p.peek(2).class != name {
		return p.items(), nil
	}
	p.take()
	if p.take(); !p.is("min", "max", "random") {
		p.fail("min, max or random")
	}
	selector = &Node{Kind: Call, Field: p.take()}
	if selector.Text = strings.ToLower(selector.Text); selector.Text != "random" || p.class == variable {
		selector.Args = []*Node{p.variable()}
	}
	p.expect("|")
	items = p.items()
	p.close("]")
	return items, selector
}

func (p *parser) variable() *Node {
	return &Node{Kind: Variable, Field: p.need(variable, "a variable, which begins with a capital")}
}

// items leaves out the 1 that stands for nothing.
func (p *parser) items() []*Node {
	defer p.descend()()
	items := listOf(p, p.item, ".", "|", "}", "]", "-o", "otherwise", "end")
	return slices.DeleteFunc(items, func(n *Node) bool { return n.Kind == Number && n.Text == "1" })
}

// item = ["!" | "?" | "$"] expression [delay] | comprehension | aggregate | choice
func (p *parser) item() (n *Node) {
	switch {
	case p.is("{"):
		n = &Node{Kind: Comprehension, Field: p.take()}
		if n.Parts = p.parts("}"); len(n.Parts) != 2 {
			failAt(n.Field, "want {Variables | facts to match | facts to derive}")
		}
	case p.is("[") && (p.peek(2).Text == "=>" || p.peek(1).word() == "custom"):
		n = p.aggregate()
	case p.is("exists") && p.peek(1).class == variable:
		failAt(p.Field, "exists creates a node, and has no meaning for robots")
	case p.is("(") && p.peek(1).word() == "if" && isChoice(p.rest[1:]):
		p.take()
		n = p.choice()
		p.expect(")")
	case p.is("if") && isChoice(p.rest):
		n = p.choice()
	case p.is("!", "?", "$"):
		mark := p.take().Text
		if p.class != name || p.peek(1).Text != "(" {
			p.fail("a fact; ~ is the way to negate a test, and facts cannot be negated")
		}
		n = p.operand()
		n.Mark = mark
	default:
		n = p.expression()
	}
	if n.Kind == Call && p.accept("@") {
		n.Delay = p.delay()
	}
	return n
}

// delay = "@" "+" number ("ms" | "s")
func (p *parser) delay() time.Duration {
	p.accept("+")
	count := p.need(number, "a delay such as @+250ms")
	if !p.is("us", "ms", "s") {
		p.fail("the unit ms or s")
	}
	d, err := source.ParseDuration(count.Text + strings.ToLower(p.take().Text))
	if err != nil || d > 1000*time.Hour {
		failAt(count, "the delay is longer than the limit of 1000 hours")
	}
	return d
}

// isChoice looks through the tokens after an "if" for whether it lacks the "else" of an expression.
func isChoice(tokens []token) bool {
	for i, depth := 0, 0; i < len(tokens) && depth >= 0; i++ {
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
	if n.Parts = [][]*Node{p.items(), nil}; p.accept("otherwise") {
		n.Parts[1] = p.items()
	}
	p.close("end")
	return n
}

// parts reads lists with bars between, but for a first of variables, which says nothing that the rest does not.
func (p *parser) parts(closer string) (parts [][]*Node) {
	for more := true; more; more = p.accept("|") {
		p.accept(".")
		parts = append(parts, p.items())
	}
	if p.close(closer); !slices.ContainsFunc(parts[0], func(n *Node) bool { return n.Kind != Variable }) {
		return parts[1:]
	}
	return parts
}

// aggregate = "[" fold {"," fold} "|" parts "]", where fold = (name | "custom" name expression) "=>" Variable
func (p *parser) aggregate() *Node {
	n := &Node{Kind: Aggregate, Field: p.take()}
	n.Args = listOf(p, func() *Node {
		isCustom := p.accept("custom")
		fold := &Node{Kind: Call, Field: p.need(name, "count, sum, min, max, collect or custom"), Args: []*Node{nil}}
		if isCustom {
			fold.Args = append(fold.Args, p.expression())
		}
		p.expect("=>")
		fold.Args[0] = p.variable()
		return fold
	})
	p.expect("|")
	if n.Parts = p.parts("]"); len(n.Parts) == 2 {
		n.Parts = slices.Insert(n.Parts, 1, nil)
	} else if len(n.Parts) != 3 {
		failAt(n.Field, "want [sum => V | facts to match | facts to derive at the end]")
	}
	return n
}
