package builtin

import (
	"io"
	"time"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/services/mcap"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// An mcapLog has a channel for each topic, with a protobuf schema of its own, as Foxglove, PlotJuggler and Rerun read.
type mcapLog struct {
	file     *mcap.Writer
	topics   map[int]*manifest.Topic
	channels map[int]uint16
	buffer   []byte
}

// protoTypes are by message.Kind.
var protoTypes = [...]string{"BOOL", "INT32", "INT32", "INT32", "INT64", "UINT32", "UINT32", "UINT32", "UINT64", "FLOAT", "DOUBLE", "STRING"}

func isBytes(t message.Type) bool {
	return t == message.Type{Kind: message.Uint8, Length: message.Variable}
}

func schemaOf(t *manifest.Topic) (mcap.Schema, error) {
	kind := &descriptorpb.DescriptorProto{Name: new(manifest.TypeName(t.Identifier))}
	for i, f := range manifest.InCode(t.Layout) {
		name, label := protoTypes[f.Kind], descriptorpb.FieldDescriptorProto_LABEL_OPTIONAL
		if isBytes(f.Type) {
			name = "BYTES"
		} else if f.Length != 0 {
			label = descriptorpb.FieldDescriptorProto_LABEL_REPEATED
		}
		kind.Field = append(kind.Field, &descriptorpb.FieldDescriptorProto{
			Name: &f.Name, Number: new(int32(i + 1)), Label: &label, Type: new(descriptorpb.FieldDescriptorProto_Type(descriptorpb.FieldDescriptorProto_Type_value["TYPE_"+name])),
		})
	}
	file := &descriptorpb.FileDescriptorProto{Name: new(t.Identifier + ".proto"), Package: new("topics"), Syntax: new("proto3"), MessageType: []*descriptorpb.DescriptorProto{kind}}
	data, err := proto.Marshal(&descriptorpb.FileDescriptorSet{File: []*descriptorpb.FileDescriptorProto{file}})
	return mcap.Schema{Name: "topics." + *kind.Name, Encoding: "protobuf", Data: data}, err
}

func newMCAP(out io.Writer, m *manifest.Module) (*mcapLog, error) {
	l := &mcapLog{topics: map[int]*manifest.Topic{}, channels: map[int]uint16{}}
	var channels []mcap.Channel
	for i, s := range m.Subscriptions {
		schema, err := schemaOf(s.Topic)
		if err != nil {
			return nil, err
		}
		l.topics[s.Topic.Index], l.channels[s.Topic.Index] = s.Topic, uint16(i)
		channels = append(channels, mcap.Channel{Topic: s.Topic.Name, Encoding: "protobuf", Schema: schema})
	}
	l.file = mcap.NewWriter(out, "myriad", channels)
	return l, nil
}

func (l *mcapLog) add(at time.Duration, messages []scene.Message) {
	for _, m := range messages {
		l.buffer = l.buffer[:0]
		for i, v := range split(l.topics[m.Topic], &m) {
			l.buffer = appendField(l.buffer, protowire.Number(i+1), &v)
		}
		l.file.Add(mcap.Message{Channel: l.channels[m.Topic], Time: uint64(at), Data: l.buffer})
	}
}

func appendField(to []byte, number protowire.Number, v *message.Value) []byte {
	if v.Kind == message.String {
		for text := range v.Texts() {
			to = protowire.AppendString(protowire.AppendTag(to, number, protowire.BytesType), text)
		}
		return to
	}
	packed, kind := v.Data, protowire.VarintType
	if v.Kind >= message.Float32 {
		kind = map[int]protowire.Type{4: protowire.Fixed32Type, 8: protowire.Fixed64Type}[v.Size()]
	} else if !isBytes(v.Type) {
		packed = nil
		for i := range v.Count {
			packed = protowire.AppendVarint(packed, v.Bits(i))
		}
	}
	if v.Length == 0 {
		return append(protowire.AppendTag(to, number, kind), packed...)
	}
	return protowire.AppendBytes(protowire.AppendTag(to, number, protowire.BytesType), packed)
}

func (l *mcapLog) flush() error {
	l.file.Flush()
	return l.file.Err()
}

func (l *mcapLog) finish() error { return l.file.Finish() }
