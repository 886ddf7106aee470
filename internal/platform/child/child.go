// Package child runs other programs so that none outlives this one, however it ends.
package child

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
)

// Process is a program that runs, with all that it starts in turn.
type Process struct {
	*exec.Cmd
	// Ended is closed once it has, and then Err says how.
	Ended chan struct{}
	Err   error

	target int
}

// Start runs a command in a process group of its own. One in the foreground shares ours, and so may use the terminal.
func Start(cmd *exec.Cmd, isInForeground bool) (*Process, error) {
	p := &Process{Cmd: cmd, Ended: make(chan struct{})}
	if err := p.start(isInForeground); errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("found no program %s; install it, or put it on the PATH", cmd.Args[0])
	} else if err != nil {
		return nil, err
	}
	go func() {
		p.Err = cmd.Wait()
		p.release()
		close(p.Ended)
	}()
	return p, nil
}

// Kill ends it at once, and waits for that.
func (p *Process) Kill() {
	select {
	case <-p.Ended:
	default:
		p.kill()
		<-p.Ended
	}
}

// Lines is a writer for a process's output, which hands on each line. It cuts a very long one.
type Lines struct {
	Take    func(string)
	pending []byte
}

func (l *Lines) Write(b []byte) (int, error) {
	const longest = 16 << 20
	for line := range bytes.Lines(b) {
		if len(l.pending) < longest {
			l.pending = append(l.pending, line...)
		}
		if line[len(line)-1] == '\n' {
			l.Flush()
		}
	}
	return len(b), nil
}

// Flush hands on a last line that has no end.
func (l *Lines) Flush() {
	if len(l.pending) > 0 {
		l.Take(string(bytes.TrimRight(l.pending, "\r\n")))
		l.pending = l.pending[:0]
	}
}
