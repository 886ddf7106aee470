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

// cpuTime returns the CPU time of all threads of a process.
func cpuTime(pid int) (total time.Duration) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))) {
		var own time.Duration
		must(fmt.Sscan(string(must(os.ReadFile(path))), &own))
		total += own
	}
	return total
}

// openTerminal returns the two ends of a new pseudo-terminal of 120 columns and 40 rows.
func openTerminal() (controller, device *os.File) {
	controller = must(os.OpenFile("/dev/ptmx", os.O_RDWR, 0))
	fd := int(controller.Fd())
	check(unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
	check(unix.IoctlSetWinsize(fd, unix.TIOCSWINSZ, &unix.Winsize{Row: 40, Col: 120}))
	path := fmt.Sprint("/dev/pts/", must(unix.IoctlGetInt(fd, unix.TIOCGPTN)))
	return controller, must(os.OpenFile(path, os.O_RDWR|syscall.O_NOCTTY, 0))
}

// typeAndAwait types keys into a terminal, and returns the time until the wanted text is printed.
func typeAndAwait(terminal *os.File, keys, wanted string) time.Duration {
	var seen []byte
	buffer := make([]byte, 1<<16)
	began := time.Now()
	must(terminal.WriteString(keys))
	for !bytes.Contains(seen, []byte(wanted)) {
		count := must(terminal.Read(buffer))
		seen = append(seen, buffer[:count]...)
	}
	return time.Since(began)
}

// droneResponse plays the game in a pseudo-terminal. It times each key until its light on the pad is drawn.
func droneResponse(b *bench) {
	terminal, device := openTerminal()
	game := exec.Command(b.myriad, "drone", "-a", "1")
	game.Dir = b.folder
	game.Stdin = device
	game.Stdout = device
	game.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	game.Env = append(os.Environ(), "TERM=xterm-256color", "XDG_CONFIG_HOME="+b.folder)
	check(game.Start())
	typeAndAwait(terminal, "", "Your name")
	typeAndAwait(terminal, "\ry1", "◆")

	const presses = 50
	var delays []time.Duration
	for i := range presses {
		delays = append(delays, typeAndAwait(terminal, "d", "· d"))
		typeAndAwait(terminal, "", "·") // The light goes out.
		// The pauses differ, so that the keys fall at all phases of the game's frames.
		time.Sleep(time.Duration(i) * time.Millisecond)
	}

	typeAndAwait(terminal, "p", "Paused")
	const pause = 5 * time.Second
	before := cpuTime(game.Process.Pid)
	time.Sleep(pause)
	used := cpuTime(game.Process.Pid) - before
	const leaveAlternateScreen = "\x1b[?1049l"
	typeAndAwait(terminal, "q", leaveAlternateScreen)
	check(game.Wait())

	slices.Sort(delays)
	header("At 120 × 40", "Median ms from a key to its light", "Longest of 50", "% of a core while paused")
	row("a game | %.1f | %.1f | %.1f",
		1e3*delays[presses/2].Seconds(), 1e3*slices.Max(delays).Seconds(), 100*used.Seconds()/pause.Seconds())
}
