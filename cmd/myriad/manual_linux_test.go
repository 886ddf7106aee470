package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	// A step is some commands, or a file that the reader is told to replace.
	stepInPage = regexp.MustCompile("(?ms)^```sh\n(.*?)^```$|^\\[Replace [^\n]*\\]\\((\\S+)\\):$")
	// These need the network or would run this test. All but Docker are tried by scripts/installs, or by the Python tests.
	triedElsewhere = regexp.MustCompile(`^(scripts/|go install |pip |python |docker )`)
	// A command that prints this waits for its user, who then presses Ctrl-C.
	isServing = regexp.MustCompile(`viewer: http|READY blue|\x1b\[\?1049h`)
)

// typeInto runs a line in a terminal of its own.
func (h host) typeInto(folder, line string) {
	ctx, cancel := context.WithTimeout(h.Context(), 5*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "nsenter", "-t", h.pid, "-n", "script", "-qec", "stty cols 100 rows 30; trap : INT; "+line, os.DevNull)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "SHELL=/bin/sh", "XDG_CONFIG_HOME="+folder, "DISPLAY=", "WAYLAND_DISPLAY=", "BROWSER=", "GOPROXY=off")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	keys, err := cmd.StdinPipe()
	check(h.T, err)
	screen, err := cmd.StdoutPipe()
	check(h.T, err)
	check(h.T, cmd.Start())
	var seen []byte
	isStopped := false
	for chunk, in := make([]byte, 4096), bufio.NewReader(screen); ; {
		n, err := in.Read(chunk)
		if seen = append(seen, chunk[:n]...); err != nil {
			break
		} else if !isStopped && isServing.Match(seen) {
			isStopped = true
			time.AfterFunc(300*time.Millisecond, func() { _, _ = keys.Write([]byte{3}) }) // it may be over by then
		}
	}
	// go run exits with 1 after any Ctrl-C, and a hunt does when it has found its bug.
	isMeant := isStopped && strings.HasPrefix(line, "go run") || strings.Contains(string(seen), "repeat it")
	if err := cmd.Wait(); err != nil && !isMeant {
		h.Errorf("%s: %v\n%s", line, err, seen)
	}
}

func TestTheManualsCommandsWork(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	nested, _ := filepath.Glob("../../docs/*/*.md")
	for _, page := range slices.Concat(pages, nested, []string{"../../README.md"}) {
		text, err := os.ReadFile(page)
		check(t, err)
		if !strings.Contains(string(text), "```sh") {
			continue
		}
		t.Run(strings.ReplaceAll(strings.TrimPrefix(page, "../../"), "/", "_"), func(t *testing.T) {
			t.Parallel()
			h, folder := newHost(t), t.TempDir()
			h.run("ip", "link", "set", "lo", "up")
			h.run("sh", "-c", `git -C ../.. ls-files -z --cached --others --exclude-standard | tar -C ../.. --null -T - -c | tar -x -C "$0"`, folder)
			check(t, os.CopyFS(folder, os.DirFS("testdata/inputs")))
			for _, step := range stepInPage.FindAllStringSubmatch(string(text), -1) {
				if step[2] != "" {
					h.run("cp", filepath.Join(filepath.Dir(page), step[2]), folder)
				}
				for line := range strings.Lines(step[1]) {
					if below, isMove := strings.CutPrefix(strings.TrimSpace(line), "cd "); isMove {
						folder = filepath.Join(folder, below)
					} else if !triedElsewhere.MatchString(line) {
						h.typeInto(folder, strings.Replace(line, "hunt -p", "hunt --shrink-for 1s -p", 1))
					}
				}
			}
		})
	}
}
