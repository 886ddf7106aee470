package record

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/record/pb"
)

// encodeMessages takes about a megabyte of them off c. A longer one goes in pieces.
func encodeMessages(c *scene.Changes, bytesSent *int) (pieces []*pb.Publication) {
	for room := 1 << 20; len(c.Messages) > 0 && room > 0; {
		m := &c.Messages[0]
		piece := m.Data[*bytesSent:min(len(m.Data), *bytesSent+room)]
		pieces = append(pieces, &pb.Publication{TimeNs: int64(m.At), Topic: uint32(m.Topic), Serial: m.Serial, Data: piece, Continues: *bytesSent > 0})
		if *bytesSent, room = *bytesSent+len(piece), room-len(piece)-32; *bytesSent == len(m.Data) {
			c.Messages, *bytesSent = c.Messages[1:], 0
		}
	}
	return pieces
}

func (d *segmentDecoder) addMessages(pieces []*pb.Publication) error {
	for _, p := range pieces {
		switch list, at := &d.open.Messages, time.Duration(p.TimeNs); {
		case d.graph == nil || int(p.Topic) >= len(d.graph.Topics) || at < 0 || at > d.open.Time:
			return fmt.Errorf("changes up to %v hold a message of topic %d at %v", d.open.Time, p.Topic, at)
		case !p.Continues:
			*list = append(*list, scene.Message{At: at, Topic: int(p.Topic), Serial: p.Serial, Data: p.Data})
		case len(*list) == 0:
			return errors.New("a message lacks its beginning")
		default:
			last := &(*list)[len(*list)-1]
			last.Data = append(last.Data, p.Data...)
		}
	}
	return nil
}

func (d *segmentDecoder) checkMessages(messages []scene.Message) (err error) {
	var values []message.Value
	for _, m := range messages {
		if values, err = d.graph.Topics[m.Topic].Layout.Split(m.Data, values[:0]); err != nil {
			return fmt.Errorf("a message at %v is unsound: %w", m.At, err)
		}
	}
	return nil
}

// Messages yields those of a bus, in order. After an error it ends.
func (r *Recording) Messages() iter.Seq2[scene.Message, error] { return r.Between(0, math.MaxInt64) }

// Between is Messages, from one time to another, both included.
func (r *Recording) Between(from, to time.Duration) iter.Seq2[scene.Message, error] {
	return func(yield func(scene.Message, error) bool) {
		serials, stop := map[int]uint64{}, errors.New("stop")
		err := r.EachChanges(func(c *scene.Changes, _ *scene.State) error {
			for _, m := range c.Messages {
				if m.Serial <= serials[m.Topic] || m.At < from { // a key repeats the latest
					continue
				} else if serials[m.Topic] = m.Serial; m.At > to || !yield(m, nil) {
					return stop
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, stop) {
			yield(scene.Message{}, err)
		}
	}
}

func latestOf(s *scene.State) []scene.Message {
	return slices.DeleteFunc(slices.Clone(s.Latest), func(m scene.Message) bool { return m.Serial == 0 })
}

func encodeGraph(g *scene.Graph) *pb.Graph {
	if g == nil {
		return nil
	}
	trace := func(t scene.Trace) *pb.Trace {
		return &pb.Trace{Name: plain(t.Name), Topic: uint32(t.Topic), Field: uint32(t.Field), Element: uint32(t.Element)}
	}
	return &pb.Graph{
		Nodes: each(g.Nodes, func(n scene.Node) *pb.Node {
			return &pb.Node{Name: plain(n.Name), Summary: n.Summary, Inputs: each(n.Inputs, func(i int) uint32 { return uint32(i) })}
		}),
		Topics: each(g.Topics, func(t scene.Topic) *pb.Topic {
			return &pb.Topic{Name: plain(t.Name), Publisher: uint32(t.Publisher), Fields: each(t.Layout, func(f message.Field) *pb.Variable {
				return &pb.Variable{Name: plain(f.Name), Type: f.String()}
			})}
		}),
		Plots: each(g.Plots, func(p scene.Plot) *pb.Plot {
			m := &pb.Plot{Title: plain(p.Title), Y: each(p.Y, trace)}
			if p.X != nil {
				m.X = trace(*p.X)
			}
			return m
		}),
	}
}

func (d *stageDecoder) graph(m *pb.Graph) *scene.Graph {
	if m == nil {
		return nil
	}
	index := func(i uint32, count int) int {
		d.require(int(i) < count, "a graph that names what it lacks")
		return int(i)
	}
	g := &scene.Graph{
		Nodes: each(m.Nodes, func(n *pb.Node) scene.Node {
			return scene.Node{Name: n.Name, Summary: n.Summary, Inputs: each(n.Inputs, func(i uint32) int { return index(i, len(m.Topics)) })}
		}),
		Topics: each(m.Topics, func(t *pb.Topic) scene.Topic {
			return scene.Topic{Name: t.Name, Publisher: index(t.Publisher, len(m.Nodes)), Layout: each(t.Fields, func(f *pb.Variable) message.Field {
				t, err := message.ParseType(f.Type)
				d.require(err == nil, "a field of an unknown type")
				return message.Field{Name: f.Name, Type: t}
			})}
		}),
	}
	trace := func(t *pb.Trace) scene.Trace {
		if index(t.Topic, len(g.Topics)); d.err == nil {
			index(t.Field, len(g.Topics[t.Topic].Layout))
		}
		return scene.Trace{Name: t.Name, Topic: int(t.Topic), Field: int(t.Field), Element: int(t.Element)}
	}
	g.Plots = each(m.Plots, func(p *pb.Plot) scene.Plot {
		plot := scene.Plot{Title: p.Title, Y: each(p.Y, trace)}
		if p.X != nil {
			plot.X = new(trace(p.X))
		}
		return plot
	})
	return g
}
