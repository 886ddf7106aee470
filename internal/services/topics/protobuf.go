package topics

import (
	"fmt"
	"regexp"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/descriptorpb"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/services/mcap"
)

// This file turns a topic into an MCAP channel of protobuf messages, which is the encoding that
// Foxglove, PlotJuggler and Rerun all read.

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
	message.Nested:  descriptorpb.FieldDescriptorProto_TYPE_MESSAGE,
}

// bytesType is written as protobuf's bytes, and not as a list of numbers.
var bytesType = message.Type{Kind: message.Uint8, Length: message.Variable}

// NewChannel returns the channel called name for messages of a layout. Its schema is the message
// topics.typeName, whose fields are numbered from 1. A name that protobuf forbids is changed.
func NewChannel(name, typeName string, layout message.Layout) (mcap.Channel, error) {
	typeName = protobufName(typeName)
	file := &descriptorpb.FileDescriptorProto{
		Name:        new(typeName + ".proto"),
		Package:     new("topics"),
		Syntax:      new("proto3"),
		MessageType: []*descriptorpb.DescriptorProto{describeMessage(".topics", typeName, layout)},
	}
	data, err := proto.Marshal(&descriptorpb.FileDescriptorSet{File: []*descriptorpb.FileDescriptorProto{file}})
	schema := mcap.Schema{Name: "topics." + typeName, Encoding: "protobuf", Data: data}
	return mcap.Channel{Topic: name, Encoding: "protobuf", Schema: schema}, err
}

// describeMessage returns the descriptor of the protobuf message called typeName that holds a layout.
// scope is the full name of the package or the message that it is declared in.
func describeMessage(scope, typeName string, layout message.Layout) *descriptorpb.DescriptorProto {
	descriptor := &descriptorpb.DescriptorProto{Name: &typeName}
	// Protobuf refuses two names that differ only in case and underscores, as they would be one in JSON.
	keyOf := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	isTaken := map[string]bool{}
	for i, field := range layout {
		name := protobufName(field.Name)
		for isTaken[keyOf(name)] {
			name = fmt.Sprintf("%s_%d", name, i+1)
		}
		isTaken[keyOf(name)] = true

		fieldType := protobufTypes[field.Kind]
		label := descriptorpb.FieldDescriptorProto_LABEL_OPTIONAL
		if field.Type == bytesType {
			fieldType = descriptorpb.FieldDescriptorProto_TYPE_BYTES
		} else if field.IsArray() {
			label = descriptorpb.FieldDescriptorProto_LABEL_REPEATED
		}
		described := &descriptorpb.FieldDescriptorProto{
			Name:   &name,
			Number: new(int32(i + 1)),
			Label:  &label,
			Type:   &fieldType,
		}
		if field.Kind == message.Nested {
			// No field's name begins with an underscore, so this one is free.
			recordName := "_" + name
			fullName := scope + "." + typeName
			described.TypeName = new(fullName + "." + recordName)
			descriptor.NestedType = append(descriptor.NestedType, describeMessage(fullName, recordName, field.Record.Fields))
		}
		descriptor.Field = append(descriptor.Field, described)
	}
	return descriptor
}

var notInProtobufName = regexp.MustCompile(`\W+`)

// protobufName replaces each run of characters that protobuf forbids by an underscore, and makes sure
// that the name begins with a letter.
func protobufName(name string) string {
	name = strings.TrimLeft(notInProtobufName.ReplaceAllString(name, "_"), "_")
	if name == "" || name[0] <= '9' {
		return "n" + name
	}
	return name
}

// AppendProtobuf appends a message to out, as the layout's channel encodes it. data must fit the layout.
func AppendProtobuf(out []byte, layout message.Layout, data []byte) []byte {
	values, _ := layout.Split(data, nil)
	for i := range values {
		out = appendProtobufField(out, protowire.Number(i+1), &values[i])
	}
	return out
}

// appendProtobufField appends one field with its tag. Strings and records are repeated, and other arrays are packed.
func appendProtobufField(data []byte, number protowire.Number, value *message.Value) []byte {
	if value.Kind == message.String {
		for text := range value.Texts() {
			data = protowire.AppendTag(data, number, protowire.BytesType)
			data = protowire.AppendString(data, text)
		}
		return data
	}

	if value.Kind == message.Nested {
		for _, element := range value.Elements() {
			data = protowire.AppendTag(data, number, protowire.BytesType)
			data = protowire.AppendBytes(data, AppendProtobuf(nil, value.Record.Fields, element))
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
