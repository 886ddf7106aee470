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
	term := terminal{project: newProject(t), socket: filepath.Join(folder, "s")}
	t.Cleanup(func() {
		_ = exec.Command("tmux", "-S", term.socket, "kill-server").Run()
		_ = os.RemoveAll(folder)
	})
	term.write("appsettings.json", settings)

	// The shell reports the game's exit code, and whether the terminal's modes are as they were.
	script := "stty -g > before; myriad drone " + flags +
		`; echo "exit $?"; stty -g | cmp - before && echo restored; sleep 60`
	term.tmux("-u", "-f", os.DevNull, "new", "-d", "-x", "90", "-y", "28", script)
	return term
}

func (term terminal) tmux(words ...string) string {
	out, err := term.command(append([]string{"tmux", "-S", term.socket}, words...)...).CombinedOutput()
	if err != nil {
		term.Fatalf("tmux %v: %v\n%s", words, err, out)
	}
	return string(out)
}

// pressAndExpect presses some keys, waits until the screen matches a pattern, and returns the match.
func (term terminal) pressAndExpect(keys, pattern string) string {
	term.Helper()
	term.tmux(append([]string{"send-keys"}, strings.Fields(keys)...)...)
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		screen := term.tmux("capture-pane", "-p", "-J")
		if found := regexp.MustCompile("(?s)" + pattern).FindString(screen); found != "" {
			return found
		}
		if time.Now().After(deadline) {
			term.Fatalf("want %s in\n%s", pattern, screen)
		}
	}
}

func TestAGameIsPlayedWithCustomKeysAndSaved(t *testing.T) {
	const settings = `{"PlayerName": "Kim", "mine": 1, "Players": [{"name": "Old", "score": 1, "level": 1}]}`
	term := openTerminal(t, settings, "-a 5 --record game.mcap")
	term.pressAndExpect("", "Your name.*Kim.*Old")
	term.pressAndExpect("Zoqx BSpace Enter", "Use these keys")
	term.pressAndExpect("n 7 8 p", "key for up-right.*p and q are for")
	term.pressAndExpect("7", "'7' is on the pad already")
	term.pressAndExpect("9 4 5 6 1 2 3", "Difficulty")
	term.pressAndExpect("1", `Zoq +Easy +Level 1/5 +Time \d+ +Score +0.*↖ 7 +↑ 8.*position +10.0 +20.0`)
	term.pressAndExpect("f Right 3", `Score +[1-9].*push +0.10 +0.05`)
	term.pressAndExpect("5", `push +0.00 +0.00`)
	term.pressAndExpect("p", "Paused")
	term.tmux("resize-window", "-x", "50", "-y", "10")
	term.pressAndExpect("", "too small: 50×10")
	term.tmux("resize-window", "-x", "120", "-y", "40")
	time.Sleep(200 * time.Millisecond)
	before := term.pressAndExpect("", `Time.*╭─{92}╮.*Paused.*`)
	time.Sleep(300 * time.Millisecond)
	if after := term.pressAndExpect("6", `Time.*`); after != before {
		t.Errorf("a paused game has changed from\n%s\nto\n%s", before, after)
	}
	term.pressAndExpect("P Left", `push +-0.05 +0.00`)
	term.pressAndExpect("q", `Zoq: \d+ points at level 1, with the seed 5\s+exit 0\s+restored`)
	if saved := term.read("appsettings.json"); !regexp.MustCompile(`(?s)"mine": 1.*"Zoq".*"Old"`).MatchString(saved) {
		t.Errorf("got %s", saved)
	}
	for name, want := range map[string]string{
		"input":      "key 8",
		"drone":      "mass 20",
		"blackboard": "is taken",
		"targets":    "are at",
		"obstacles":  "are at",
		"watchdog":   "targets is process",
	} {
		if log := term.read("logs/" + name + ".log"); !strings.Contains(log, want) {
			t.Errorf("%s: got %s", name, log)
		}
	}
	out, err := term.command("myriad", "replay", "game.mcap", "--verify").CombinedOutput()
	if !strings.Contains(string(out), "4 commands agree") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestAfterTimeIsUpKeysDoNoHarmAndAnotherGameCanBegin(t *testing.T) {
	term := openTerminal(t, `{"LevelTime": 2, "TimeIncrement": 0, "Difficulty": "Hard"}`, "--record game.mcap")
	term.pressAndExpect("", "Your name")
	term.pressAndExpect("Enter Enter Enter", `Hard.*Time is up`)
	term.pressAndExpect("f r Up p Enter", `Time +2`)
	term.pressAndExpect("", "Time is up")
	term.pressAndExpect("Escape", "Your name")
	term.pressAndExpect("C-c", `exit 0\s+restored`)
	term.read("game-2.mcap")
}

func TestAWinIsShown(t *testing.T) {
	term := openTerminal(t, `{"StartingLevel": 5}`, "--autopilot --speed 20")
	term.pressAndExpect("", "You win.*45 points at level 5")
	term.pressAndExpect("q", `exit 0\s+restored`)
}

func TestAPartThatDiesOrHangsIsNamed(t *testing.T) {
	for signal, want := range map[string]string{"KILL": "has died of a signal", "STOP": "has not answered within 2s"} {
		t.Run(signal, func(t *testing.T) {
			term := openTerminal(t, "{}", "")
			term.pressAndExpect("", "Your name")
			term.pressAndExpect("Enter y e", "Level 1/5")
			pid := regexp.MustCompile(`obstacles is process (\d+)`).FindStringSubmatch(term.read("logs/watchdog.log"))[1]
			check(t, exec.Command("kill", "-"+signal, pid).Run())
			term.pressAndExpect("", `module "obstacles" `+want+`.*exit 1\s+restored`)
		})
	}
}

func TestNoOutputReplacesTheSettingsOrAPilot(t *testing.T) {
	p := copyProject(t, "examples/drone/pilot")
	p.write("appsettings.json", "{}")
	for _, input := range []string{"appsettings.json", "mod_pilot.yaml", "pilot.py"} {
		before := p.read(input)
		out, _ := p.command("myriad", "drone", "-t", "--pilot", ".", "--record", input).CombinedOutput()
		if !strings.Contains(string(out), "would overwrite") || p.read(input) != before {
			t.Errorf("%s: got %s", input, out)
		}
	}
}

func TestPilotsRepeatInAndAcrossProcesses(t *testing.T) {
	p := copyProject(t, "examples/drone/pilot")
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
		isPerfect := games[0].Score == 145 && games[0].Level == 5 && games[0].Outcome == "won"
		if games[0] != games[1] || !isPerfect || p.read("appsettings.json") != "{}" {
			t.Errorf("%s: got %+v", pilot, games)
		}
		check(t, p.command("myriad", "replay", "game.mcap", "--verify").Run())
	}
}
