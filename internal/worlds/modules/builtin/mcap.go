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

// An mcapLog is the logFormat of MCAP files. Each topic has a channel with a protobuf schema of its own,
// which is the encoding that Foxglove, PlotJuggler and Rerun all read.
type mcapLog struct {
	writer *mcap.Writer
	topics TopicMap
	// channels maps a topic's index on the bus to its channel.
	channels map[int]uint16
	buffer   []byte
}

// protobufTypes is indexed by message.Kind. Protobuf has no integers narrower than 32 bits.
var protobufTypes = [...]descriptorpb.FieldDescriptorProto_Type{
	message.Bool:    descriptorpb.FieldDescriptorProto_TYPE_BOOL,
	message.Int8:    descriptorpb.FieldDescriptorProto_TYPE_INT32,
	message.Int16:   descriptorpb.FieldDescriptorProto_TYPE_INT32,
	message.Int32:   descriptorpb.FieldDescriptorProto_TYPE_INT32,
	message.Int64:   descriptorpb.FieldDescriptorProto_TYPE_INT64,
	message.Uint8:   descriptorpb.FieldDescriptorProto_TYPE_UINT32,
	message.Uint16:  descriptorpb.FieldDescriptorProto_TYPE_UINT32,
	message.Uint32:  descriptorpb.FieldDescriptorProto_TYPE_UINT32,
	message.Uint64:  descriptorpb.FieldDescriptorProto_TYPE_UINT64,
	message.Float32: descriptorpb.FieldDescriptorProto_TYPE_FLOAT,
	message.Float64: descriptorpb.FieldDescriptorProto_TYPE_DOUBLE,
	message.String:  descriptorpb.FieldDescriptorProto_TYPE_STRING,
}

// bytesType is written as protobuf's bytes, and not as a list of numbers.
var bytesType = message.Type{Kind: message.Uint8, Length: message.Variable}

// newMCAPLog starts a log with one channel for each of the module's subscriptions.
func newMCAPLog(out io.Writer, m *manifest.Module) (logFormat, error) {
	l := &mcapLog{topics: subscribedTopics(m), channels: map[int]uint16{}}
	var channels []mcap.Channel
	for i, s := range m.Subscriptions {
		schema, err := schemaOf(s.Topic)
		if err != nil {
			return nil, err
		}
		l.channels[s.Topic.Index] = uint16(i)
		channels = append(channels, mcap.Channel{Topic: s.Topic.Name, Encoding: "protobuf", Schema: schema})
	}
	l.writer = mcap.NewWriter(out, "myriad", channels)
	return l, nil
}

// schemaOf describes a topic as one protobuf message, whose fields are numbered from 1.
func schemaOf(topic *manifest.Topic) (mcap.Schema, error) {
	typeName := manifest.TypeName(topic.Identifier)
	descriptor := &descriptorpb.DescriptorProto{Name: &typeName}
	for i, field := range manifest.WithIdentifiers(topic.Layout) {
		fieldType := protobufTypes[field.Kind]
		label := descriptorpb.FieldDescriptorProto_LABEL_OPTIONAL
		if field.Type == bytesType {
			fieldType = descriptorpb.FieldDescriptorProto_TYPE_BYTES
		} else if field.IsArray() {
			label = descriptorpb.FieldDescriptorProto_LABEL_REPEATED
		}
		descriptor.Field = append(descriptor.Field, &descriptorpb.FieldDescriptorProto{
			Name:   &field.Name,
			Number: new(int32(i + 1)),
			Label:  &label,
			Type:   &fieldType,
		})
	}

	file := &descriptorpb.FileDescriptorProto{
		Name:        new(topic.Identifier + ".proto"),
		Package:     new("topics"),
		Syntax:      new("proto3"),
		MessageType: []*descriptorpb.DescriptorProto{descriptor},
	}
	data, err := proto.Marshal(&descriptorpb.FileDescriptorSet{File: []*descriptorpb.FileDescriptorProto{file}})
	return mcap.Schema{Name: "topics." + typeName, Encoding: "protobuf", Data: data}, err
}

func (l *mcapLog) add(at time.Duration, messages []scene.Message) {
	for _, m := range messages {
		l.buffer = l.buffer[:0]
		for i, value := range fieldsOf(l.topics[m.Topic], m) {
			l.buffer = appendProtobufField(l.buffer, protowire.Number(i+1), &value)
		}
		l.writer.Add(mcap.Message{Channel: l.channels[m.Topic], Time: uint64(at), Data: l.buffer})
	}
}

// appendProtobufField appends one field with its tag. Strings are repeated, and other arrays are packed.
func appendProtobufField(data []byte, number protowire.Number, value *message.Value) []byte {
	if value.Kind == message.String {
		for text := range value.Texts() {
			data = protowire.AppendTag(data, number, protowire.BytesType)
			data = protowire.AppendString(data, text)
		}
		return data
	}

	elements, wireType := packElements(value)
	if value.IsArray() {
		data = protowire.AppendTag(data, number, protowire.BytesType)
		return protowire.AppendBytes(data, elements)
	}
	data = protowire.AppendTag(data, number, wireType)
	return append(data, elements...)
}

// packElements returns bools or numbers in protobuf's packed encoding. Floats and bytes are already in it.
func packElements(value *message.Value) ([]byte, protowire.Type) {
	switch {
	case value.Kind == message.Float32:
		return value.Data, protowire.Fixed32Type
	case value.Kind == message.Float64:
		return value.Data, protowire.Fixed64Type
	case value.Type == bytesType:
		return value.Data, protowire.BytesType
	}
	var varints []byte
	for i := range value.Count {
		varints = protowire.AppendVarint(varints, value.Bits(i))
	}
	return varints, protowire.VarintType
}

func (l *mcapLog) flush() error {
	l.writer.Flush()
	return l.writer.Err()
}

func (l *mcapLog) finish() error { return l.writer.Finish() }
