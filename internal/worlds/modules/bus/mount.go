package bus

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Mount is a world as a module. It publishes its state at each of its steps, and takes commands as soon as their instant is over.
type Mount struct {
	world.Mountable
	module *manifest.Module
	due    time.Duration
}

// Mounted returns the part of a module that is a world.
func Mounted(w world.Mountable, m *manifest.Module) Part {
	mount := &Mount{Mountable: w, module: m}
	return Part{Player: mount, Sink: mount, World: mount}
}

func (w *Mount) moveTo(at time.Duration) error {
	if _, err := w.Advance(context.Background(), at); err != nil {
		return fmt.Errorf("the world of module %s has failed: %w", source.Quote(w.module.Name), err)
	}
	return nil
}

// Next implements Player.
func (w *Mount) Next() time.Duration { return w.due }

// Play implements Player.
func (w *Mount) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	for _, t := range w.module.Topics {
		publish(t, t.Encode(w.Publish(strings.TrimPrefix(t.Name, w.module.Name+"_"))...))
	}
	w.due = w.module.Refresh.After(at)
	return nil
}

// Take implements Sink.
func (w *Mount) Take(at time.Duration, messages []scene.Message) error {
	for _, s := range w.module.Subscriptions {
		for _, m := range messages {
			if m.Topic != s.Topic.Index {
				continue
			}
			values, _ := s.Topic.Split(m.Data, nil) // the bus has checked it
			if err := w.obey(values); err != nil {
				return fmt.Errorf("module %s refuses what %s sent on %s at %v: %s",
					source.Quote(w.module.Name), source.Quote(s.Topic.Publisher.Name), source.Quote(s.Topic.Name), at, err.Error())
			}
		}
	}
	return nil
}

func (w *Mount) obey(values []message.Value) error {
	if values[0].Kind != message.String {
		table, err := message.NewTable(values)
		if err != nil {
			return err
		}
		return w.Control(table)
	}
	for line := range values[0].Texts() {
		if strings.TrimSpace(line) == "" {
			continue
		} else if _, err := w.Apply(world.ParseCommand(line)); err != nil {
			return err
		}
	}
	return nil
}

// Flush implements Sink.
func (*Mount) Flush() error { return nil }
