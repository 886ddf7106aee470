package programs

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/engine"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/program"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/tools/bench/workload"
)

func generate(t testing.TB, request shape.Request) *config.Config {
	t.Helper()
	text, err := request.Text()
	if err != nil {
		t.Fatal(err)
	}
	c, err := config.Read(strings.NewReader(text), "generated.xml", config.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func setUp(t testing.TB, p *lattice.Program, c *config.Config, settings engine.Settings) engine.Simulation {
	t.Helper()
	w, err := (*program.Handle)(p).Definition().New(c, settings)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// finish runs a world to its end, and returns its counts and metrics by name.
func finish(t testing.TB, w world.World) map[string]float64 {
	t.Helper()
	if _, err := w.Advance(t.Context(), world.Forever); err != nil {
		t.Fatal(err)
	}
	figures := map[string]float64{}
	stats := w.Stats()
	for _, v := range slices.Concat(stats.Counts, stats.Metrics) {
		figures[v.Name] = v.Value
	}
	return figures
}

func BenchmarkPrograms(b *testing.B) {
	for _, c := range []struct {
		name    string
		program *lattice.Program
		family  *family.Family
		side    int32
		params  []string
	}{
		{"gossip", Gossip, family.BB, 46, nil},
		{"gossip-delayed", Gossip, family.BB, 46, []string{"delay=10ms"}},
		{"gossip-small", Gossip, family.BB, 10, nil},
		{"gossip-c3d", Gossip, family.C3D, 36, nil},
		{"gossip-c3d-delayed", Gossip, family.C3D, 36, []string{"delay=10ms"}},
		{"flood", Flood, family.BB, 100, nil},
		{"token", Token, family.BB, 46, nil},
	} {
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/threads=%d", c.name, threads), func(b *testing.B) {
				cube := generate(b, shape.Request{Shape: "cube", Size: c.side, Family: c.family})
				messages := 0.0
				for b.Loop() {
					b.StopTimer()
					w := setUp(b, c.program, cube, engine.Settings{Seed: 50, Threads: threads, Params: c.params})
					b.StartTimer()
					messages += finish(b, w)["messages"]
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/messages, "ns/message")
			})
		}
	}
}

// BenchmarkWalkers moves Catoms3D that stand three cells apart on a floor.
func BenchmarkWalkers(b *testing.B) {
	for _, side := range []int{100, 317} {
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			text := workload.WalkersOnAFloor(side)
			field, err := config.Read(strings.NewReader(text), "floor.xml", config.Options{})
			if err != nil {
				b.Fatal(err)
			}
			moves := 0.0
			for b.Loop() {
				b.StopTimer()
				params := []string{"walkers=mobile", "steps=10"}
				w := setUp(b, Walk, field, engine.Settings{Seed: 50, Threads: 1, Params: params})
				b.StartTimer()
				moves += finish(b, w)["motions"]
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/moves, "ns/move")
		})
	}
}
