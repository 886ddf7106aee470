package swarm

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// count returns how many robots are in some areas, or have a signal.
func (s *Swarm) count(areas []lang.Area, signal uint64) (total int) {
	counts := make([]int, s.chunkCount())
	s.eachChunk(func(c, from, to int) {
		count := 0
		for i := from; i < to; i++ {
			if r := &s.robots[i]; r.signals&signal != 0 || isIn(areas, r.x, r.y) {
				count++
			}
		}
		counts[c] = count
	})
	for _, count := range counts {
		total += count
	}
	return total
}

// Stats implements world.World. They are those of the last step.
func (s *Swarm) Stats() world.Stats {
	stats := world.Stats{Counts: []world.Value{{Name: "robots", Value: float64(len(s.robots))}, {Name: "steps", Value: float64(s.steps)}}}
	for _, z := range s.zones {
		stats.Metrics = append(stats.Metrics, world.Value{Name: "in_" + z.label, Value: float64(s.count(z.areas, 0))})
	}
	for _, label := range s.labelsOf(math.MaxUint64) {
		if label != "" {
			stats.Metrics = append(stats.Metrics, world.Value{Name: "signalling_" + label, Value: float64(s.count(nil, s.signalOf(label)))})
		}
	}
	return stats
}

// Goal is what an exercise asks for: so many robots in an area, or signalling, at some step up to a last one.
type Goal struct {
	Text string
	// By is that last step, or -1 for any.
	By int64
	// MetAt is the first step at which it held, or -1. Best is the most robots that it has had.
	MetAt        int64
	Best, Wanted int

	label           string
	amount          float64
	isShare, isArea bool
}

var goalWords = regexp.MustCompile(`(?i)^\s*(all|[\d.]+ *%|\d+)\s+(?:robots?\s+)?(in|signal(?:l?ing|s)?)\s+(\S+)(?:\s+by\s+(?:step\s+)?(\d+))?\s*$`)

// ParseGoal reads such as "all in home by 50", "80% signalling found" or "3 in dock".
func ParseGoal(text string) (*Goal, error) {
	m := goalWords.FindStringSubmatch(text)
	if m == nil || !lang.IsLabel(m[3]) {
		return nil, fmt.Errorf(`want a goal such as "all in home by 50", "80%% signalling found" or "3 in dock"`)
	}
	amount, isShare := strings.CutSuffix(strings.Replace(strings.ToLower(m[1]), "all", "100%", 1), "%")
	g := &Goal{Text: text, By: -1, MetAt: -1, label: strings.ToUpper(m[3]), isShare: isShare, isArea: len(m[2]) == len("in")}
	var err error
	if g.amount, err = source.ParseNumber(amount); err == nil && m[4] != "" {
		g.By, err = source.ParseWhole(m[4], 0, math.MaxInt64)
	}
	return g, err
}

// Check refuses a goal in an area that there is not. A signal that no program gives is the program's fault.
func (g *Goal) Check(s *Swarm) error {
	if labels := s.environment.Labels(); g.isArea && !slices.Contains(labels, g.label) {
		return source.Errorf("--goal: no area has the label %s%s", g.label, source.DidYouMean(g.label, labels))
	}
	return nil
}

// Observe looks at a step.
func (g *Goal) Observe(s *Swarm) {
	if g.MetAt >= 0 || g.By >= 0 && int64(s.steps) > g.By {
		return
	}
	if g.Wanted = int(min(g.amount, MaxRobots+1)); g.isShare { // and never all of none
		g.Wanted = max(int(math.Ceil(float64(min(g.amount, 200)*float64(len(s.robots)))/100)), 1)
	}
	count := 0
	if g.isArea {
		count = s.count(s.areasOf(g.label), 0)
	} else {
		count = s.count(nil, s.signalOf(g.label))
	}
	if g.Best = max(g.Best, count); count >= g.Wanted {
		g.MetAt = int64(s.steps)
	}
}

// StepsFor returns how many steps it takes to judge some goals. One that names no step gets the usual number.
func StepsFor(goals []*Goal, usual int64) (steps int64) {
	for _, g := range goals {
		if steps = max(steps, g.By); g.By < 0 {
			steps = max(steps, usual)
		}
	}
	return steps
}
