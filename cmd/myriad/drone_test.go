//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// A terminal is a tmux of the test's own.
type terminal struct {
	project
	socket string
}

func openTerminal(t *testing.T, settings, flags string) terminal {
	t.Parallel()
	folder, err := os.MkdirTemp("", "tmux") //nolint:usetesting // a socket's path must be short
	check(t, err)
	term := terminal{copyOf(t, ""), filepath.Join(folder, "s")}
	t.Cleanup(func() {
		_, _ = exec.Command("tmux", "-S", term.socket, "kill-server").Run(), os.RemoveAll(folder)
	})
	term.write("appsettings.json", settings)
	term.tmux("-u", "-f", os.DevNull, "new", "-d", "-x", "90", "-y", "28", "stty -g > before; myriad drone "+flags+`; echo "exit $?"; stty -g | cmp - before && echo restored; sleep 60`)
	return term
}

func (term terminal) tmux(words ...string) string {
	out, err := term.command(append([]string{"tmux", "-S", term.socket}, words...)...).CombinedOutput()
	if err != nil {
		term.Fatalf("tmux %v: %v\n%s", words, err, out)
	}
	return string(out)
}

// sees presses some keys, and waits for a pattern.
func (term terminal) sees(keys, pattern string) string {
	term.Helper()
	term.tmux(append([]string{"send-keys"}, strings.Fields(keys)...)...)
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		screen := term.tmux("capture-pane", "-p", "-J")
		if found := regexp.MustCompile("(?s)" + pattern).FindString(screen); found != "" {
			return found
		} else if time.Now().After(deadline) {
			term.Fatalf("want %s in\n%s", pattern, screen)
		}
	}
}

func TestAGameIsPlayedWithCustomKeysAndSaved(t *testing.T) {
	term := openTerminal(t, `{"PlayerName": "Kim", "mine": 1, "Players": [{"name": "Old", "score": 1, "level": 1}]}`, "-a 5 --record game.mcap")
	term.sees("", "Your name.*Kim.*Old")
	term.sees("Zoqx BSpace Enter", "Use these keys")
	term.sees("n 7 8 p", "key for up-right.*p and q are for")
	term.sees("7", "'7' is on the pad already")
	term.sees("9 4 5 6 1 2 3", "Difficulty")
	term.sees("1", `Zoq +Easy +Level 1/5 +Time \d+ +Score +0.*↖ 7 +↑ 8.*position +10.0 +20.0`)
	term.sees("f Right 3", `Score +[1-9].*push +0.10 +0.05`)
	term.sees("5", `push +0.00 +0.00`)
	term.sees("p", "Paused")
	term.tmux("resize-window", "-x", "50", "-y", "10")
	term.sees("", "too small: 50×10")
	term.tmux("resize-window", "-x", "120", "-y", "40")
	time.Sleep(200 * time.Millisecond)
	before := term.sees("", `Time.*╭─{92}╮.*Paused.*`)
	time.Sleep(300 * time.Millisecond)
	if after := term.sees("6", `Time.*`); after != before {
		t.Errorf("a paused game has changed from\n%s\nto\n%s", before, after)
	}
	term.sees("P Left", `push +-0.05 +0.00`)
	term.sees("q", `Zoq: \d+ points at level 1, with the seed 5\s+exit 0\s+restored`)
	if saved := term.read("appsettings.json"); !regexp.MustCompile(`(?s)"mine": 1.*"Zoq".*"Old"`).MatchString(saved) {
		t.Errorf("got %s", saved)
	}
	for name, want := range map[string]string{"input": "key 8", "drone": "mass 1", "blackboard": "is taken", "targets": "are at", "obstacles": "are at", "watchdog": "targets is process"} {
		if log := term.read("logs/" + name + ".log"); !strings.Contains(log, want) {
			t.Errorf("%s: got %s", name, log)
		}
	}
	if out, err := term.command("myriad", "replay", "game.mcap", "--verify").CombinedOutput(); !strings.Contains(string(out), "4 commands agree") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestAfterTimeIsUpKeysDoNoHarmAndAnotherGameCanBegin(t *testing.T) {
	term := openTerminal(t, `{"LevelTime": 2, "TimeIncrement": 0, "Difficulty": "Hard"}`, "--record game.mcap")
	term.sees("", "Your name")
	term.sees("Enter Enter Enter", `Hard.*Time is up`)
	term.sees("f r Up p Enter", `Time +2`)
	term.sees("", "Time is up")
	term.sees("Escape", "Your name")
	term.sees("C-c", `exit 0\s+restored`)
	term.read("game-2.mcap")
}

func TestAWinIsShown(t *testing.T) {
	term := openTerminal(t, `{"StartingLevel": 5}`, "--autopilot --speed 20")
	term.sees("", "You win.*45 points at level 5")
	term.sees("q", `exit 0\s+restored`)
}

func TestAPartThatDiesOrHangsIsNamed(t *testing.T) {
	for signal, want := range map[string]string{"KILL": "has died of a signal", "STOP": "has not answered within 2s"} {
		t.Run(signal, func(t *testing.T) {
			term := openTerminal(t, "{}", "")
			term.sees("", "Your name")
			term.sees("Enter y e", "Level 1/5")
			pid := regexp.MustCompile(`obstacles is process (\d+)`).FindStringSubmatch(term.read("logs/watchdog.log"))[1]
			check(t, exec.Command("kill", "-"+signal, pid).Run())
			term.sees("", `module "obstacles" `+want+`.*exit 1\s+restored`)
		})
	}
}

func TestPilotsRepeatInAndAcrossProcesses(t *testing.T) {
	p := copyOf(t, "examples/drone/pilot")
	p.write("appsettings.json", "{}")
	for _, pilot := range []string{"--autopilot", "--pilot ."} {
		var games [2]struct {
			Digest, Outcome string
			Score, Level    int
		}
		for i, flags := range []string{"--record game.mcap", "--processes"} {
			out, err := p.command(strings.Fields(fmt.Sprint("myriad drone -t --json ", pilot, " ", flags))...).Output()
			check(t, err)
			check(t, json.Unmarshal(out, &games[i]))
		}
		if games[0] != games[1] || games[0].Score != 145 || games[0].Level != 5 || games[0].Outcome != "won" || p.read("appsettings.json") != "{}" {
			t.Errorf("%s: got %+v", pilot, games)
		}
		check(t, p.command("myriad", "replay", "game.mcap", "--verify").Run())
	}
}
