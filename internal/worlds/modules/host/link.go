// Package host runs modules' code, in processes of their own or on goroutines, and is the watchdog over it.
//
// The watchdog is a deadline on each frame that is sent or awaited. It needs no help from the
// module, so it catches an endless loop or a deadlock as well as a crash.
package host

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

const (
	// bufferSize is that of a link's reader and writer, in bytes.
	bufferSize = 1 << 14
	// gracePeriod is the extra time that a module gets once its deadline has passed.
	gracePeriod = 20 * time.Millisecond
	// exitWait is how long a module that has closed its connection is given to exit, so that its status is known.
	exitWait = time.Second
)

// A stream is one direction of a connection.
type stream interface {
	io.ReadWriteCloser
	SetDeadline(time.Time) error
}

// An execution is one run of a module's code, from its start to its exit. A restart begins a new one.
type execution struct {
	toModule, fromModule stream
	// shared is nil unless the module has been offered mailboxes.
	shared *wire.Shared
	// exited is closed when the code has ended. Then exitError returns nil if it ended well.
	exited    <-chan struct{}
	exitError func() error
	kill      func()
	// cpuTime is nil for code in this process. It too may be called once the code has ended.
	cpuTime func() time.Duration
}

func (e *execution) unmap() {
	if e.shared != nil {
		e.shared.Unmap()
		e.shared = nil
	}
}

// Link implements bus.Link.
type Link struct {
	// NoTimeout turns the watchdog off, so that the module may stop at breakpoints.
	NoTimeout bool

	module  *manifest.Module
	logs    *Logs
	execute func() (*execution, error)

	// running is nil before Start and after Abort.
	running *execution
	reader  *bufio.Reader
	writer  *bufio.Writer
	// stepTime is the simulated time of the last frame that was sent. The answer must repeat it.
	stepTime time.Duration
	sendErr  error
	// mailbox, unless it is nil, has been opened for the answer.
	mailbox *wire.Mailbox
	polling pollingPolicy
	// entries is reused for each answer.
	entries    []wire.Entry
	hangupTime time.Time
	// cpuTime is that of the processes that have ended.
	cpuTime time.Duration
}

// Start implements bus.Link.
func (l *Link) Start() (err error) {
	l.running, err = l.execute()
	if err != nil {
		return err
	}
	l.reader = bufio.NewReaderSize(gracefulReader{stream: l.running.fromModule, link: l}, bufferSize)
	l.writer = bufio.NewWriterSize(l.running.toModule, bufferSize)
	return nil
}

// timeout returns the real time that the module has for the current frame.
func (l *Link) timeout() time.Duration {
	if l.stepTime == scene.BeforeStart {
		return l.module.Startup
	}
	return l.module.Timeout
}

func (l *Link) resetDeadline(s stream) {
	if !l.NoTimeout {
		// This fails only for a closed stream, which then fails at its next use.
		_ = s.SetDeadline(time.Now().Add(l.timeout()))
	}
}

// A gracefulReader tries once more after a deadline. Myriad itself may have been suspended past the
// deadline, with the module's answer already waiting.
type gracefulReader struct {
	stream stream
	link   *Link
}

// Read implements io.Reader.
func (r gracefulReader) Read(data []byte) (int, error) {
	n, err := r.stream.Read(data)
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return n, err
	}
	if r.stream.SetDeadline(time.Now().Add(gracePeriod)) != nil {
		return n, err
	}
	n, err = r.stream.Read(data)
	if err == nil {
		r.link.resetDeadline(r.stream)
	}
	return n, err
}

// Send implements bus.Link.
func (l *Link) Send(at time.Duration, entries []wire.Entry) {
	l.stepTime = at
	l.sendErr = nil
	l.mailbox = nil
	if shared := l.running.shared; shared != nil && shared.HasJoined.Load() != 0 {
		l.polling.beginStep(time.Since(processStart))
		// A needless write would take the cache line from the module.
		if polls := l.polling.polls(); polls != shared.Polls.Load() {
			shared.Polls.Store(polls)
		}
		l.mailbox = &shared.ToBus
		l.mailbox.Open()
		if shared.ToModule.Put(at, entries) {
			return
		}
	}
	l.resetDeadline(l.running.toModule)
	l.sendErr = wire.Write(l.writer, at, entries)
}

// Receive implements bus.Link. Its errors are phrased to follow the module's name.
func (l *Link) Receive() ([]wire.Entry, error) {
	if l.sendErr != nil {
		return nil, l.explain(l.sendErr)
	}
	at, entries, err := l.readAnswer()
	if err != nil {
		return nil, l.explain(err)
	}
	if at != l.stepTime {
		return nil, wire.ErrGarbled
	}
	l.entries = entries
	return entries, nil
}

func (l *Link) readAnswer() (time.Duration, []wire.Entry, error) {
	if l.mailbox != nil {
		l.mailbox.Poll(l.polling.polls())
		if l.mailbox.Close() {
			return l.mailbox.Read(l.entries[:0])
		}
	}
	l.resetDeadline(l.running.fromModule)
	return wire.Read(l.reader, l.entries[:0])
}

// explain turns an error of the connection into what has happened to the module.
func (l *Link) explain(err error) error {
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return fmt.Errorf("has not answered within %v", l.timeout())
	}
	_, isBrokenPipe := errors.AsType[*os.PathError](err)
	isAtEnd := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.ErrClosedPipe)
	if !isBrokenPipe && !isAtEnd {
		return err
	}

	select {
	case <-l.running.exited:
		return cmp.Or(l.running.exitError(), errors.New("has exited without calling finish"))
	case <-time.After(exitWait):
		return errors.New("has closed its connection")
	}
}

// Abort implements bus.Link.
func (l *Link) Abort(fault error) error {
	if l.running != nil {
		// The streams may be closed already.
		_ = l.running.toModule.Close()
		_ = l.running.fromModule.Close()
		l.running.kill()
		l.countCPUTime()
		l.running.unmap()
		l.running = nil
	}
	fault = fmt.Errorf("%w; %s", fault, l.logs.describeLastOutput(l.module))
	l.logs.notef("%v", fault)
	return fault
}

// Hangup implements bus.Link. The end of its input tells a module to exit.
func (l *Link) Hangup() {
	if l.running == nil {
		return
	}
	l.hangupTime = time.Now()
	l.running.unmap()
	_ = l.running.toModule.Close()

	// The module may be in the middle of an answer, so its output is drained until it exits.
	// The goroutine owns that stream from here on, and Abort gets the closed one in its place.
	answers := l.running.fromModule
	l.running.fromModule = l.running.toModule
	_ = answers.SetDeadline(time.Time{})
	go func() {
		_, _ = io.Copy(io.Discard, answers)
		_ = answers.Close()
	}()
}

// Wait implements bus.Link.
func (l *Link) Wait() error {
	if l.running == nil {
		return nil
	}
	var overdue <-chan time.Time
	if !l.NoTimeout {
		deadline := l.hangupTime.Add(l.timeout())
		overdue = time.After(max(time.Until(deadline), gracePeriod))
	}
	select {
	case <-l.running.exited:
		l.countCPUTime()
		l.logs.notef("module %s has ended", l.module.Identifier)
		return l.running.exitError()
	case <-overdue:
		return fmt.Errorf("has not exited within %v", l.timeout())
	}
}

// countCPUTime adds the time of an execution that has ended, once.
func (l *Link) countCPUTime() {
	if l.running.cpuTime != nil {
		l.cpuTime += l.running.cpuTime()
		l.running.cpuTime = nil
	}
}

// CPUTime returns the time of the module's processes that have ended, with their children.
func (l *Link) CPUTime() time.Duration { return l.cpuTime }
