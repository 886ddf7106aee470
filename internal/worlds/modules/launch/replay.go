package launch

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/builtin"
	"github.com/myriad/myriad/internal/worlds/modules/bus"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Alone runs one module on the inputs that it had in a recording. It returns how many of its messages are as they were, and fails at one that is not.
func Alone(ctx context.Context, p *manifest.Project, m *manifest.Module, o Options) (same int, err error) {
	recorded, err := builtin.Match(m, o.Recording.Graph, o.Recording.Path)
	if err != nil {
		return 0, err
	}
	o.IsPlayed = func(other *manifest.Module) bool { return other != m }
	s, err := Start(ctx, p, o)
	if err != nil {
		return 0, err
	}
	s.Watch()
	var difference error
	for at, isDue := s.NextInstant(); isDue && at <= o.Recording.End && err == nil && ctx.Err() == nil; at, isDue = s.NextInstant() {
		if _, err = s.Advance(ctx, at); err != nil || difference != nil {
			continue
		}
		was, _ := s.tape.At(at) // the bus has met any fault
		now := s.Changes().Messages
		for number, t := range recorded {
			got, want := dataOf(now, t.Index), dataOf(was, number)
			if same += len(got); !slices.EqualFunc(got, want, bytes.Equal) && (!o.Recording.HasFailed || at < o.Recording.End) {
				difference = fmt.Errorf("at %v it publishes %s on %s, and in the recording %s", at, brief(t, got), source.Quote(t.Name), brief(t, want))
			}
		}
	}
	return same, errors.Join(difference, err, s.Close(), s.Verdict(), ctx.Err())
}

func dataOf(messages []scene.Message, topic int) (all [][]byte) {
	for _, m := range messages {
		if m.Topic == topic {
			all = append(all, m.Data)
		}
	}
	return all
}

func brief(t *manifest.Topic, all [][]byte) string {
	if len(all) != 1 {
		return fmt.Sprint(len(all), " messages")
	}
	values, _ := t.Split(all[0], nil) // the bus has checked it
	var parts []string
	for _, v := range values {
		parts = append(parts, source.Printable(v.Name)+"="+v.Brief())
	}
	return fmt.Sprint(parts)
}

// WriteInputs writes all the frames that a module got in a recording. Its program reads that file in place of a bus, however it is started.
func WriteInputs(ctx context.Context, p *manifest.Project, m *manifest.Module, o Options, out io.Writer) error {
	frames := &frameFile{out: bufio.NewWriter(out)}
	o.Parts, o.IsPlayed = map[*manifest.Module]bus.Part{m: {Link: frames}}, func(other *manifest.Module) bool { return other != m }
	s, err := Start(ctx, p, o)
	if err != nil {
		return err
	}
	_, err = s.Advance(ctx, o.Recording.End)
	return errors.Join(err, s.Close(), ctx.Err())
}

// A frameFile is a bus.Link to a module that never answers anything.
type frameFile struct {
	out *bufio.Writer
	err error
}

func (f *frameFile) Send(at time.Duration, entries []wire.Entry) {
	f.err = wire.Write(f.out, at, entries)
}
func (f *frameFile) Receive() ([]wire.Entry, error) { return nil, f.err }
func (*frameFile) Start() error                     { return nil }
func (*frameFile) Abort(fault error) error          { return fault }
func (*frameFile) Hangup()                          {}
func (*frameFile) Wait() error                      { return nil }
