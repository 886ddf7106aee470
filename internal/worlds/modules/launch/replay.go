package launch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/builtin"
	"github.com/myriad/myriad/internal/worlds/modules/bus"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// RepeatAlone runs one module on the inputs that it had in options.Recording. It returns how many
// messages it has compared with the recorded ones, and an error that describes the first difference.
// The module runs on after a difference, since it may be under a debugger.
func RepeatAlone(ctx context.Context, project *manifest.Project, m *manifest.Module, options Options) (int, error) {
	recording := options.Recording
	recorded, err := builtin.MatchTopics(m.Topics, recording.Graph, recording.Path)
	if err != nil {
		return 0, err
	}
	options.IsReplayed = func(other *manifest.Module) bool { return other != m }
	s, err := Start(ctx, project, options)
	if err != nil {
		return 0, err
	}
	s.Watch()

	compared := 0
	var difference error
	for err == nil && ctx.Err() == nil {
		at, hasNext := s.NextInstant()
		if !hasNext || at > recording.End {
			break
		}
		_, err = s.Advance(ctx, at)
		published := s.Changes().Messages

		// The instant at which the recorded run failed is incomplete, so it cannot be compared.
		isComplete := !recording.HasFailed || at < recording.End
		if err == nil && difference == nil && isComplete {
			var count int
			count, difference = s.compareWithTape(at, published, recorded)
			compared += count
		}
	}
	return compared, errors.Join(difference, err, s.Close(), s.Verdict(), ctx.Err())
}

// compareWithTape compares one instant's messages on some topics with the recorded ones, and counts them.
func (s *Session) compareWithTape(at time.Duration, published []scene.Message, recorded builtin.TopicMap) (int, error) {
	expected, err := s.tape.At(at)
	if err != nil {
		return 0, err
	}
	count := 0
	for _, index := range slices.Sorted(maps.Keys(recorded)) {
		topic := recorded[index]
		got := payloadsOf(published, topic.Index)
		want := payloadsOf(expected, index)
		if !slices.EqualFunc(got, want, bytes.Equal) {
			return count, fmt.Errorf("at %v it publishes %s on %s, and in the recording %s",
				at, describePayloads(topic, got), source.Quote(topic.Name), describePayloads(topic, want))
		}
		count += len(got)
	}
	return count, nil
}

func payloadsOf(messages []scene.Message, topic int) [][]byte {
	var payloads [][]byte
	for _, m := range messages {
		if m.Topic == topic {
			payloads = append(payloads, m.Data)
		}
	}
	return payloads
}

// describePayloads returns the fields of a single message, or else the number of messages.
func describePayloads(topic *manifest.Topic, payloads [][]byte) string {
	if len(payloads) != 1 {
		return fmt.Sprint(len(payloads), " messages")
	}
	// The bus has checked the message.
	values, _ := topic.Split(payloads[0], nil)
	var fields []string
	for _, value := range values {
		fields = append(fields, source.Printable(value.Name)+"="+value.Brief())
	}
	return fmt.Sprint(fields)
}

// WriteInputs writes all the frames that a module received in options.Recording. The module's program
// can read that file in place of a bus, so an IDE can start it.
func WriteInputs(ctx context.Context, p *manifest.Project, m *manifest.Module, options Options, out io.Writer) error {
	options.Parts = map[*manifest.Module]bus.Part{m: {Link: &frameWriter{out: bufio.NewWriter(out)}}}
	options.IsReplayed = func(other *manifest.Module) bool { return other != m }
	s, err := Start(ctx, p, options)
	if err != nil {
		return err
	}
	_, err = s.Advance(ctx, options.Recording.End)
	return errors.Join(err, s.Close(), ctx.Err())
}

// A frameWriter is a bus.Link that writes each frame to a file, and answers with an empty frame.
type frameWriter struct {
	out *bufio.Writer
	err error
}

func (f *frameWriter) Send(at time.Duration, entries []wire.Entry) {
	f.err = wire.Write(f.out, at, entries)
}

func (f *frameWriter) Receive() ([]wire.Entry, error) { return nil, f.err }
func (*frameWriter) Start() error                     { return nil }
func (*frameWriter) Abort(fault error) error          { return fault }
func (*frameWriter) Hangup()                          {}
func (*frameWriter) Wait() error                      { return nil }
