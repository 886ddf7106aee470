package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func init() { sections = append(sections, section{"drone", droneResponse}) }

// cpuTime adds up that of a process's threads.
func cpuTime(pid int) (total time.Duration) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))) {
		var own time.Duration
		must(fmt.Sscan(string(must(os.ReadFile(path))), &own))
		total += own
	}
	return total
}

// droneResponse plays through a pseudo-terminal, and times each key until the pad's light for it is written.
func droneResponse(b *bench) {
	ours := must(os.OpenFile("/dev/ptmx", os.O_RDWR, 0))
	fd := int(ours.Fd())
	check(unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	check(unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: 40, Col: 120}))
	theirs := must(os.OpenFile(fmt.Sprint("/dev/pts/", must(unix.IoctlGetInt(fd, unix.TIOCGPTN))), os.O_RDWR|syscall.O_NOCTTY, 0))
	game := exec.Command(b.myriad, "drone", "-a", "1")
	game.Dir, game.Stdin, game.Stdout, game.SysProcAttr = b.folder, theirs, theirs, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	game.Env = append(os.Environ(), "TERM=xterm-256color", "XDG_CONFIG_HOME="+b.folder)
	check(game.Start())
	press := func(keys, wanted string) time.Duration {
		began, seen, buffer := time.Now(), []byte{}, make([]byte, 1<<16)
		for must(ours.WriteString(keys)); !bytes.Contains(seen, []byte(wanted)); {
			seen = append(seen, buffer[:must(ours.Read(buffer))]...)
		}
		return time.Since(began)
	}
	press("", "Your name")
	press("\ry1", "◆")
	var delays []time.Duration
	for i := range 50 {
		delays = append(delays, press("d", "· d"))
		press("", "·") // the light goes out
		time.Sleep(time.Duration(i) * time.Millisecond)
	}
	press("p", "Paused")
	const rest = 5 * time.Second
	before := cpuTime(game.Process.Pid)
	time.Sleep(rest)
	used := cpuTime(game.Process.Pid) - before
	press("q", "\x1b[?1049l")
	check(game.Wait())
	slices.Sort(delays)
	header("At 120 × 40", "Median ms from a key to its light", "Longest of 50", "% of a core while paused")
	row("a game | %.1f | %.1f | %.1f", 1e3*delays[25].Seconds(), 1e3*delays[49].Seconds(), 100*used.Seconds()/rest.Seconds())
}
