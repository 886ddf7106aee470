package manifest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

// Summary returns such as "Subsystem, Rust, 100 Hz".
func (m *Module) Summary() string {
	parts := []string{string(m.Kind), cmp.Or(m.World, string(m.Language), "a program"), m.Refresh.String()}
	if m.IsBuiltIn() && m.World == "" {
		parts[1] = "built in"
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func (s *Subscription) summary() string {
	var notes []string
	if slices.Contains(s.Module.After, s.Topic.Publisher) {
		notes = append(notes, "at once")
	}
	if s.WantsEvery {
		notes = append(notes, "every message")
	}
	if s.Rate.IsSet() {
		notes = append(notes, s.Rate.String())
	}
	if notes == nil {
		return ""
	}
	return " (" + strings.Join(notes, ", ") + ")"
}

// Draw returns the graph as text: each module, its topics, and who reads those.
func (p *Project) Draw() string {
	var text strings.Builder
	for _, m := range p.Modules {
		fmt.Fprintf(&text, "%s  [%s]\n", source.Printable(m.Name), m.Summary())
		for i, t := range m.Topics {
			var fields, readers []string
			for _, f := range t.Layout {
				fields = append(fields, source.Printable(f.Name)+" "+f.String())
			}
			for _, s := range t.Subscribers {
				readers = append(readers, source.Printable(s.Module.Name)+s.summary())
			}
			branch, trunk := "├─", "│ "
			if i == len(m.Topics)-1 {
				branch, trunk = "└─", "  "
			}
			head := strings.TrimSpace(fmt.Sprintf("%s {%s} %v", source.Printable(t.Name), strings.Join(fields, ", "), t.Rate))
			fmt.Fprintf(&text, "  %s %s\n  %s   ──▶ %s\n", branch, head, trunk, cmp.Or(strings.Join(readers, ", "), "nobody"))
		}
	}
	return text.String()
}

// Dot returns the graph for Graphviz.
func (p *Project) Dot() string {
	var text strings.Builder
	text.WriteString("digraph modules {\n  rankdir=LR\n  node [shape=box, style=rounded]\n")
	for _, m := range p.Modules {
		fmt.Fprintf(&text, "  %q [label=%s]\n", m.Identifier, strconv.Quote(m.Name+"\n"+m.Summary()))
		for _, s := range m.Subscriptions {
			fmt.Fprintf(&text, "  %q -> %q [label=%q]\n", s.Topic.Publisher.Identifier, m.Identifier, s.Topic.Name+s.summary())
		}
	}
	return text.String() + "}\n"
}

// Graph returns the project as the viewer and a recording have it.
func (p *Project) Graph() *scene.Graph {
	g := &scene.Graph{}
	for _, m := range p.Modules {
		node := scene.Node{Name: m.Name, Summary: m.Summary()}
		for _, s := range m.Subscriptions {
			node.Inputs = append(node.Inputs, s.Topic.Index)
		}
		for _, t := range m.Topics {
			g.Topics = append(g.Topics, scene.Topic{Name: t.Name, Publisher: len(g.Nodes), Layout: t.Layout})
		}
		g.Nodes, g.Plots = append(g.Nodes, node), append(g.Plots, m.Scenes()...)
	}
	return g
}

// Scenes returns the module's plots as a graph has them.
func (m *Module) Scenes() (plots []scene.Plot) {
	for i := range m.Plots {
		plots = append(plots, m.Plots[i].scene())
	}
	return plots
}

func (p *Plot) scene() scene.Plot {
	traceOf := func(t *Trace) scene.Trace {
		return scene.Trace{Name: t.Name, Topic: t.Topic.Index, Field: t.Field, Element: t.Element}
	}
	plot := scene.Plot{Title: p.Title}
	for i := range p.Y {
		plot.Y = append(plot.Y, traceOf(&p.Y[i]))
	}
	if p.X != nil {
		plot.X = new(traceOf(p.X))
	}
	return plot
}
