// Package compile checks a Meld program, and turns its rules into functions for the runtime.
package compile

import (
	"maps"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

type compiler struct {
	tree       *syntax.Program
	out        *vm.Program
	faults     source.Faults
	predicates map[string]*predicate
	functions  map[string]*function
	// settings are the user's values of constants and of @arg1 and its kin.
	settings map[string]string
}

type predicate struct {
	*vm.Predicate
	pos               source.Pos
	isRoute, isWarned bool
}

// A bailout ends the compiling of one statement at its first fault.
type bailout struct{}

func (c *compiler) fail(at source.Field, format string, args ...any) {
	c.faults.Fail(at, format, args...)
	panic(bailout{})
}

func (c *compiler) try(statement func()) {
	defer func() {
		if cause := recover(); cause != nil {
			_ = cause.(bailout)
		}
	}()
	statement()
}

// Program compiles a tree, with some constants set as NAME=VALUE. It reports the first fault of every statement.
func Program(tree *syntax.Program, assignments []string, warn func(error)) (*vm.Program, error) {
	c := &compiler{tree: tree, out: &vm.Program{}, predicates: map[string]*predicate{}, functions: map[string]*function{}, settings: map[string]string{}}
	for _, d := range tree.Predicates {
		c.try(func() { c.declare(d) })
	}
	for _, f := range tree.Functions {
		c.try(func() { c.declareFunction(f) })
	}
	for _, assignment := range assignments {
		if err := c.set(assignment); err != nil {
			return nil, err
		}
	}
	for _, f := range tree.Functions {
		if own := c.functions[strings.ToLower(f.Name.Text)]; own != nil {
			c.try(func() { c.define(own, f.Name) })
		}
	}
	if err := c.faults.Report(nil); err != nil { // else the rules would repeat them
		return nil, err
	}
	for _, r := range tree.Rules {
		c.try(func() { c.rule(r) })
	}
	if err := c.faults.Report(warn); err != nil {
		return nil, err
	}
	c.out.Link()
	return c.out, nil
}

func (c *compiler) set(assignment string) (err error) {
	name, text, hasValue := strings.Cut(assignment, "=")
	f := c.functions[strings.ToLower(name)]
	switch {
	case !hasValue:
		return source.Errorf("--set: got %s, want NAME=VALUE", source.Quote(assignment))
	case isArgument(name):
		c.settings[name] = text
	case f == nil || f.Result != nil:
		return source.Errorf("--set: the program has no constant %s%s", source.Quote(name), source.Choices(name, c.constants()))
	default:
		f.Body, err = syntax.Expression("--set "+name, text)
	}
	return err
}

func (c *compiler) constants() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.functions)), func(name string) bool { return c.functions[name].Result != nil })
}

var kinds = map[string]vm.Kind{"int": vm.Int, "float": vm.Float, "node": vm.Node, "bool": vm.Bool, "string": vm.String, "list": vm.List, "array": vm.List, ":": vm.Tuple}

// typeOf resolves aliases. budget bounds the parts, which aliases can double again and again.
func (c *compiler) typeOf(written *syntax.Type, budget *int) (t vm.Type) {
	name := strings.ToLower(written.Text)
	kind, isKnown := kinds[name]
	if *budget--; *budget < 0 {
		c.fail(written.Field, "this type is made of itself, or of too many parts")
	} else if alias := c.tree.Aliases[name]; alias != nil && !isKnown {
		return c.typeOf(alias, budget)
	} else if !isKnown || kind == vm.Tuple && written.Parts == nil {
		c.fail(written.Field, "unknown type %s%s", source.Quote(written.Text), source.Choices(name, strings.Fields("node int float bool string list array")))
	}
	for _, part := range written.Parts {
		t.Parts = append(t.Parts, c.typeOf(part, budget))
	}
	t.Kind = kind
	return t
}

func (c *compiler) resolve(written *syntax.Type) vm.Type {
	return c.typeOf(written, new(mostTypeParts))
}

var folds = map[string]vm.Fold{"first": vm.First, "max": vm.Max, "min": vm.Min, "sum": vm.Sum}

func (c *compiler) declare(d *syntax.Predicate) {
	name := strings.ToLower(d.Name.Text)
	if old := c.predicates[name]; old != nil {
		c.fail(d.Name, "%s is declared already, at %v", d.Name.Text, old.pos)
	} else if len(d.Fields) == 0 || c.resolve(d.Fields[0]).Kind != vm.Node || d.Fields[0].Fold != "" {
		c.fail(d.Name, "the first argument is the module that holds the fact, so its type is node")
	}
	p := &predicate{Predicate: &vm.Predicate{Name: d.Name.Text, IsLinear: d.IsLinear, IsAction: d.IsAction && name != "tap", Queue: 1}, pos: d.Name.Pos}
	if p.isRoute = d.IsRoute || name == "neighbor" || name == "edge"; p.isRoute || name == "at" { // no rule may see "at" once a move has begun
		p.Queue = 0
	}
	for i, field := range d.Fields[1:] {
		switch p.Fields = append(p.Fields, c.resolve(field)); {
		case field.Fold == "":
		case p.Fold != vm.None || p.IsLinear || p.IsAction:
			c.fail(field.Field, "only one argument can be aggregated, and only in a persistent predicate")
		case field.Fold == "sum" && p.Fields[i].Kind > vm.Float:
			c.fail(field.Field, "a sum is of int or float, and this is %v", p.Fields[i])
		default:
			p.Fold, p.Folded = folds[field.Fold], i
		}
	}
	if err := p.Check(); err != nil {
		c.fail(d.Name, "%v", err)
	} else if formOf(name, -1) == "" { // else it is built in
		c.add(name, p)
	}
}

func (c *compiler) add(key string, p *predicate) *predicate {
	c.predicates[key], c.out.Predicates = p, append(c.out.Predicates, p.Predicate)
	return p
}

// formOf returns the declaration of a built-in action with so many arguments, or with -1 of any.
func formOf(name string, count int) string {
	for _, form := range vm.ActionForms() {
		if strings.EqualFold(vm.NameIn(form), name) && (count < 0 || strings.Count(form, ",")+1 == count) {
			return form
		}
	}
	return ""
}

// scheduling are the actions that tune a multicore runtime. They do nothing.
var scheduling = strings.Fields("set-priority add-priority remove-priority set-default-priority schedule-next set-cpu set-static set-moving set-affinity stop-program")

// find returns a fact's predicate, or nil. The built-in actions, and tap, need no declaration.
func (c *compiler) find(n *syntax.Node) *predicate {
	name := strings.ToLower(n.Text)
	switch {
	case n.Kind != syntax.Call:
		return nil
	case name == "tap" && c.predicates[name] == nil:
		return c.add(name, &predicate{Predicate: &vm.Predicate{Name: name, IsLinear: true, Queue: 1}})
	case formOf(name, -1) == "":
		return c.predicates[name]
	}
	form := formOf(name, len(n.Args))
	if form == "" {
		c.fail(n.Field, "got %d arguments, want %s", len(n.Args), formOf(name, -1))
	} else if c.predicates[form] == nil {
		p := c.add(form, &predicate{Predicate: &vm.Predicate{Name: vm.NameIn(form), IsAction: true, IsLinear: name == "setcolor"}})
		for _, field := range strings.Split(strings.TrimSuffix(form, ")"), ", ")[1:] {
			p.Fields = append(p.Fields, vm.Type{Kind: kinds[field]})
		}
	}
	return c.predicates[form]
}

// predicateOf is find for what must be a sound fact.
func (c *compiler) predicateOf(n *syntax.Node) *predicate {
	p := c.find(n)
	switch isTap := strings.EqualFold(n.Text, "tap"); {
	case n.Kind == syntax.If:
		c.fail(n.Field, `a choice between heads has "otherwise" in place of "else"`)
	case n.Kind != syntax.Call:
		c.fail(n.Field, "want a fact here; a test belongs in the body")
	case p == nil:
		c.fail(n.Field, "unknown predicate %s%s", source.Quote(n.Text), c.suggestPredicate(n.Text))
	case len(n.Args) != p.Width():
		c.fail(n.Field, "got %d arguments, want %s", len(n.Args), p.Signature())
	case p.IsAction, isTap:
	case n.Mark == "!" && p.IsLinear:
		c.fail(n.Field, "%s is linear, so it takes no !", p.Name)
	case n.Mark != "" && n.Mark != "!" && !p.IsLinear:
		c.fail(n.Field, "%s is persistent, so it takes ! and not %s", p.Name, n.Mark)
	case n.Mark == "" && !p.IsLinear && !p.isWarned:
		c.faults.Warn(n.Field, "%s is persistent, and is best written !%[1]s", p.Name)
		p.isWarned = true
	}
	return p
}

func (c *compiler) suggestPredicate(name string) string {
	var names []string
	for _, form := range vm.Inputs {
		if strings.EqualFold(vm.NameIn(form), name) {
			return "; declare it with: type " + form + "."
		}
	}
	for _, form := range slices.Concat(vm.ActionForms(), vm.Inputs[:], slices.Sorted(maps.Keys(builtins))) {
		names = append(names, vm.NameIn(form))
	}
	for _, d := range c.tree.Predicates {
		names = slices.Insert(names, 0, d.Name.Text)
	}
	if hint := source.DidYouMean(name, names); hint != "" {
		return hint
	}
	return "; declare it with type"
}
