package builtin

import (
	"iter"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Constants is a bus.Player that publishes its topics' initial values at each Refresh.
type Constants struct {
	Module *manifest.Module
	due    time.Duration
}

// Next implements bus.Player.
func (c *Constants) Next() time.Duration { return max(c.due, c.Module.Phase) }

// Play implements bus.Player.
func (c *Constants) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	for _, topic := range c.Module.Topics {
		publish(topic, topic.Data)
	}
	c.due = c.Module.NextTick(c.Module.Refresh, at)
	return nil
}

// A Tape reads stored messages one instant at a time.
type Tape struct {
	pull func() (scene.Message, error, bool)
	stop func()
	// now is the instant that was last asked for, and current holds its messages.
	now     time.Duration
	current []scene.Message
	// upcoming is the first later message. After the last one, its time is world.Forever.
	upcoming scene.Message
	err      error
}

// NewTape takes messages in order of time. The caller must call Close, even after an error.
func NewTape(messages iter.Seq2[scene.Message, error]) (*Tape, error) {
	t := &Tape{now: scene.BeforeStart}
	t.pull, t.stop = iter.Pull2(messages)
	t.readAhead()
	return t, t.err
}

func (t *Tape) readAhead() {
	var exists bool
	t.upcoming, t.err, exists = t.pull()
	if !exists || t.err != nil {
		t.upcoming.At = world.Forever
	}
}

// Close stops the reading.
func (t *Tape) Close() error {
	t.stop()
	return nil
}

// At returns the messages of an instant, which must not be earlier than the last one asked for.
func (t *Tape) At(at time.Duration) ([]scene.Message, error) {
	if at > t.now {
		t.now = at
		t.current = t.current[:0]
	}
	for t.upcoming.At <= at {
		t.current = append(t.current, t.upcoming)
		t.readAhead()
	}
	return t.current, t.err
}

// A TopicMap gives a project's topics by the numbers that some messages use for them.
type TopicMap map[int]*manifest.Topic

// A Track is a bus.Player of some of a tape's topics. A tape has at most one.
type Track struct {
	Tape   *Tape
	Topics TopicMap
}

// Next implements bus.Player.
func (t *Track) Next() time.Duration { return t.Tape.upcoming.At }

// Play implements bus.Player.
func (t *Track) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	messages, err := t.Tape.At(at)
	for _, m := range messages {
		if topic := t.Topics[m.Topic]; topic != nil {
			publish(topic, m.Data)
		}
	}
	return err
}

// MatchTopics finds topics in the graph of a recording, which must have them all, with the same fields.
func MatchTopics(topics []*manifest.Topic, graph *scene.Graph, file string) (TopicMap, error) {
	if graph == nil {
		return nil, source.Pos{File: file}.Errorf("this is no recording of modules")
	}
	indexByKey := map[string]int{}
	for i, recorded := range graph.Topics {
		indexByKey[manifest.Key(recorded.Name)] = i
	}

	matched := TopicMap{}
	for _, topic := range topics {
		i, isRecorded := indexByKey[manifest.Key(topic.Name)]
		if !isRecorded {
			return nil, topic.Pos.Errorf("%s has no topic %s", file, source.Quote(topic.Name))
		}
		if !graph.Topics[i].Layout.Equal(topic.Layout) {
			return nil, topic.Pos.Errorf("in %s, %s has other variables", file, source.Quote(topic.Name))
		}
		matched[i] = topic
	}
	return matched, nil
}
