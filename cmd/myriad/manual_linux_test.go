package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	// A step is some commands, or a file that the reader is told to replace.
	stepInPage = regexp.MustCompile("(?ms)^```sh\n(.*?)^```$|^\\[Replace [^\n]*\\]\\((\\S+)\\):$")
	// These need the network, or would run this test. All but Docker are tried by scripts/installs
	// or by the Python tests.
	triedElsewhere = regexp.MustCompile(`^(scripts/|go install |pip |python |docker )`)
	// A command that prints this waits for its user, who then presses Ctrl-C.
	isServing = regexp.MustCompile(`viewer: http|READY blue|\x1b\[\?1049h`)
)

// typeInto runs a command line in a terminal of its own, inside the host's network namespace.
func (h host) typeInto(folder, line string) {
	ctx, cancel := context.WithTimeout(h.Context(), 5*time.Minute)
	defer cancel()
	script := "stty cols 100 rows 30; trap : INT; " + line
	cmd := exec.CommandContext(ctx, "nsenter", "-t", h.pid, "-n", "script", "-qec", script, os.DevNull)
	cmd.Dir = folder
	cmd.Env = append(os.Environ(),
		"SHELL=/bin/sh", "XDG_CONFIG_HOME="+folder, "DISPLAY=", "WAYLAND_DISPLAY=", "BROWSER=", "GOPROXY=off")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	keys, err := cmd.StdinPipe()
	check(h.T, err)
	screen, err := cmd.StdoutPipe()
	check(h.T, err)
	check(h.T, cmd.Start())

	output, wasInterrupted := readScreen(screen, keys)
	// The go run command exits with 1 after any Ctrl-C, and a hunt does when it has found its bug.
	mayFail := wasInterrupted && strings.HasPrefix(line, "go run") || strings.Contains(output, "repeat it")
	if err := cmd.Wait(); err != nil && !mayFail {
		h.Errorf("%s: %v\n%s", line, err, output)
	}
}

// readScreen returns all that a command prints. It presses Ctrl-C once the command waits for its user.
func readScreen(screen io.Reader, keys io.Writer) (output string, wasInterrupted bool) {
	const controlC = "\x03"
	chunk := make([]byte, 4096)
	for {
		n, err := screen.Read(chunk)
		output += string(chunk[:n])
		if err != nil {
			return output, wasInterrupted
		}
		if !wasInterrupted && isServing.MatchString(output) {
			wasInterrupted = true
			// The command may be over by then, so the write may fail.
			time.AfterFunc(300*time.Millisecond, func() { _, _ = io.WriteString(keys, controlC) })
		}
	}
}

// followPage does what a page tells its reader to do, in a fresh copy of the repository.
func followPage(t *testing.T, page, text string) {
	const copyRepository = `git -C ../.. ls-files -z --cached --others --exclude-standard |
		tar -C ../.. --null -T - -c | tar -x -C "$0"`
	h := newHost(t)
	folder := t.TempDir()
	h.run("ip", "link", "set", "lo", "up")
	h.run("sh", "-c", copyRepository, folder)
	check(t, os.CopyFS(folder, os.DirFS("testdata/inputs")))

	for _, step := range stepInPage.FindAllStringSubmatch(text, -1) {
		commands, replacement := step[1], step[2]
		if replacement != "" {
			h.run("cp", filepath.Join(filepath.Dir(page), replacement), folder)
		}
		for line := range strings.Lines(commands) {
			if below, isMove := strings.CutPrefix(strings.TrimSpace(line), "cd "); isMove {
				folder = filepath.Join(folder, below)
			} else if !triedElsewhere.MatchString(line) {
				h.typeInto(folder, strings.Replace(line, "hunt -p", "hunt --shrink-for 1s -p", 1))
			}
		}
	}
}

func TestTheManualsCommandsWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs a network namespace, and the compilers of all languages")
	}
	for page, text := range manualPages(t) {
		if !strings.Contains(text, "```sh") {
			continue
		}
		name := strings.ReplaceAll(strings.TrimPrefix(page, "../../"), "/", "_")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			followPage(t, page, text)
		})
	}
}
