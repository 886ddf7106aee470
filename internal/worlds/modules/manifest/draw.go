package manifest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
)

// Summary describes a module in a few words, such as "Subsystem, Rust, 100 Hz".
func (m *Module) Summary() string {
	implementation := cmp.Or(m.World, string(m.Language), "a program")
	if m.IsBuiltIn() && m.World == "" {
		implementation = "built in"
	}
	summary := string(m.Kind) + ", " + implementation
	if m.Refresh.IsSet() {
		summary += ", " + m.Refresh.String()
	}
	if m.Phase > 0 {
		summary += ", from " + m.Phase.String()
	}
	return summary
}

// annotation returns a subscription's special properties in parentheses, or "" if it has none.
func (s *Subscription) annotation() string {
	var notes []string
	if s.IsImmediate() {
		notes = append(notes, "at once")
	}
	if s.WantsEvery {
		notes = append(notes, "every message")
	}
	if s.Rate.IsSet() {
		notes = append(notes, s.Rate.String())
	}
	if s.Quality.Latency > 0 {
		notes = append(notes, "latency "+s.Quality.Latency.String())
	}
	if s.Quality.Jitter > 0 {
		notes = append(notes, "jitter "+s.Quality.Jitter.String())
	}
	if s.Quality.Loss > 0 {
		notes = append(notes, fmt.Sprintf("loss %.4g%%", 100*s.Quality.Loss))
	}
	if s.Quality.Depth > 0 {
		notes = append(notes, fmt.Sprint("depth ", s.Quality.Depth))
	}
	if notes == nil {
		return ""
	}
	return " (" + strings.Join(notes, ", ") + ")"
}

// Draw returns the graph as a tree of text: each module, its topics, and their subscribers.
func (p *Project) Draw() string {
	var text strings.Builder
	for _, m := range p.Modules {
		fmt.Fprintf(&text, "%s  [%s]\n", source.Printable(m.Name), m.Summary())
		for i, topic := range m.Topics {
			branch, trunk := "├─", "│ "
			if i == len(m.Topics)-1 {
				branch, trunk = "└─", "  "
			}
			fmt.Fprintf(&text, "  %s %s\n", branch, topic.describe())
			fmt.Fprintf(&text, "  %s   ──▶ %s\n", trunk, topic.describeSubscribers())
		}
	}
	return text.String()
}

func (t *Topic) describe() string {
	var fields []string
	for _, field := range t.Message.Fields {
		typeName := field.String()
		if field.Kind == message.Nested && field.Record.Name != "" {
			typeName = field.Record.Name + strings.TrimPrefix(typeName, field.Record.String())
		}
		fields = append(fields, source.Printable(field.Name)+" "+typeName)
	}
	return strings.TrimSpace(fmt.Sprintf("%s {%s} %v", source.Printable(t.Name), strings.Join(fields, ", "), t.Rate))
}

func (t *Topic) describeSubscribers() string {
	var names []string
	for _, s := range t.Subscribers {
		names = append(names, source.Printable(s.Module.Name)+s.annotation())
	}
	return cmp.Or(strings.Join(names, ", "), "nobody")
}

// Dot returns the graph in Graphviz's language.
func (p *Project) Dot() string {
	var text strings.Builder
	text.WriteString("digraph modules {\n  rankdir=LR\n  node [shape=box, style=rounded]\n")
	for _, m := range p.Modules {
		fmt.Fprintf(&text, "  %q [label=%q]\n", m.Identifier, m.Name+"\n"+m.Summary())
		for _, s := range m.Subscriptions {
			label := s.Topic.Name + s.annotation()
			fmt.Fprintf(&text, "  %q -> %q [label=%q]\n", s.Topic.Publisher.Identifier, m.Identifier, label)
		}
	}
	text.WriteString("}\n")
	return text.String()
}

// Graph returns the project in the form that the viewer and recordings use.
func (p *Project) Graph() *scene.Graph {
	graph := &scene.Graph{}
	for i, m := range p.Modules {
		node := scene.Node{Name: m.Name, Summary: m.Summary()}
		if m.IsInstance() {
			node.Group = m.scope.groupName()
		}
		for _, s := range m.Subscriptions {
			node.Inputs = append(node.Inputs, s.Topic.Index)
		}
		graph.Nodes = append(graph.Nodes, node)
		for _, topic := range m.Topics {
			graph.Topics = append(graph.Topics, scene.Topic{Name: topic.Name, Publisher: i, Layout: topic.Layout})
		}
		graph.Plots = append(graph.Plots, m.ScenePlots()...)
	}
	return graph
}
