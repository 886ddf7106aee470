package compile

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/syntax"
	"github.com/myriad/myriad/internal/worlds/lattice/meld/vm"
)

// A predicate adds what only the compiler needs to a vm.Predicate.
type predicate struct {
	*vm.Predicate
	pos source.Pos
	// isRoute says that a body may follow this predicate's facts from one module to another.
	isRoute bool
	// hasMarkWarning says that the user has been told to write ! before its facts.
	hasMarkWarning bool
}

// Facts in urgentQueue are stored before those in normalQueue. Routes are urgent, and so is "at",
// which no rule may see once a move has begun.
const (
	urgentQueue = iota
	normalQueue
)

var foldsByName = map[string]vm.Fold{"first": vm.First, "max": vm.Max, "min": vm.Min, "sum": vm.Sum}

// declarePredicate compiles a declaration. That of a built-in action is only checked.
func (c *compiler) declarePredicate(d *syntax.Predicate) {
	name := strings.ToLower(d.Name.Text)
	if earlier := c.predicates[name]; earlier != nil {
		c.fail(d.Name, "%s is declared already, at %v", d.Name.Text, earlier.pos)
	}
	if len(d.Fields) == 0 || c.resolveType(d.Fields[0]).Kind != vm.Node || d.Fields[0].Fold != "" {
		c.fail(d.Name, "the first argument is the module that holds the fact, so its type is node")
	}

	p := &predicate{
		Predicate: &vm.Predicate{
			Name:     d.Name.Text,
			IsLinear: d.IsLinear,
			IsAction: d.IsAction && name != "tap",
			Queue:    normalQueue,
		},
		pos:     d.Name.Pos,
		isRoute: d.IsRoute || name == "neighbor" || name == "edge",
	}
	if p.isRoute || name == "at" {
		p.Queue = urgentQueue
	}
	for _, field := range d.Fields[1:] {
		c.addField(p.Predicate, field)
	}

	if err := p.Check(); err != nil {
		c.fail(d.Name, "%v", err)
	}
	if len(actionDeclarationsOf(name)) == 0 {
		c.addPredicate(name, p)
	}
}

// addField appends an argument to a predicate, with its aggregate if it has one.
func (c *compiler) addField(p *vm.Predicate, field *syntax.Type) {
	fieldType := c.resolveType(field)
	p.Fields = append(p.Fields, fieldType)
	if field.Fold == "" {
		return
	}
	if p.Fold != vm.NoFold || p.IsLinear || p.IsAction {
		c.fail(field.Field, "only one argument can be aggregated, and only in a persistent predicate")
	}
	if field.Fold == "sum" && !fieldType.IsNumeric() {
		c.fail(field.Field, "a sum is of int or float, and this is %v", fieldType)
	}
	p.Fold = foldsByName[field.Fold]
	p.FoldedField = len(p.Fields) - 1
}

func (c *compiler) addPredicate(key string, p *predicate) *predicate {
	c.predicates[key] = p
	c.out.Predicates = append(c.out.Predicates, p.Predicate)
	return p
}

// actionDeclarationsOf returns the declarations of the built-in action with a name, if there is one.
func actionDeclarationsOf(name string) []string {
	return slices.DeleteFunc(vm.ActionDeclarations(), func(declaration string) bool {
		return !strings.EqualFold(vm.DeclaredName(declaration), name)
	})
}

// findPredicate returns the predicate of a fact, or nil if the node is no known fact. The built-in
// actions and tap need no declaration, and are added when they are first used.
func (c *compiler) findPredicate(n *syntax.Node) *predicate {
	if n.Kind != syntax.Call {
		return nil
	}
	name := strings.ToLower(n.Text)
	if name == "tap" && c.predicates[name] == nil {
		return c.addPredicate(name, &predicate{Predicate: &vm.Predicate{Name: name, IsLinear: true, Queue: normalQueue}})
	}
	declarations := actionDeclarationsOf(name)
	if len(declarations) == 0 {
		return c.predicates[name]
	}
	index := slices.IndexFunc(declarations, func(d string) bool { return strings.Count(d, ",")+1 == len(n.Args) })
	if index < 0 {
		c.fail(n.Field, "got %d arguments, want %s", len(n.Args), declarations[0])
	}
	return c.builtinAction(declarations[index])
}

// builtinAction returns the predicate for one form of a built-in action. Its key is the whole declaration.
func (c *compiler) builtinAction(declaration string) *predicate {
	if p := c.predicates[declaration]; p != nil {
		return p
	}
	name := vm.DeclaredName(declaration)
	// Programs write setColor without a !, as they do a linear fact.
	action := &vm.Predicate{Name: name, IsAction: true, IsLinear: name == "setColor"}
	for _, typeName := range strings.Split(strings.TrimSuffix(declaration, ")"), ", ")[1:] {
		action.Fields = append(action.Fields, vm.Type{Kind: kindsByName[typeName]})
	}
	return c.addPredicate(declaration, &predicate{Predicate: action})
}

// requirePredicate returns the predicate of a node that must be a well-formed fact.
func (c *compiler) requirePredicate(n *syntax.Node) *predicate {
	p := c.findPredicate(n)
	switch {
	case n.Kind == syntax.If:
		c.fail(n.Field, `a choice between heads has "otherwise" in place of "else"`)
	case n.Kind != syntax.Call:
		c.fail(n.Field, "want a fact here; a test belongs in the body")
	case p == nil:
		c.fail(n.Field, "unknown predicate %s%s", source.Quote(n.Text), c.suggestPredicate(n.Text))
	case len(n.Args) != 1+len(p.Fields):
		c.fail(n.Field, "got %d arguments, want %s", len(n.Args), p.Signature())
	case p.IsAction, strings.EqualFold(n.Text, "tap"):
		// These may have any mark.
	case n.Mark == "!" && p.IsLinear:
		c.fail(n.Field, "%s is linear, so it takes no !", p.Name)
	case n.Mark != "" && n.Mark != "!" && !p.IsLinear:
		c.fail(n.Field, "%s is persistent, so it takes ! and not %s", p.Name, n.Mark)
	case n.Mark == "" && !p.IsLinear && !p.hasMarkWarning:
		c.faults.Warn(n.Field, "%s is persistent, and is best written !%[1]s", p.Name)
		p.hasMarkWarning = true
	}
	return p
}

// suggestPredicate returns the end of the message about an unknown predicate.
func (c *compiler) suggestPredicate(name string) string {
	if index := vm.FindSensor(name); index >= 0 {
		return "; declare it with: type " + vm.SensorDeclarations[index] + "."
	}
	var names []string
	for _, d := range slices.Backward(c.tree.Predicates) {
		names = append(names, d.Name.Text)
	}
	for _, declaration := range slices.Concat(vm.ActionDeclarations(), vm.SensorDeclarations[:]) {
		names = append(names, vm.DeclaredName(declaration))
	}
	if hint := source.DidYouMean(name, append(names, sortedKeys(builtins)...)); hint != "" {
		return hint
	}
	return "; declare it with type"
}
