//go:build unix

package child

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// A process that gets SIGKILL cannot clean up after itself. So a small shell, the guard, reads the
// list of running children from a pipe, one whole list to a line. The pipe closes when this process
// ends, however it ends, and the guard then kills all on the last list.
const guardScript = `trap '' HUP INT TERM
while read -r line; do targets=$line; done
[ -z "$targets" ] || kill -s KILL -- $targets`

var guard struct {
	sync.Mutex
	input   io.Writer
	targets map[int]bool
}

// startGuard starts the guard in a session of its own, out of reach of the terminal's signals.
// The caller holds the guard's lock.
func startGuard() error {
	shell := exec.Command("/bin/sh", "-c", guardScript)
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	input, err := shell.StdinPipe()
	if err != nil {
		return err
	}
	if err := shell.Start(); err != nil {
		return err
	}
	guard.input = input
	guard.targets = map[int]bool{}
	return nil
}

// updateGuard sends the guard its current list. The caller holds the guard's lock.
func updateGuard() {
	var targets []string
	for target := range guard.targets {
		targets = append(targets, strconv.Itoa(target))
	}
	// If the guard has died, children still end with any orderly exit.
	_, _ = fmt.Fprintln(guard.input, strings.Join(targets, " "))
}

// start starts the process, and puts it on the guard's list.
func (p *Process) start(isInForeground bool) error {
	guard.Lock()
	defer guard.Unlock()
	if guard.input == nil {
		if err := startGuard(); err != nil {
			return fmt.Errorf("cannot start the guard of child processes: %w", err)
		}
	}

	p.SysProcAttr = &syscall.SysProcAttr{Setpgid: !isInForeground}
	if err := p.Start(); err != nil {
		return err
	}
	p.killTarget = p.Process.Pid
	if !isInForeground {
		p.killTarget = -p.Process.Pid
	}
	guard.targets[p.killTarget] = true
	updateGuard()
	return nil
}

// kill ignores its error, since the process may have ended already.
func (p *Process) kill() { _ = syscall.Kill(p.killTarget, syscall.SIGKILL) }

// release kills what an ended process has left in its group, and takes it off the guard's list.
func (p *Process) release() {
	if p.killTarget < 0 {
		p.kill()
	}
	guard.Lock()
	defer guard.Unlock()
	delete(guard.targets, p.killTarget)
	updateGuard()
}

// Peak returns the peak resident memory of an ended process, in bytes.
func Peak(state *os.ProcessState) int64 {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024 // Only macOS counts in bytes.
	}
	return int64(peak) //nolint:unconvert // It has 32 bits on some systems.
}
