package record

import (
	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

func encodeGraph(g *scene.Graph) *pb.Graph {
	if g == nil {
		return nil
	}
	return &pb.Graph{
		Nodes:  mapSlice(g.Nodes, encodeNode),
		Topics: mapSlice(g.Topics, encodeTopic),
		Plots:  mapSlice(g.Plots, encodePlot),
	}
}

func encodeNode(n scene.Node) *pb.Node {
	inputs := mapSlice(n.Inputs, func(topic int) uint32 { return uint32(topic) })
	return &pb.Node{Name: validUTF8(n.Name), Summary: validUTF8(n.Summary), Inputs: inputs, Group: validUTF8(n.Group)}
}

func encodeTopic(t scene.Topic) *pb.Topic {
	fields := mapSlice(t.Layout, func(f message.Field) *pb.Variable {
		return &pb.Variable{Name: validUTF8(f.Name), Type: f.String()}
	})
	return &pb.Topic{Name: validUTF8(t.Name), Publisher: uint32(t.Publisher), Fields: fields}
}

func encodePlot(p scene.Plot) *pb.Plot {
	m := &pb.Plot{Title: validUTF8(p.Title), Y: mapSlice(p.Y, encodeTrace)}
	if p.X != nil {
		m.X = encodeTrace(*p.X)
	}
	return m
}

func encodeTrace(t scene.Trace) *pb.Trace {
	return &pb.Trace{Name: validUTF8(t.Name), Topic: uint32(t.Topic), Field: uint32(t.Field),
		Element: uint32(t.Element)}
}

// graph is the inverse of encodeGraph. It checks every index.
func (d *stageDecoder) graph(m *pb.Graph) *scene.Graph {
	if m == nil {
		return nil
	}
	g := &scene.Graph{}
	for _, n := range m.Nodes {
		inputs := mapSlice(n.Inputs, func(topic uint32) int { return d.index(topic, len(m.Topics)) })
		g.Nodes = append(g.Nodes, scene.Node{Name: n.Name, Summary: n.Summary, Inputs: inputs, Group: n.Group})
	}
	for _, t := range m.Topics {
		publisher := d.index(t.Publisher, len(m.Nodes))
		g.Topics = append(g.Topics,
			scene.Topic{Name: t.Name, Publisher: publisher, Layout: mapSlice(t.Fields, d.field)})
	}
	decodeTrace := func(t *pb.Trace) scene.Trace { return d.trace(t, g.Topics) }
	for _, p := range m.Plots {
		plot := scene.Plot{Title: p.Title, Y: mapSlice(p.Y, decodeTrace)}
		if p.X != nil {
			plot.X = new(decodeTrace(p.X))
		}
		g.Plots = append(g.Plots, plot)
	}
	return g
}

// index checks an index into a list of the given length.
func (d *stageDecoder) index(i uint32, length int) int {
	d.require(int(i) < length, "a graph that names what it lacks")
	return int(i)
}

func (d *stageDecoder) field(m *pb.Variable) message.Field {
	fieldType, err := message.ParseStoredType(m.Type)
	d.require(err == nil, "a field of an unknown type")
	return message.Field{Name: m.Name, Type: fieldType}
}

func (d *stageDecoder) trace(m *pb.Trace, topics []scene.Topic) scene.Trace {
	trace := scene.Trace{Name: m.Name, Topic: d.index(m.Topic, len(topics)), Element: int(m.Element)}
	if d.err == nil {
		trace.Field = d.index(m.Field, len(topics[trace.Topic].Layout))
	}
	return trace
}
