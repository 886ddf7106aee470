// Package builtin is the modules that need no code: the Logger, the Plotter and the Mock.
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
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

// flushEvery is the most real time that a run which is killed takes with it.
const flushEvery = 500 * time.Millisecond

// A format writes a log's file.
type format interface {
	// add takes the messages of one instant, those of each topic together.
	add(at time.Duration, messages []scene.Message)
	flush() error
	finish() error
}

// Logger is a bus.Sink. Its file gets every message, and the terminal the latest at each Refresh.
type Logger struct {
	module  *manifest.Module
	topics  map[int]*manifest.Topic
	screen  *bufio.Writer
	due     time.Duration
	unshown map[int]scene.Message

	file    *os.File
	format  format
	flushed time.Time
}

// NewLogger returns one whose file, if it has one, is begun anew at the first message.
func NewLogger(m *manifest.Module, terminal io.Writer) *Logger {
	l := &Logger{module: m, topics: map[int]*manifest.Topic{}, unshown: map[int]scene.Message{}}
	for _, s := range m.Subscriptions {
		l.topics[s.Topic.Index] = s.Topic
	}
	if m.ToTerminal {
		l.screen = bufio.NewWriter(terminal)
	}
	return l
}

func (l *Logger) open() (err error) {
	path := l.module.File
	if err = os.MkdirAll(filepath.Dir(path), 0o777); err == nil {
		l.file, err = os.Create(path)
	}
	if err != nil {
		return l.module.Pos.Errorf("cannot write its Output: %v", err)
	}
	if strings.EqualFold(filepath.Ext(path), ".mcap") {
		l.format, err = newMCAP(l.file, l.module)
	} else {
		l.format = newCSV(l.file, l.module)
	}
	return err
}

// Take implements bus.Sink.
func (l *Logger) Take(at time.Duration, messages []scene.Message) error {
	if l.module.File != "" {
		if l.format == nil {
			if err := l.open(); err != nil {
				return err
			}
		}
		l.format.add(at, messages)
	}
	for i := 0; i < len(messages) && l.screen != nil; i++ {
		if m := messages[i]; l.module.Refresh.IsSet() {
			l.unshown[m.Topic] = m
		} else {
			l.show(m)
		}
	}
	if at >= l.due && l.module.Refresh.IsSet() {
		l.due = l.module.Refresh.After(at)
		l.showLatest()
	}
	return nil
}

func (l *Logger) showLatest() {
	for _, s := range l.module.Subscriptions {
		if m, has := l.unshown[s.Topic.Index]; has {
			l.show(m)
		}
	}
	clear(l.unshown)
}

func split(t *manifest.Topic, m *scene.Message) []message.Value {
	values, _ := t.Split(m.Data, nil) // the bus has checked it
	return values
}

func (l *Logger) show(m scene.Message) {
	t := l.topics[m.Topic]
	fmt.Fprintf(l.screen, "%11.6f  %s ", m.At.Seconds(), source.Printable(t.Name))
	for _, v := range split(t, &m) {
		fmt.Fprintf(l.screen, " %s=%s", source.Printable(v.Name), v.Brief())
	}
	fmt.Fprintln(l.screen)
}

func (l *Logger) failure(err error) error {
	if err != nil {
		return fmt.Errorf("module %s cannot write its log: %w", source.Quote(l.module.Name), err)
	}
	return nil
}

// Flush implements bus.Sink.
func (l *Logger) Flush() (err error) {
	if l.format != nil && time.Since(l.flushed) >= flushEvery {
		l.flushed, err = time.Now(), l.format.flush()
	}
	if l.screen != nil {
		err = errors.Join(err, l.screen.Flush())
	}
	return l.failure(err)
}

// Close implements bus.Sink.
func (l *Logger) Close() (err error) {
	if l.showLatest(); l.screen != nil {
		err = l.screen.Flush()
	}
	if l.format != nil {
		err = errors.Join(err, l.format.finish(), l.file.Close())
	}
	return l.failure(err)
}
