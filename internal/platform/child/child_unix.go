//go:build unix

package child

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
)

// A process that gets SIGKILL cannot clean up after itself. So a small shell, the guard, keeps a table
// of the running children. Each line on its pipe is a slot of that table and the slot's new target, if any.
// The pipe closes when this process ends, however it ends, and the guard then kills all in the table.
const guardScript = `trap '' HUP INT TERM
count=0
while read -r slot target; do
	eval "slot$slot=$target"
	[ "$slot" -lt "$count" ] || count=$((slot + 1))
done
while [ "$count" -gt 0 ]; do
	count=$((count - 1))
	eval "target=\$slot$count"
	[ -z "$target" ] || kill -s KILL -- "$target"
done`

var guard struct {
	sync.Mutex
	input io.Writer
	// slotCount is the size of the guard's table, and freeSlots lists its empty slots.
	slotCount int
	freeSlots []int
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
	return nil
}

// takeSlot returns an empty slot of the guard's table. The caller holds the guard's lock.
func takeSlot() int {
	last := len(guard.freeSlots) - 1
	if last < 0 {
		guard.slotCount++
		return guard.slotCount - 1
	}
	slot := guard.freeSlots[last]
	guard.freeSlots = guard.freeSlots[:last]
	return slot
}

// tellGuard sends the guard one line, which is short enough to arrive whole. The caller holds the guard's lock.
func tellGuard(words ...any) {
	// If the guard has died, children still end with any orderly exit.
	_, _ = fmt.Fprintln(guard.input, words...)
}

// start starts the process, and puts it in the guard's table.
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
	p.guardSlot = takeSlot()
	tellGuard(p.guardSlot, p.killTarget)
	return nil
}

// kill ignores its error, since the process may have ended already.
func (p *Process) kill() { _ = syscall.Kill(p.killTarget, syscall.SIGKILL) }

// release kills what an ended process has left in its group, and takes it out of the guard's table.
func (p *Process) release() {
	if p.killTarget < 0 {
		p.kill()
	}
	guard.Lock()
	defer guard.Unlock()
	guard.freeSlots = append(guard.freeSlots, p.guardSlot)
	tellGuard(p.guardSlot)
}

// Peak returns the peak resident memory of an ended process, in bytes.
func Peak(state *os.ProcessState) int64 {
	peak := state.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024 // Only macOS counts in bytes.
	}
	return int64(peak) //nolint:unconvert // It has 32 bits on some systems.
}
