package builtin

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/topics"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// Constants is a bus.Player that publishes its topics' initial values at each Refresh.
type Constants struct {
	Module *manifest.Module
	due    time.Duration
}

// Next implements bus.Player.
func (c *Constants) Next() time.Duration { return c.due }

// Play implements bus.Player.
func (c *Constants) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	for _, t := range c.Module.Topics {
		publish(t, t.Data)
	}
	c.due = c.Module.Refresh.After(at)
	return nil
}

// Tape plays messages at their own times. Several modules can share one, and it is read once.
type Tape struct {
	pull    func() (scene.Message, error, bool)
	stop    func()
	ahead   scene.Message // At is world.Forever after the last
	current []scene.Message
	now     time.Duration
	err     error
}

// NewTape takes messages in order of time. The caller must call Close.
func NewTape(messages iter.Seq2[scene.Message, error]) (*Tape, error) {
	t := &Tape{now: scene.BeforeStart}
	t.pull, t.stop = iter.Pull2(messages)
	t.readAhead()
	return t, t.err
}

func (t *Tape) readAhead() {
	var isThere bool
	if t.ahead, t.err, isThere = t.pull(); !isThere || t.err != nil {
		t.ahead.At = world.Forever
	}
}

// Close stops the reading.
func (t *Tape) Close() error {
	t.stop()
	return nil
}

// At returns the messages of an instant, which is no earlier than the last that was asked for.
func (t *Tape) At(at time.Duration) ([]scene.Message, error) {
	if at > t.now {
		t.now, t.current = at, t.current[:0]
	}
	for t.ahead.At <= at {
		t.current = append(t.current, t.ahead)
		t.readAhead()
	}
	return t.current, t.err
}

// Track is a bus.Player of some of a tape's topics.
type Track struct {
	Tape *Tape
	// Topics are by their numbers on the tape.
	Topics map[int]*manifest.Topic
	played time.Duration // just after the last instant
}

// Next implements bus.Player.
func (t *Track) Next() time.Duration {
	if t.played <= t.Tape.now {
		return t.Tape.now
	}
	return t.Tape.ahead.At
}

// Play implements bus.Player.
func (t *Track) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	messages, err := t.Tape.At(at)
	for _, m := range messages {
		if topic := t.Topics[m.Topic]; topic != nil {
			publish(topic, m.Data)
		}
	}
	t.played = at + 1
	return err
}

// Recorded is a track of what a bus once carried, so its topics' rates have been applied.
type Recorded struct{ Track }

// IsRecorded tells the bus so.
func (*Recorded) IsRecorded() {}

// Match returns a module's topics by their numbers in a recording, which must have them all, with the same fields.
func Match(m *manifest.Module, graph *scene.Graph, file string) (map[int]*manifest.Topic, error) {
	topics := map[int]*manifest.Topic{}
	if graph == nil {
		return nil, source.Pos{File: file}.Errorf("this is no recording of modules")
	}
	for _, t := range m.Topics {
		i := slices.IndexFunc(graph.Topics, func(other scene.Topic) bool { return manifest.Key(other.Name) == manifest.Key(t.Name) })
		if i < 0 {
			return nil, t.Pos.Errorf("%s has no topic %s", file, source.Quote(t.Name))
		} else if !slices.Equal(graph.Topics[i].Layout, t.Layout) {
			return nil, t.Pos.Errorf("in %s, %s has other variables", file, source.Quote(t.Name))
		}
		topics[i] = t
	}
	return topics, nil
}

// ReadTable yields a module's messages from a CSV file, numbered as its topics are. Without a column of times, a row comes at each Refresh.
func ReadTable(m *manifest.Module) iter.Seq2[scene.Message, error] {
	return func(yield func(scene.Message, error) bool) {
		if err := readTable(m, func(m scene.Message) bool { return yield(m, nil) }); err != nil {
			yield(scene.Message{}, err)
		}
	}
}

func readTable(m *manifest.Module, take func(scene.Message) bool) error {
	file, err := source.Open(m.Source)
	if err != nil {
		return err
	}
	defer file.Close()
	var headers [][]string
	for _, t := range m.Topics {
		for _, f := range t.Layout[:min(1, len(t.Layout))] {
			headers = append(headers, topics.ColumnNames(t.Name+".", f)[:1], topics.ColumnNames("", f)[:1])
		}
	}
	table, err := source.OpenTable(file, m.Source, headers...)
	if err != nil {
		return err
	}
	columns, err := findColumns(m, table)
	clock, count, last := table.Column(topics.TimeColumn, "t_s", "time", "t"), uint64(0), time.Duration(0)
	if err != nil {
		return err
	} else if clock < 0 && !m.Refresh.IsSet() {
		return table.Pos.Errorf("the header lacks %s; without it, give the module a Refresh", topics.TimeColumn)
	}
	for row, err := range table.Rows() {
		if err == nil && clock >= 0 {
			last, err = timeOf(row, clock, last)
		} else if err == nil {
			last, count = m.Refresh.TimeOf(count), count+1
		}
		for i := 0; i < len(m.Topics) && err == nil; i++ {
			if !slices.ContainsFunc(slices.Concat(columns[i]...), func(column int) bool { return row.Text(column) != "" }) {
				continue
			}
			message := scene.Message{At: last, Topic: i}
			for j := 0; j < len(columns[i]) && err == nil; j++ {
				message.Data, err = readField(message.Data, m.Topics[i].Layout[j], row, columns[i][j])
			}
			if err == nil && !take(message) {
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func timeOf(row source.Row, column int, last time.Duration) (time.Duration, error) {
	seconds, err := row.Number(column)
	at := time.Duration(math.Round(seconds * 1e9))
	if err == nil && (seconds > 9e9 || at < last) {
		err = row.Errorf(column, "got %g, want seconds from %g up; time begins at 0, and never goes back", seconds, last.Seconds())
	}
	return at, err
}

// findColumns returns them by topic, field and element. One is called TOPIC.FIELD, or just FIELD.
func findColumns(m *manifest.Module, table *source.Table) (all [][][]int, _ error) {
	for _, t := range m.Topics {
		var fields [][]int
		for _, f := range t.Layout {
			var columns []int
			for i, name := range topics.ColumnNames(t.Name+".", f) {
				if columns = append(columns, table.Column(name, topics.ColumnNames("", f)[i])); columns[i] < 0 {
					return nil, table.Pos.Errorf("the header lacks the column %s", source.Quote(name))
				}
			}
			fields = append(fields, columns)
		}
		all = append(all, fields)
	}
	return all, nil
}
