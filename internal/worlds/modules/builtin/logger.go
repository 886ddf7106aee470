// Package builtin holds the modules that need no code: the Logger, the Plotter and the Mock.
// The first two are a bus.Sink each, and a Mock is a bus.Player.
package builtin

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/topics"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// flushInterval is the most real time whose messages are lost if Myriad is killed.
const flushInterval = 500 * time.Millisecond

// A logFormat writes messages to a log file.
type logFormat interface {
	// add takes the messages of one instant, grouped by topic.
	add(at time.Duration, messages []scene.Message)
	flush() error
	finish() error
}

// Logger is a bus.Sink that writes every message to its file. The terminal gets every message too
// or, if the module has a Refresh, only each topic's latest at that rate.
type Logger struct {
	module *manifest.Module
	topics TopicMap

	// terminal is nil if the Logger does not print.
	terminal *bufio.Writer
	// nextPrint is the next Refresh, and unprinted holds each topic's latest message until then.
	nextPrint time.Duration
	unprinted map[int]scene.Message

	// file and format are nil until the first message, so that a run with none leaves an older log alone.
	file      *os.File
	format    logFormat
	lastFlush time.Time
}

// NewLogger returns the Logger that a manifest describes.
func NewLogger(m *manifest.Module, terminal io.Writer) *Logger {
	l := &Logger{module: m, topics: subscribedTopics(m), unprinted: map[int]scene.Message{}}
	if m.ToTerminal {
		l.terminal = bufio.NewWriter(terminal)
	}
	return l
}

// subscribedTopics returns a module's inputs by their indexes on the bus.
func subscribedTopics(m *manifest.Module) TopicMap {
	subscribed := TopicMap{}
	for _, s := range m.Subscriptions {
		subscribed[s.Topic.Index] = s.Topic
	}
	return subscribed
}

// Take implements bus.Sink.
func (l *Logger) Take(at time.Duration, messages []scene.Message) error {
	if l.module.OutputFile != "" && l.format == nil {
		if err := l.createFile(); err != nil {
			return err
		}
	}
	if l.format != nil {
		l.format.add(at, messages)
	}
	if l.terminal != nil {
		l.printOrHold(at, messages)
	}
	return nil
}

// createFile starts the log file anew, in the format that its name asks for.
func (l *Logger) createFile() error {
	path := l.module.OutputFile
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		l.file, err = os.Create(path)
	}
	if err != nil {
		return l.module.Pos.Errorf("cannot write its Output: %v", err)
	}

	if strings.EqualFold(filepath.Ext(path), ".mcap") {
		l.format, err = newMCAPLog(l.file, l.module)
		return err
	}
	l.format = newCSVLog(l.file, l.module)
	return nil
}

// printOrHold prints messages at once or, with a Refresh, keeps the latest until that is due.
func (l *Logger) printOrHold(at time.Duration, messages []scene.Message) {
	if !l.module.Refresh.IsSet() {
		for _, m := range messages {
			l.print(m)
		}
		return
	}
	for _, m := range messages {
		l.unprinted[m.Topic] = m
	}
	if at >= l.nextPrint {
		l.nextPrint = l.module.Refresh.After(at)
		l.printLatest()
	}
}

func (l *Logger) printLatest() {
	for _, s := range l.module.Subscriptions {
		if m, exists := l.unprinted[s.Topic.Index]; exists {
			l.print(m)
		}
	}
	clear(l.unprinted)
}

func (l *Logger) print(m scene.Message) {
	topic := l.topics[m.Topic]
	fmt.Fprintf(l.terminal, "%11.6f  %s ", m.At.Seconds(), source.Printable(topic.Name))
	for _, value := range fieldsOf(topic, m) {
		fmt.Fprintf(l.terminal, " %s=%s", source.Printable(value.Name), value.Brief())
	}
	fmt.Fprintln(l.terminal)
}

// fieldsOf splits a message that the bus has already checked.
func fieldsOf(topic *manifest.Topic, m scene.Message) []message.Value {
	values, _ := topic.Split(m.Data, nil)
	return values
}

// Flush implements bus.Sink.
func (l *Logger) Flush() (err error) {
	if l.format != nil && time.Since(l.lastFlush) >= flushInterval {
		l.lastFlush = time.Now()
		err = l.format.flush()
	}
	if l.terminal != nil {
		err = errors.Join(err, l.terminal.Flush())
	}
	return l.describe(err)
}

// Close implements bus.Sink.
func (l *Logger) Close() (err error) {
	if l.format != nil {
		err = errors.Join(l.format.finish(), l.file.Close())
	}
	if l.terminal != nil {
		l.printLatest()
		err = errors.Join(err, l.terminal.Flush())
	}
	return l.describe(err)
}

// describe adds the module's name to a write error.
func (l *Logger) describe(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("module %s cannot write its log: %w", source.Quote(l.module.Name), err)
}

// csvLog is the logFormat of CSV files.
type csvLog struct{ table *topics.Table }

func newCSVLog(file io.Writer, m *manifest.Module) csvLog {
	var columns []topics.Column
	for _, s := range m.Subscriptions {
		columns = append(columns, topics.Column{Topic: s.Topic.Index, Name: s.Topic.Name, Layout: s.Topic.Layout})
	}
	return csvLog{table: topics.NewTable(file, columns)}
}

func (l csvLog) add(at time.Duration, messages []scene.Message) { l.table.Add(at, messages) }
func (l csvLog) flush() error                                   { return l.table.Flush() }
func (l csvLog) finish() error                                  { return l.table.Flush() }
