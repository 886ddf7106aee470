package main

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/input/source"
)

// loadsSpeed times analyses of about 10,000 and 100,000 modules, moves under gravity, and edits in the viewer.
func loadsSpeed(b *bench) {
	header("Shape", "Family", "Modules", "CPU s", "Wall s", "Peak MiB")
	for _, c := range [][2]string{
		{"cube:22", "BB"}, {"cube:22", "C3D"}, {"wall:142", "BB"}, {"table:36", "BB"},
		{"cube:47", "BB"}, {"table:78", "BB"},
	} {
		best := b.compare(b.runs, command{b.myriad, "lattice", "loads", "--shape", c[0], "-k", c[1], "--json"})[0]
		row("`%s` | %s | %s | %.2f | %.2f | %.0f",
			c[0], c[1], source.Number(best.Modules), best.cpu, best.wall, best.peakBytes/mebibyte)
	}

	fmt.Println()
	header("Modules", "ms a move, with `--gravity refuse`", "ms from an edit to its colours")
	for _, side := range []int{5, 10} {
		shape := fmt.Sprint("cube:", side)
		walk := b.compare(b.runs, command{
			b.myriad, "lattice", "-t", "--shape", shape, "-k", "RB", "-p", "walk", "--gravity", "refuse", "--json",
		})[0]
		row("%s | %.1f | %.0f", source.Number(walk.Modules), 1e3*walk.Run/walk.Motions,
			1e3*b.editLatency(shape, int(walk.Modules)).Seconds())
	}
}

// editLatency acts as a page that shows the loads and removes the last modules, one by one. It returns the
// median time from a request to the frame that has the new loads' colours.
func (b *bench) editLatency(shape string, modules int) time.Duration {
	cmd, conn := b.serve(nil, "lattice", "--shape", shape, "-p", "idle", "--gravity", "show")
	defer func() {
		_ = conn.CloseNow()
		check(cmd.Process.Kill())
		_ = cmd.Wait() // It has been killed.
	}()
	ctx := context.Background()
	send := func(request string) { check(conn.Write(ctx, websocket.MessageText, []byte(request))) }

	// An overlay is reported as stale, then comes the frame with the new colours, and then it is reported as fresh.
	awaitColors := func() {
		for {
			kind, data, err := conn.Read(ctx)
			check(err)
			if kind == websocket.MessageBinary {
				send(`{"type":"ack"}`)
			} else if bytes.Contains(data, []byte(`"is_stale":false`)) {
				return
			}
		}
	}
	send(`{"type":"overlay","show":true}`)
	awaitColors()

	var latencies []time.Duration
	for i := range 21 {
		time.Sleep(50 * time.Millisecond)
		began := time.Now()
		send(fmt.Sprintf(`{"type":"command","serial":%d,"line":"remove %d"}`, i+1, modules-i))
		awaitColors()
		latencies = append(latencies, time.Since(began))
	}
	slices.Sort(latencies)
	return latencies[len(latencies)/2]
}
