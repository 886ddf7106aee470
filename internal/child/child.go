// Package child runs other programs so that none outlives this one, however it ends.
package child

import (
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
