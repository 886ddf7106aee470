package bus

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// A ticker is a Player that publishes once a second, and counts how often it is asked for its time.
type ticker struct {
	topic *manifest.Topic
	due   time.Duration
	asked *int
}

func (p *ticker) Next() time.Duration {
	*p.asked++
	return p.due
}

func (p *ticker) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	publish(p.topic, nil)
	p.due = at + time.Second
	return nil
}

// A notebook is a Sink that notes when it gets which topics.
type notebook struct{ strings.Builder }

func (n *notebook) Take(at time.Duration, messages []scene.Message) error {
	fmt.Fprint(n, " ", at)
	for _, m := range messages {
		fmt.Fprint(n, ":", m.Topic)
	}
	return nil
}

func (*notebook) Flush() error { return nil }
func (*notebook) Close() error { return nil }

// runFleet runs tickers whose phases are 1 ms apart, and a notebook with the given subscriptions to the first few.
func runFleet(t *testing.T, size int, until time.Duration, inputs ...*manifest.Subscription) (notes string, asked int) {
	project := &manifest.Project{}
	var parts []Part
	for i := range size {
		topic := &manifest.Topic{Index: i}
		project.Topics = append(project.Topics, topic)
		project.Modules = append(project.Modules, &manifest.Module{Topics: []*manifest.Topic{topic}})
		parts = append(parts, Part{Player: &ticker{topic: topic, due: time.Duration(i) * time.Millisecond, asked: &asked}})
	}
	listener := &manifest.Module{Subscriptions: inputs}
	for i, input := range inputs {
		input.Module = listener
		input.Topic = project.Topics[i]
	}
	sink := &notebook{}
	project.Modules = append(project.Modules, listener)
	b, err := New(Config{Project: project, Parts: append(parts, Part{Sink: sink})})
	if err == nil {
		_, err = b.Advance(t.Context(), until)
	}
	if err != nil {
		t.Fatal(err)
	}
	return sink.String(), asked
}

func TestAnInstantVisitsOnlyTheModulesThatAreDue(t *testing.T) {
	const size, rounds = 500, 4
	if _, asked := runFleet(t, size, rounds*time.Second-1); asked > 3*size*rounds {
		t.Errorf("%d steps have asked the modules for their times %d times", size*rounds, asked)
	}
}

func TestASinkGetsDelayedMessagesAsTheyArriveInTheOrderOfItsInputs(t *testing.T) {
	delayed := func(latency time.Duration) *manifest.Subscription {
		return &manifest.Subscription{Quality: manifest.Quality{Latency: latency}}
	}
	notes, _ := runFleet(t, 3, 2*time.Second, delayed(2*time.Millisecond), delayed(1500*time.Millisecond), delayed(0))
	if want := " 2ms:0:2 1.002s:0:2 1.501s:1"; notes != want {
		t.Errorf("got%s, want%s", notes, want)
	}
}

// An alarm is a world that fails at a set time, and counts how often it is advanced.
type alarm struct {
	world.Mountable
	at       time.Duration
	advances *int
}

func (w *alarm) Advance(_ context.Context, until time.Duration) (world.Status, error) {
	*w.advances++
	if until >= w.at {
		return world.Status{}, fmt.Errorf("ring at %v", until)
	}
	return world.Status{Next: w.at}, nil
}

func (w *alarm) Apply(world.Command) (world.Reply, error) {
	w.at = 3100 * time.Millisecond
	return world.Reply{}, nil
}

func TestAMountedWorldAdvancesOnlyWhenItIsDueAndFailsOnTime(t *testing.T) {
	const size, rounds = 500, 3
	project := &manifest.Project{}
	var parts []Part
	advances := 0
	for i := range size {
		m := &manifest.Module{Refresh: manifest.Hertz(1), Phase: time.Duration(i) * time.Millisecond}
		project.Modules = append(project.Modules, m)
		parts = append(parts, NewMount(&alarm{at: time.Hour, advances: &advances}, m))
	}
	b, err := New(Config{Project: project, Parts: parts})
	if err == nil {
		_, err = b.Advance(t.Context(), rounds*time.Second)
	}
	if err != nil || advances > 2*size*rounds {
		t.Errorf("%d steps have advanced the worlds %d times: %v", size*rounds, advances, err)
	}

	// The command brings the first world's event forward, to an instant of another world.
	_, _ = b.Apply(world.Command{})
	if _, err := b.Advance(t.Context(), time.Minute); err == nil || !strings.Contains(err.Error(), "ring at 3.1s") {
		t.Errorf("got %v", err)
	}
}
