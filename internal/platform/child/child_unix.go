//go:build unix

package child

import (
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// A process that is killed can do nothing more. So a shell is told, a line at a time, whom it must kill when its input ends.
const guardScript = `trap '' HUP INT TERM; while read -r line; do targets=$line; done; [ -z "$targets" ] || kill -s KILL -- $targets`

var guard struct {
	sync.Mutex
	input   io.Writer
	targets map[int]bool
}

func tellGuard() error {
	_, err := fmt.Fprintln(guard.input, strings.Trim(fmt.Sprint(slices.Collect(maps.Keys(guard.targets))), "[]"))
	return err
}

func (p *Process) start(isInForeground bool) (err error) {
	guard.Lock()
	defer guard.Unlock()
	if guard.targets == nil {
		shell := exec.Command("/bin/sh", "-c", guardScript)
		shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		if guard.input, err = shell.StdinPipe(); err == nil {
			err = shell.Start()
		}
		if err != nil {
			return fmt.Errorf("cannot start the guard of child processes: %w", err)
		}
		guard.targets = map[int]bool{}
	}
	p.SysProcAttr = &syscall.SysProcAttr{Setpgid: !isInForeground}
	if err := p.Start(); err != nil {
		return err
	}
	if p.target = p.Process.Pid; !isInForeground {
		p.target = -p.target
	}
	guard.targets[p.target] = true
	_ = tellGuard() // without it, children still end with any orderly exit
	return nil
}

func (p *Process) kill() { _ = syscall.Kill(p.target, syscall.SIGKILL) } // it may be gone

// release ends what it has left behind.
func (p *Process) release() {
	if p.target < 0 {
		p.kill()
	}
	guard.Lock()
	defer guard.Unlock()
	delete(guard.targets, p.target)
	_ = tellGuard()
}

// Peak returns the most bytes of memory that a process held.
func Peak(state *os.ProcessState) int64 {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	return int64(peak) //nolint:unconvert // it has 32 bits on some systems
}
