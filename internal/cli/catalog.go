package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/meld"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/programs"
	"github.com/myriad/myriad/lattice"
)

// A catalog lists the lattice programs: the user's own, then the built-in ones.
type catalog struct {
	all []*program.Definition
	own int
}

func definitionOf(p *lattice.Program) *program.Definition { return (*program.Handle)(p).Definition() }

func newCatalog(own []*lattice.Program) (*catalog, error) {
	c := &catalog{own: len(own)}
	for i, p := range slices.Concat(own, programs.All) {
		d := definitionOf(p)
		switch _, unknown := c.find(d.Name); {
		case d.Err != nil:
			return nil, d.Err
		case unknown != nil:
			c.all = append(c.all, d)
		case i < c.own:
			return nil, source.Errorf("two programs are named %q", d.Name)
		}
	}
	return c, nil
}

func (c *catalog) names() (names []string) {
	for _, d := range c.all {
		names = append(names, d.Name)
	}
	return names
}

func (c *catalog) find(name string) (*program.Definition, error) {
	if i := slices.IndexFunc(c.all, func(d *program.Definition) bool { return strings.EqualFold(d.Name, name) }); i >= 0 {
		return c.all[i], nil
	}
	return nil, source.Errorf("unknown program %s%s", source.Quote(name), source.Choices(name, c.names()))
}

// choose returns a program by its name, or by its Meld file, whose constants the assignments then set.
func (c *catalog) choose(name string, assignments []string, files source.Opener, warn func(error)) (*program.Definition, error) {
	if meld.IsFile(name) {
		return meld.Load(name, assignments, files, warn)
	}
	return c.find(cmp.Or(name, "idle"))
}

// defaultName is the program that runs without -p, if there is one.
func (c *catalog) defaultName() string {
	if c.own == 0 {
		return ""
	}
	return c.all[0].Name
}

func (c *catalog) help() string {
	var text strings.Builder
	for _, d := range c.all {
		fmt.Fprintf(&text, "\n  %-12s %s", d.Name, d.Summary)
		for _, p := range d.Params {
			fmt.Fprintf(&text, "\n  %-12s   --set %s=%s: %s", "", p.Name, p.Default, p.Help)
		}
	}
	return text.String()
}

// addParamFlags makes --name=value a short way to write --set name=value, for the user's own programs.
func (c *catalog) addParamFlags(flags *pflag.FlagSet, assignments *[]string) {
	for _, d := range c.all[:c.own] {
		for _, p := range d.Params {
			if flags.Lookup(p.Name) != nil || p.Name == "help" {
				continue
			}
			assign := func(value string) error {
				*assignments = append(*assignments, p.Name+"="+value)
				return nil
			}
			if usage := fmt.Sprintf("%s (default %s)", p.Help, p.Default); p.IsBool {
				flags.BoolFunc(p.Name, usage, assign)
			} else {
				flags.Func(p.Name, usage, assign)
			}
		}
	}
}
