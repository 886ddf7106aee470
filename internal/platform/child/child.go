// Package child runs other programs so that none outlives this one, however it ends.
package child

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"syscall"
)

// A Process is a running program, together with all the processes that it starts.
type Process struct {
	*exec.Cmd
	// Ended is closed when the program has ended. After that, Err holds the result of Wait.
	Ended chan struct{}
	Err   error

	// killTarget is the argument for kill(2): the process id, negated to name its whole group.
	killTarget int
	// guardSlot is the place of killTarget in the table of the guard, on Unix.
	guardSlot int
}

// Start runs a command in a process group of its own. A foreground command shares our group
// instead, and so may use the terminal.
func Start(cmd *exec.Cmd, isInForeground bool) (*Process, error) {
	p := &Process{Cmd: cmd, Ended: make(chan struct{})}
	if err := p.start(isInForeground); errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("found no program %s; install it, or put it on the PATH", cmd.Args[0])
	} else if errors.Is(err, syscall.ENOEXEC) {
		return nil, fmt.Errorf("%s is no program for this machine; a script needs a first line such as #!/bin/sh", cmd.Args[0])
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

// Kill ends the process at once, and waits until it has ended.
func (p *Process) Kill() {
	select {
	case <-p.Ended:
	default:
		p.kill()
		<-p.Ended
	}
}

// Lines is a writer for a process's output that passes each line to Take. It truncates a very long line.
type Lines struct {
	Take    func(string)
	pending []byte
}

func (l *Lines) Write(b []byte) (int, error) {
	const maxLineBytes = 16 << 20
	for line := range bytes.Lines(b) {
		if len(l.pending) < maxLineBytes {
			l.pending = append(l.pending, line...)
		}
		if line[len(line)-1] == '\n' {
			l.Flush()
		}
	}
	return len(b), nil
}

// Flush passes on a last line that has no line end.
func (l *Lines) Flush() {
	if len(l.pending) > 0 {
		l.Take(string(bytes.TrimRight(l.pending, "\r\n")))
		l.pending = l.pending[:0]
	}
}
