package host

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/platform/child"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// outputWait is how long a module's own children may keep its output open after it has exited.
const outputWait = 100 * time.Millisecond

// The child gets its two pipes and its shared memory as these files.
const (
	inPath     = "/dev/fd/3"
	outPath    = "/dev/fd/4"
	sharedPath = "/dev/fd/5"
)

// Process says how to run a module as a child process.
type Process struct {
	Command []string
	// Input, if set, is the process's standard input.
	Input io.Reader
	// Echo, if set, gets a copy of what goes to the log.
	Echo io.Writer
	// HasTerminal gives the process Myriad's own terminal, as a debugger needs. Its log then stays empty.
	HasTerminal bool
	// OnStart, if set, is told the process id.
	OnStart func(pid int)
}

// Link returns the link to a module that runs as this process.
func (p *Process) Link(m *manifest.Module, logs *Logs) *Link {
	return &Link{module: m, logs: logs, execute: func() (*execution, error) { return p.execute(m, logs) }}
}

// execute starts the process, with one pipe in each direction.
func (p *Process) execute(m *manifest.Module, logs *Logs) (*execution, error) {
	if runtime.GOOS == "windows" {
		return nil, errors.New("modules in processes of their own need Linux, macOS or WSL")
	}
	toModule, childIn, err := newPipe(towardsModule, m.HasLongMessages())
	if err != nil {
		return nil, err
	}
	defer childIn.Close()
	fromModule, childOut, err := newPipe(towardsBus, m.HasLongMessages())
	if err != nil {
		return nil, errors.Join(err, toModule.Close())
	}
	defer childOut.Close()

	running := &execution{toModule: toModule, fromModule: fromModule}
	files := []*os.File{childIn, childOut}
	// Without shared memory, steps are only slower.
	if sharedFile, err := newSharedFile(); err == nil {
		defer sharedFile.Close()
		running.shared = wire.Map(sharedFile)
		if running.shared != nil {
			running.shared.Offer(inPath)
			files = append(files, sharedFile)
		}
	}

	process, err := p.start(m, files, logs.fileOf(m))
	if err != nil {
		running.unmap()
		return nil, errors.Join(err, toModule.Close(), fromModule.Close())
	}
	logs.notef("module %s is process %d", m.Identifier, process.Process.Pid)
	if p.OnStart != nil {
		p.OnStart(process.Process.Pid)
	}
	running.exited = process.Ended
	running.exitError = func() error { return describeExit(process.ProcessState) }
	running.kill = process.Kill
	running.cpuTime = func() time.Duration {
		return process.ProcessState.UserTime() + process.ProcessState.SystemTime()
	}
	return running, nil
}

// start starts the process. The frames have descriptors of their own, so that printing cannot corrupt them.
func (p *Process) start(m *manifest.Module, files []*os.File, log *os.File) (*child.Process, error) {
	if err := os.MkdirAll(m.WorkingFolder, 0o777); err != nil {
		return nil, err
	}
	cmd := exec.Command(p.Command[0], p.Command[1:]...)
	cmd.Dir = m.WorkingFolder
	cmd.WaitDelay = outputWait
	cmd.ExtraFiles = files
	// A crash must not lose the last lines of the log, and the order of a set must repeat.
	defaults := []string{"PYTHONUNBUFFERED=1", "PYTHONHASHSEED=0"}
	streams := []string{
		wire.InVariable + "=" + inPath, wire.OutVariable + "=" + outPath, wire.MailboxesVariable + "=" + sharedPath,
	}
	// Of two values for one variable, the later counts.
	cmd.Env = slices.Concat(os.Environ(), defaults, m.Env, streams)

	switch {
	case p.HasTerminal:
		cmd.Stdin = os.Stdin
		cmd.Stdout = os.Stderr
	case p.Echo != nil:
		cmd.Stdout = io.MultiWriter(log, p.Echo)
	default:
		cmd.Stdout = log
	}
	cmd.Stderr = cmd.Stdout

	if p.Input != nil && !p.HasTerminal {
		stdin, err := cmd.StdinPipe()
		if err != nil {
			return nil, err
		}
		go func() {
			// The copy ends when either side closes, which is no fault.
			_, _ = io.Copy(stdin, p.Input)
			_ = stdin.Close()
		}()
	}
	return child.Start(cmd, p.HasTerminal)
}

// A direction says which way a pipe's data flows.
type direction int

const (
	towardsModule direction = iota
	towardsBus
)

// newPipe returns Myriad's end and the child's end of a new pipe.
func newPipe(flow direction, hasLongMessages bool) (stream, *os.File, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, nil, err
	}
	ownEnd, childEnd := readEnd, writeEnd
	if flow == towardsModule {
		ownEnd, childEnd = writeEnd, readEnd
	}
	own, err := newStream(ownEnd, hasLongMessages)
	if err != nil {
		return nil, nil, errors.Join(err, childEnd.Close())
	}
	return own, childEnd, nil
}

// describeExit returns nil for a process that has succeeded, and otherwise words to follow the module's name.
func describeExit(state *os.ProcessState) error {
	switch {
	case state.Success():
		return nil
	case state.Exited():
		return fmt.Errorf("has exited with code %d", state.ExitCode())
	default:
		return fmt.Errorf("has died of a %v", state)
	}
}
