//go:build unix

package child

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestTheGuardKillsOnlyWhatIsStillInItsTable(t *testing.T) {
	var sleepers [3]*exec.Cmd
	var pids []any
	for i := range sleepers {
		sleepers[i] = exec.Command("sleep", "60")
		if err := sleepers[i].Start(); err != nil {
			t.Fatal(err)
		}
		pids = append(pids, sleepers[i].Process.Pid)
	}
	shell := exec.Command("/bin/sh", "-c", guardScript)
	shell.Stdin = strings.NewReader(fmt.Sprintf("0 %d\n1 %d\n2 %d\n1\n0\n0 %[1]d\n", pids...))
	if out, err := shell.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}

	for i, want := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM, syscall.SIGKILL} {
		_ = sleepers[i].Process.Signal(syscall.SIGTERM)
		if err := sleepers[i].Wait(); !strings.Contains(fmt.Sprint(err), want.String()) {
			t.Errorf("child %d has ended with %v, want %v", i, err, want)
		}
	}
}
