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

// Mount runs a world as a module. As a Player it publishes the world's state at each Refresh.
// As a Sink it applies commands at the end of the instant in which they are published.
//
// The world skips the instants in which nothing happens to it, so its clock may lag behind the bus's.
type Mount struct {
	world.Mountable
	module *manifest.Module
	// due is when the world next publishes, and reached is the time to which it has advanced.
	due, reached time.Duration
	// timer is set in agenda for the world's next event.
	timer  timer
	agenda *agenda
}

// NewMount returns the part of a module that mounts a world. Closing the part's Sink closes the world.
func NewMount(w world.Mountable, m *manifest.Module) Part {
	mount := &Mount{Mountable: w, module: m, due: m.Phase, reached: scene.BeforeStart}
	return Part{Player: mount, Sink: mount, World: mount}
}

// advanceTo is never interrupted, because the world must be at the bus's instant when it publishes.
func (w *Mount) advanceTo(at time.Duration) error {
	w.reached = at
	status, err := w.Advance(context.Background(), at)
	if err != nil {
		return fmt.Errorf("the world of module %s has failed: %w", source.Quote(w.module.Name), err)
	}
	if !status.Idle {
		w.agenda.set(&w.timer, status.Next)
	}
	return nil
}

// catchUp advances the world to the bus's instant, unless it is there already.
func (w *Mount) catchUp(at time.Duration) error {
	if w.reached >= at {
		return nil
	}
	return w.advanceTo(at)
}

// wake has the world advance at the next instant. It must follow a command, which may bring the next event forward.
func (w *Mount) wake() { w.agenda.set(&w.timer, w.reached) }

// describe adds the module's name to the failure of a final check, which may be nil.
func (w *Mount) describe(verdict error) error {
	if verdict == nil {
		return nil
	}
	return fmt.Errorf("in the world of module %s, %w", source.Quote(w.module.Name), verdict)
}

// Next implements Player.
func (w *Mount) Next() time.Duration { return w.due }

// Play implements Player.
func (w *Mount) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	if err := w.catchUp(at); err != nil {
		return err
	}
	for _, t := range w.module.Topics {
		nameInWorld := strings.TrimPrefix(t.LocalName, w.module.LocalName+"_")
		publish(t, t.Encode(w.Publish(nameInWorld)...))
	}
	w.due = w.module.NextTick(w.module.Refresh, at)
	return nil
}

// Take implements Sink.
func (w *Mount) Take(at time.Duration, messages []scene.Message) error {
	if err := w.catchUp(at); err != nil {
		return err
	}
	w.wake()

	for _, s := range w.module.Subscriptions {
		for _, m := range messages {
			if m.Topic != s.Topic.Index {
				continue
			}
			// The bus has checked the message.
			values, _ := s.Topic.Split(m.Data, nil)
			if err := w.applyMessage(values); err != nil {
				// The error is not wrapped, since it is a failure of the run and not bad input.
				return fmt.Errorf("module %s refuses what %s sent on %s at %v: %s", source.Quote(w.module.Name),
					source.Quote(s.Topic.Publisher.Name), source.Quote(s.Topic.Name), at, err.Error())
			}
		}
	}
	return nil
}

// applyMessage applies either a table of controls or lines of commands. The manifest's reader allows nothing else.
func (w *Mount) applyMessage(values []message.Value) error {
	if values[0].Kind != message.String {
		controls, err := message.NewTable(values)
		if err != nil {
			return err
		}
		return w.Control(controls)
	}

	for line := range values[0].Texts() {
		if strings.TrimSpace(line) == "" {
			continue
		}
		if _, err := w.Apply(world.ParseCommand(line)); err != nil {
			return err
		}
	}
	return nil
}

// Flush implements Sink.
func (*Mount) Flush() error { return nil }
