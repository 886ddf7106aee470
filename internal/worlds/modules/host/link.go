// Package host runs modules' code, in processes of their own or in this one, and is the watchdog over it.
package host

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// An end is one way of a connection.
type end interface {
	io.ReadWriteCloser
	SetDeadline(time.Time) error
}

// A life is one run of a module's code.
type life struct {
	to, from end
	// ended is closed once it is over, and outcome then says how, or is nil for well.
	ended   <-chan struct{}
	outcome func() error
	kill    func()
}

// Link implements bus.Link.
type Link struct {
	module *manifest.Module
	log    *Log
	begin  func() (*life, error)
	// IsPatient turns the watchdog off, so that the module may stop at breakpoints.
	IsPatient bool

	*life
	in      *bufio.Reader
	out     *bufio.Writer
	at      time.Duration
	unsent  error
	entries []wire.Entry
	hungUp  time.Time
}

// Start implements bus.Link.
func (l *Link) Start() (err error) {
	if l.life, err = l.begin(); err == nil {
		l.in, l.out = bufio.NewReaderSize(watched{l.from, l}, 1<<14), bufio.NewWriterSize(watched{l.to, l}, 1<<14)
	}
	return err
}

func (l *Link) allowance() time.Duration {
	if l.at == scene.BeforeStart {
		return l.module.Startup
	}
	return l.module.Timeout
}

func (l *Link) arm(e end) {
	if !l.IsPatient {
		_ = e.SetDeadline(time.Now().Add(l.allowance())) // one that is closed fails at its next use
	}
}

// A watched end gets a last chance when its time is up, since it may be this process that was stopped.
type watched struct {
	end
	link *Link
}

const lastChance = 20 * time.Millisecond

func (w watched) Read(p []byte) (int, error) {
	n, err := w.end.Read(p)
	if errors.Is(err, os.ErrDeadlineExceeded) && w.SetDeadline(time.Now().Add(lastChance)) == nil {
		if n, err = w.end.Read(p); err == nil {
			w.link.arm(w.end)
		}
	}
	return n, err
}

// Send implements bus.Link.
func (l *Link) Send(at time.Duration, entries []wire.Entry) {
	l.at = at
	l.arm(l.to)
	l.unsent = wire.Write(l.out, at, entries)
}

// Receive implements bus.Link.
func (l *Link) Receive() (_ []wire.Entry, err error) {
	if err = l.unsent; err == nil {
		var at time.Duration
		l.arm(l.from)
		if at, l.entries, err = wire.Read(l.in, l.entries[:0]); err == nil && at != l.at {
			err = wire.ErrGarbled
		}
	}
	_, isPlain := errors.AsType[*os.PathError](err)
	switch {
	case err == nil:
		return l.entries, nil
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, fmt.Errorf("has not answered within %v", l.allowance())
	case isPlain, errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.ErrClosedPipe):
		return nil, l.explainSilence()
	}
	return nil, err
}

func (l *Link) explainSilence() error {
	select {
	case <-l.ended:
		if err := l.outcome(); err != nil {
			return err
		}
		return errors.New("has exited without calling finish")
	case <-time.After(time.Second):
		return errors.New("has closed its connection")
	}
}

// Abort implements bus.Link.
func (l *Link) Abort(fault error) error {
	if l.life != nil {
		_, _ = l.to.Close(), l.from.Close() // they may be closed
		l.kill()
		l.life = nil
	}
	if last := l.log.tail(); last != "" {
		fault = fmt.Errorf("%w; its last output%s:\n  %s", fault, l.log.place(), strings.ReplaceAll(last, "\n", "\n  "))
	} else {
		fault = fmt.Errorf("%w; it has printed nothing", fault)
	}
	l.log.logs.Notef("%v", fault)
	return fault
}

// Hangup implements bus.Link.
func (l *Link) Hangup() {
	if l.life != nil {
		from := l.from
		_, _, l.hungUp, l.from = l.to.Close(), from.SetDeadline(time.Time{}), time.Now(), l.to
		go func() { // it may be in the middle of an answer
			_, _ = io.Copy(io.Discard, from)
			_ = from.Close()
		}()
	}
}

// Wait implements bus.Link.
func (l *Link) Wait() error {
	if l.life == nil {
		return nil
	}
	overdue := time.After(max(time.Until(l.hungUp.Add(l.allowance())), lastChance))
	if l.IsPatient {
		overdue = nil
	}
	select {
	case <-l.ended:
		l.log.logs.Notef("module %s has ended", l.module.Identifier)
		return l.outcome()
	case <-overdue:
		return fmt.Errorf("has not exited within %v", l.allowance())
	}
}
