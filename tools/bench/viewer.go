package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/child"
)

// serve starts a run with a viewer, and connects to that as its page does.
func (b *bench) serve(stdout io.Writer, args ...string) (*exec.Cmd, *websocket.Conn) {
	cmd := exec.Command(b.myriad, append(args, "--no-open")...)
	cmd.Dir = b.folder
	cmd.Stdout = stdout
	notes := bufio.NewReader(must(cmd.StderrPipe()))
	check(cmd.Start())
	url := strings.Fields(must(notes.ReadString('\n')))[1]
	conn, _, err := websocket.Dial(context.Background(), url+"socket", nil)
	check(err)
	conn.SetReadLimit(-1)
	return cmd, conn
}

// view measures a run while it acts as the viewer's page. A page that stalls takes the first frame,
// and then neither reads nor answers.
func (b *bench) view(stalls bool, args ...string) (spent cost) {
	var out bytes.Buffer
	cmd, conn := b.serve(&out, append(args, "--json", "-x")...)
	defer func() { _ = conn.CloseNow() }()
	ctx := context.Background()
	// Sending fails once the run is over, which does not matter.
	send := func(kind string) { _ = conn.Write(ctx, websocket.MessageText, []byte(`{"type":"`+kind+`"}`)) }
	for frames := 0; !stalls || frames == 0; {
		kind, _, err := conn.Read(ctx)
		if err != nil {
			break
		}
		if kind == websocket.MessageBinary {
			frames++
			if frames == 1 {
				send("play")
			}
			send("ack")
		}
	}
	check(cmd.Wait())
	check(json.Unmarshal(out.Bytes(), &spent))
	spent.peakBytes = float64(child.Peak(cmd.ProcessState))
	return spent
}

// viewerCost compares a headless run with one that a page watches, and one whose page has stalled.
func viewerCost(b *bench) {
	file := b.cube(100)
	flood := []string{"lattice", "-c", file, "-p", "flood", "--speed", "max"}
	var best [3]cost
	for round := range b.runs {
		costs := []cost{b.run(b.lattice(file, 0, "flood")), b.view(false, flood...), b.view(true, flood...)}
		for i, v := range costs {
			if round == 0 || v.Run < best[i].Run {
				best[i] = v
			}
		}
	}
	header("`flood` on `cube 100`", "Run s", "× headless")
	for i, name := range []string{"headless", "a client reads every frame", "a client has stalled"} {
		wantSame("digests", best[i].Digest, best[0].Digest)
		row("%s | %.3f | %.2f", name, best[i].Run, best[i].Run/best[0].Run)
	}
}

// soccerMemory watches matches of several lengths, at 200 times real time.
func soccerMemory(b *bench) {
	header("Simulated minutes (one run)", "Peak MiB")
	for _, minutes := range []int{5, 15, 30, 60, 120} {
		const match = "soccer --offline --preset division-a --speed 200 " +
			"--set blue.scripted=true --set yellow.scripted=true --set game.referee=true"
		c := b.view(false, append(strings.Fields(match), "-s", fmt.Sprint(minutes, "min"))...)
		row("%.0f | %.0f", c.Simulated/60, c.peakBytes/mebibyte)
	}
}

// recordingCost compares a run with and without a recording.
func recordingCost(b *bench) {
	header("`flood` on", "Plain ms", "Recorded ms", "More ms", "File bytes")
	for _, side := range []int{46, 100} {
		file := b.cube(side)
		costs := b.compare(b.runs, b.lattice(file, 0, "flood"), b.lattice(file, 0, "flood", "--record", "run.mcap"))
		size := must(os.Stat(filepath.Join(b.folder, "run.mcap"))).Size()
		row("cube %d | %.0f | %.0f | %.0f | %s", side, 1e3*costs[0].wall, 1e3*costs[1].wall,
			1e3*(costs[1].wall-costs[0].wall), source.Number(float64(size)))
	}
}
