package lattice

import (
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
	api "github.com/myriad/myriad/lattice"
)

// idleProgram is the built-in program that runs when none is named.
const idleProgram = "idle"

// A Catalog lists the programs that are compiled into the binary: first the user's own, and then
// the built-in ones. A user's program hides a built-in one of the same name.
type Catalog struct {
	all      []*program.Definition
	ownCount int
}

// NewCatalog returns a catalog of the user's programs and the built-in ones.
func NewCatalog(own ...*api.Program) (*Catalog, error) {
	c := &Catalog{ownCount: len(own)}
	for _, p := range own {
		definition := definitionOf(p)
		// A faulty program is refused only when it is chosen, unless it has no name to be chosen by.
		if definition.Err != nil && definition.Name == "" {
			return nil, definition.Err
		}
		if c.has(definition.Name) {
			return nil, source.Errorf("two programs are named %q", definition.Name)
		}
		c.all = append(c.all, definition)
	}
	for _, p := range programs.All {
		definition := definitionOf(p)
		if !c.has(definition.Name) {
			c.all = append(c.all, definition)
		}
	}
	return c, nil
}

// CatalogOf returns a catalog of one program that is already loaded, which may be in Meld or C++.
func CatalogOf(definition *program.Definition) *Catalog {
	return &Catalog{all: []*program.Definition{definition}}
}

// IdleCatalog returns a catalog whose only program is the built-in one that does nothing.
func IdleCatalog() *Catalog { return CatalogOf(definitionOf(programs.Idle)) }

func definitionOf(p *api.Program) *program.Definition { return (*program.Handle)(p).Definition() }

// All returns every program.
func (c *Catalog) All() []*program.Definition { return c.all }

// Own returns the user's programs.
func (c *Catalog) Own() []*program.Definition { return c.all[:c.ownCount] }

// Names returns the names of all programs.
func (c *Catalog) Names() []string {
	names := make([]string, len(c.all))
	for i, definition := range c.all {
		names[i] = definition.Name
	}
	return names
}

// DefaultName returns the name of the user's first program, which runs without -p, or "" if there is none.
func (c *Catalog) DefaultName() string {
	if c.ownCount == 0 {
		return ""
	}
	return c.all[0].Name
}

// Find returns the program with a name, in any letter case.
func (c *Catalog) Find(name string) (*program.Definition, error) {
	for _, definition := range c.all {
		if strings.EqualFold(definition.Name, name) {
			return definition, nil
		}
	}
	return nil, source.Errorf("unknown program %s%s", source.Quote(name), source.Choices(name, c.Names()))
}

func (c *Catalog) has(name string) bool {
	_, err := c.Find(name)
	return err == nil
}
