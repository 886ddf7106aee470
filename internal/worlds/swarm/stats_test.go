package swarm

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// The areas overlap, share labels, and have borders that pass exactly through robots.
func TestCountsAgreeWithTestingEveryArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tenths := func(limit int) float64 { return float64(random.IntN(10*limit)) / 10 }
	var areas, robots strings.Builder
	for range 150 {
		fmt.Fprintf(&areas, "a%d CIRCLE %g %g %g\n", random.IntN(12), tenths(9), tenths(9), tenths(1)-0.1)
		fmt.Fprintf(&areas, "a%d RECTANGLE %g %g %g %g\n", random.IntN(12), tenths(9), tenths(9), tenths(3), tenths(1))
	}
	for range 2*chunkSize + 1 {
		fmt.Fprintf(&robots, "%g,%g\n", tenths(9), tenths(9))
	}
	config := configOf("", areas.String(), noRobots+robots.String())
	config.Threads = 3
	s := must(New(config))

	metrics := s.Stats().Metrics
	for i, zone := range s.zones {
		want := 0
		for _, r := range s.robots {
			if slices.ContainsFunc(zone.areas, func(a lang.Area) bool { return a.Contains(r.x, r.y) }) {
				want++
			}
		}
		if got := s.CountIn(zone.label); got != want || metrics[i].Value != float64(want) {
			t.Errorf("%s: got %d and %v, want %d", zone.label, got, metrics[i], want)
		}
	}
}

func TestTheDigestCoversMeaningAndNotSpelling(t *testing.T) {
	const program, areas, robots = "STOP\nMOVE 1 0 1", "a CIRCLE 0 0 1\nb CIRCLE 5 5 1", "robot,x,y\nAnn,0,0"
	digestOf := func(config Config) uint64 { return runSteps(must(New(config)), 1).Digest() }
	base := digestOf(configOf(program, areas, robots))

	otherSeed := configOf(program, areas, robots)
	otherSeed.Seed = 1
	for change, config := range map[string]Config{
		"a later instruction": configOf("STOP\nMOVE 1 0 2", areas, robots),
		"an area's size":      configOf(program, "a CIRCLE 0 0 2\nb CIRCLE 5 5 1", robots),
		"an area's shape":     configOf(program, "a RECTANGLE 0 0 2 2\nb CIRCLE 5 5 1", robots),
		"an area's label":     configOf(program, "c CIRCLE 0 0 1\nb CIRCLE 5 5 1", robots),
		"a robot's name":      configOf(program, areas, "robot,x,y\nBo,0,0"),
		"the seed":            otherSeed,
	} {
		if digestOf(config) == base {
			t.Errorf("the digest does not cover %s", change)
		}
	}

	respelt := configOf("# wait\r\nstop move 1.0 0 1", "B circle 5 5 1\nA circle 0 0 1", robots)
	if digestOf(respelt) != base {
		t.Error("spelling changes the digest")
	}
}

func TestAPathTouchesAnAreaExactlyIfOneOfItsPointsIsInside(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	draw := func() float64 { return float64(random.IntN(7)) }
	for range 2000 {
		// The odd size keeps paths from grazing a border between two sampled points.
		area := lang.Area{IsRound: random.IntN(2) == 0, X: 3, Y: 3, HalfWidth: 1.07, HalfHeight: 1.07}
		path := segment{fromX: draw(), fromY: draw(), toX: draw(), toY: draw()}
		want := false
		for i := range 2001 {
			along := float64(i) / 2000
			want = want || area.Contains(path.fromX+along*(path.toX-path.fromX), path.fromY+along*(path.toY-path.fromY))
		}
		if got := newAreaTree([]zonedArea{{Area: area}}).intersects(path); got != want {
			t.Fatalf("%+v and %+v: got %v", area, path, got)
		}
	}
}
