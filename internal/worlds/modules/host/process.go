package host

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// Process says how to run a module as one.
type Process struct {
	Command []string
	// Input and Echo, if set, are its standard input, and a second place for its output.
	Input io.Reader
	Echo  io.Writer
	// HasTerminal gives it ours, as a debugger needs. Then it has no log.
	HasTerminal bool
	// Started, if set, is told its id.
	Started func(pid int)
}

// Link returns the way to a module that runs as the process.
func (p Process) Link(m *manifest.Module, log *Log) *Link {
	return &Link{module: m, log: log, begin: func() (*life, error) { return p.begin(m, log) }}
}

func (p *Process) begin(m *manifest.Module, log *Log) (*life, error) {
	if runtime.GOOS == "windows" {
		return nil, errors.New("modules in processes of their own need Linux, macOS or WSL")
	}
	to, theirIn, err := connect(m, true)
	if err != nil {
		return nil, err
	}
	defer theirIn.Close()
	from, theirOut, err := connect(m, false)
	if err != nil {
		return nil, errors.Join(err, to.Close())
	}
	defer theirOut.Close()
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	cmd.Dir, cmd.ExtraFiles, cmd.WaitDelay = m.Folder(), []*os.File{theirIn, theirOut}, 100*time.Millisecond
	cmd.Env = append(os.Environ(), wire.InVariable+"=/dev/fd/3", wire.OutVariable+"=/dev/fd/4", "PYTHONUNBUFFERED=1", "PYTHONHASHSEED=0")
	if cmd.Stdout = log.output(); p.HasTerminal {
		cmd.Stdin, cmd.Stdout = os.Stdin, os.Stderr
	} else if p.Echo != nil {
		cmd.Stdout = io.MultiWriter(cmd.Stdout, p.Echo)
	}
	if cmd.Stderr = cmd.Stdout; p.Input != nil && !p.HasTerminal {
		var keys io.WriteCloser
		if keys, err = cmd.StdinPipe(); err == nil {
			go func() {
				_, _ = io.Copy(keys, p.Input) // either end may close
				_ = keys.Close()
			}()
		}
	}
	var running *child.Process
	if err == nil {
		running, err = child.Start(cmd, p.HasTerminal)
	}
	if err != nil {
		return nil, errors.Join(err, to.Close(), from.Close())
	}
	if log.logs.Notef("module %s is process %d", m.Identifier, running.Process.Pid); p.Started != nil {
		p.Started(running.Process.Pid)
	}
	return &life{to, from, running.Ended, func() error { return describe(running.ProcessState) }, running.Kill}, nil
}

func connect(m *manifest.Module, isTowards bool) (ours end, theirs *os.File, err error) {
	own, theirs, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	} else if isTowards {
		own, theirs = theirs, own
	}
	if ours, err = quicken(own, m.HasLongMessages()); err != nil {
		return nil, nil, errors.Join(err, theirs.Close())
	}
	return ours, theirs, nil
}

func describe(state *os.ProcessState) error {
	if state.Success() {
		return nil
	} else if state.Exited() {
		return fmt.Errorf("has exited with code %d", state.ExitCode())
	}
	return fmt.Errorf("has died of a %v", state)
}

// InProcess returns the way to a module that runs on a goroutine. One that hangs is named, but cannot be stopped.
func InProcess(p *wire.Program, m *manifest.Module, log *Log) *Link {
	return &Link{module: m, log: log, begin: func() (*life, error) {
		to, theirIn := net.Pipe()
		from, theirOut := net.Pipe()
		ended, failure := make(chan struct{}), error(nil)
		go func() {
			if err := p.Serve(theirIn, theirOut, log.output()); err != nil {
				fmt.Fprintln(log.output(), err)
				failure = errors.New("has failed")
			}
			close(ended)
			_, _ = theirIn.Close(), theirOut.Close() // they cannot fail
		}()
		log.logs.Notef("module %s runs in Myriad's own process", m.Identifier)
		return &life{to, from, ended, func() error { return failure }, func() {}}, nil
	}}
}
