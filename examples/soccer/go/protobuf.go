package main

import (
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

// A message holds the encoded values of a protobuf message, by their field numbers.
type message map[protowire.Number][][]byte

// decode splits a message into its fields. It stops at the first field that is damaged.
func decode(data []byte) message {
	m := message{}
	for len(data) > 0 {
		number, wireType, size := protowire.ConsumeField(data)
		if size < 0 {
			break
		}
		value := data[protowire.SizeTag(number):size]
		if wireType == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		m[number] = append(m[number], value)
		data = data[size:]
	}
	return m
}

// child returns a field that is itself a message. A missing field gives an empty message.
func (m message) child(number protowire.Number) message { return decode(slices.Concat(m[number]...)) }

func (m message) float(number protowire.Number) float64 {
	bits, _ := protowire.ConsumeFixed32(slices.Concat(m[number]...))
	return float64(math.Float32frombits(bits))
}

func (m message) uint(number protowire.Number) uint64 {
	value, _ := protowire.ConsumeVarint(slices.Concat(m[number]...))
	return value
}

func floatField(number protowire.Number, value float64) []byte {
	tag := protowire.AppendTag(nil, number, protowire.Fixed32Type)
	return protowire.AppendFixed32(tag, math.Float32bits(float32(value)))
}

func uintField(number protowire.Number, value uint64) []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, number, protowire.VarintType), value)
}

func messageField(number protowire.Number, fields ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), slices.Concat(fields...))
}
