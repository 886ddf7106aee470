package module

import (
	"reflect"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Input is a topic that a module subscribes to.
type Input[T any] struct {
	// Latest is the newest message, or the topic's initial value before the first one.
	Latest T
	// All holds the messages that are new in this step, and Times holds when they were published, in seconds.
	// There is at most one, unless the manifest asks for every message.
	All   []T
	Times []float64

	codec codec
}

func (in *Input[T]) beginStep() {
	in.All = in.All[:0]
	in.Times = in.Times[:0]
}

func (in *Input[T]) receive(entry *wire.Entry) {
	in.codec.decode(entry.Data, reflect.ValueOf(&in.Latest).Elem())
	in.All = append(in.All, in.Latest)
	in.Times = append(in.Times, float64(entry.At)/nanosecondsPerSecond)
}

// Output is a topic that a module publishes.
type Output[T any] struct {
	module *Module
	port   uint32
	codec  codec
}

// Publish sends a message. A step may send any number of them.
func (out *Output[T]) Publish(message T) {
	data := out.codec.encode(reflect.ValueOf(&message).Elem())
	out.module.outbox = append(out.module.outbox, wire.Entry{Port: out.port, Data: data})
}

var separators = strings.NewReplacer("_", "", " ", "", "-", "", "/", "")

// isSameName reports whether two names differ only as wind_speed, WindSpeed and "wind speed" do.
func isSameName(a, b string) bool {
	return strings.EqualFold(separators.Replace(a), separators.Replace(b))
}

// findPort returns the number of a topic's port. The key is where the manifest should list the topic.
func (m *Module) findPort(topic string, isOutput bool, key string) int {
	number := slices.IndexFunc(m.ports, func(p port) bool { return p.isOutput == isOutput && isSameName(p.name, topic) })
	if number < 0 {
		panicUsage("the manifest has no %q among its %s", topic, key)
	}
	return number
}

// Subscribe returns one of the manifest's Subscribers. Call it before the first step. T is a struct with
// the topic's fields, in any order. Each is a bool, a sized number, a string, such a struct,
// or an array or a slice of those.
func Subscribe[T any](m *Module, topic string) *Input[T] {
	p := &m.ports[m.findPort(topic, false, "Subscribers")]
	if m.hasStepped || p.input != nil {
		panicUsage("subscribe to %q once, before the first step", topic)
	}
	in := &Input[T]{codec: newCodec(reflect.TypeFor[T](), p)}
	in.codec.decode(p.initial, reflect.ValueOf(&in.Latest).Elem())
	p.input = in
	return in
}

// Publish returns one of the manifest's Publishers. T is as for [Subscribe].
func Publish[T any](m *Module, topic string) *Output[T] {
	number := m.findPort(topic, true, "Publishers")
	return &Output[T]{module: m, port: uint32(number), codec: newCodec(reflect.TypeFor[T](), &m.ports[number])}
}

// Parameters returns the manifest's parameters, as --set and the scenario have changed them so far.
// T is as for [Subscribe].
func Parameters[T any](m *Module) (parameters T) {
	c := newCodec(reflect.TypeFor[T](), &m.parameters)
	c.decode(m.parameters.initial, reflect.ValueOf(&parameters).Elem())
	return parameters
}

// BindParameters stores the manifest's parameters in target, now and in each step in which a scenario
// changes them. T is as for [Subscribe].
func BindParameters[T any](m *Module, target *T) {
	c := newCodec(reflect.TypeFor[T](), &m.parameters)
	update := func(data []byte) { c.decode(data, reflect.ValueOf(target).Elem()) }
	update(m.parameters.initial)
	m.boundParameters = append(m.boundParameters, update)
}
