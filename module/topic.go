package module

import (
	"reflect"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Input is a topic that a module subscribes to.
type Input[T any] struct {
	// Latest is the newest message, or before any the topic's initial value.
	Latest T
	// All are those that are new in this step, and Times are when they were published.
	// There is at most one, unless the manifest asks for every message.
	All   []T
	Times []float64

	codec codec
}

// take adds a message, or with nil begins a step.
func (in *Input[T]) take(e *wire.Entry) {
	if e == nil {
		in.All, in.Times = in.All[:0], in.Times[:0]
		return
	}
	in.codec.decode(e.Data, reflect.ValueOf(&in.Latest).Elem())
	in.All, in.Times = append(in.All, in.Latest), append(in.Times, float64(e.At)/1e9)
}

// Output is a topic that a module publishes.
type Output[T any] struct {
	module *Module
	port   uint32
	codec  codec
}

// Publish sends a message. A step may send any number.
func (out *Output[T]) Publish(message T) {
	out.module.sent = append(out.module.sent, wire.Entry{Port: out.port, Data: out.codec.encode(reflect.ValueOf(&message).Elem())})
}

// plain lets wind_speed, WindSpeed and "wind speed" be one name.
func plain(name string) string {
	return strings.ToLower(strings.NewReplacer("_", "", " ", "", "-", "", "/", "").Replace(name))
}

func (m *Module) find(topic string, isOutput bool, key string) int {
	i := slices.IndexFunc(m.ports, func(p port) bool { return p.isOutput == isOutput && plain(p.name) == plain(topic) })
	if i < 0 {
		misused("the manifest has no %q among its %s", topic, key)
	}
	return i
}

// Subscribe returns one of the manifest's Subscribers. Call it before the first step. T is a struct with
// the topic's fields, in any order: a bool, a sized number, a string, or an array or a slice of those.
func Subscribe[T any](m *Module, topic string) *Input[T] {
	p := &m.ports[m.find(topic, false, "Subscribers")]
	if m.hasBegun || p.input != nil {
		misused("subscribe to %q once, before the first step", topic)
	}
	in := &Input[T]{codec: newCodec(reflect.TypeFor[T](), p)}
	in.codec.decode(p.first, reflect.ValueOf(&in.Latest).Elem())
	p.input = in
	return in
}

// Publish returns one of the manifest's Publishers. T is as for [Subscribe].
func Publish[T any](m *Module, topic string) *Output[T] {
	i := m.find(topic, true, "Publishers")
	return &Output[T]{m, uint32(i), newCodec(reflect.TypeFor[T](), &m.ports[i])}
}

// Parameters returns the manifest's, as --set has changed them. T is as for [Subscribe].
func Parameters[T any](m *Module) (parameters T) {
	newCodec(reflect.TypeFor[T](), &m.parameters).decode(m.parameters.first, reflect.ValueOf(&parameters).Elem())
	return parameters
}
