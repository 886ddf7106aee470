package hunt

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

func (f *Finding) isSimplerThan(g *Finding) bool {
	isOn := func(x float64) int { return cmp.Compare(x, 0) }
	return cmp.Or(f.Modules-g.Modules, len(f.Faults)-len(g.Faults), f.Lost-g.Lost, isOn(f.Loss)-isOn(g.Loss), isOn(f.Jitter.Seconds())-isOn(g.Jitter.Seconds())) < 0
}

// Shrink returns the simplest case of the same bug that it has found when it is done, or when ctx ends.
//
// Taking a module away changes all timing, so a bug that needs a rare order is lost more often than not.
// Therefore each simpler case is tried with ever more seeds, and other small shapes are searched too.
func (h *Hunt) Shrink(ctx context.Context, f *Finding) (_ *Finding, err error) {
	efforts := []int{1, 20, 200, 2000}
	if f.Kind != Check && f.Kind != Panic || f.At == 0 { // their runs are slow, or come before any message
		efforts = []int{1, 10}
	}
	h.best = f
	for level, round := 0, uint64(1); level < len(efforts) && ctx.Err() == nil; round++ {
		b, err := h.simplerCases(efforts[level], round)
		if err != nil {
			return h.best, err
		}
		b.isFresh, b.isWanted = f.Kind == Shared, func(g *Finding) bool { return g.resembles(&f.Verdict) && g.isSimplerThan(h.best) }
		found, _, err := h.first(ctx, b)
		if level++; err != nil {
			return h.best, err
		} else if found != nil {
			h.best, level = found, 0
		}
	}
	return h.renumbered(ctx, efforts[len(efforts)-1])
}

// simplerCases has each candidate with the seed as it is, then each with another, and so on.
func (h *Hunt) simplerCases(effort int, round uint64) (batch, error) {
	best := *h.best
	file, err := h.read(best.World, nil)
	if err != nil {
		return batch{}, err
	}
	candidates := withFewerModules(best.Case, file)
	vary := func(isWorth bool, change func(*Case)) {
		if c := best.Case; isWorth {
			change(&c)
			candidates = append(candidates, func() *Case { return new(c) })
		}
	}
	for i := range best.Faults {
		vary(true, func(c *Case) { c.Faults = slices.Delete(slices.Clone(c.Faults), i, i+1) })
	}
	vary(best.Loss > 0, func(c *Case) { c.Loss = 0 })
	vary(best.Lost > 1, func(*Case) {})
	vary(best.Jitter > 0, func(c *Case) { c.Jitter = 0 })
	fewer, width := h.Space, len(candidates)
	if fewer.Modules = best.Modules - 1; h.World == nil && fewer.Modules > 0 && effort > 1 {
		width += 4 * min(fewer.Modules, 10)
	}
	return batch{count: effort * width, caseAt: func(i int) (*Case, error) {
		var c *Case
		random := sim.NewRand(h.Seed+round, uint64(i))
		switch {
		case i%width < len(candidates):
			c = candidates[i%width]()
		case random.IntN(8) > 0:
			c = reshaped(best.Case, file, &random)
		default:
			fresh, err := fewer.draw(&h.Rules, h.Seed+round, uint64(i))
			return &fresh, err
		}
		if c != nil && i >= width {
			if c.Seed = drawSeed(&random); c.Jitter > 0 && random.IntN(2) == 0 {
				c.Jitter = h.Jitter
			}
			c.Faults = earlier(c.Faults, &random)
		}
		return c, nil
	}}, nil
}

// earlier brings some faults forward, since a smaller ensemble is done sooner.
func earlier(faults []string, random *sim.Rand) []string {
	faults = slices.Clone(faults)
	for i, fault := range faults {
		when, rest, _ := strings.Cut(fault, "us ")
		if at, err := strconv.Atoi(when); err == nil && random.IntN(2) == 0 {
			faults[i] = fmt.Sprint(random.IntN(at+1), "us ", rest)
		}
	}
	return faults
}

// withFewerModules leaves out stretches of a walk from the leader: the longest first, and from the far end.
// A candidate is nil if it would fall into more parts.
func withFewerModules(c Case, file *config.Config) (candidates []func() *Case) {
	const mostStretches = 64
	m, lattice, leader := &file.Modules, file.Family.Lattice, 0
	for leader < m.Len()-1 && !m.IsLeader(leader) {
		leader++
	}
	order, parts := walk(lattice, m, leader)
	rank := make([]int, len(order))
	for n, i := range order {
		rank[i] = n
	}
	for size := len(order) / 2; size > 0; size /= 2 {
		for end := len(order); end > 0 && len(order)-end < mostStretches*size; end -= size {
			without := sync.OnceValue(func() string {
				kept := keeping(m, func(i int) bool { return rank[i] >= end || rank[i] < end-size })
				if partsOf(lattice, kept) > parts {
					return ""
				}
				return textOf(file, kept)
			})
			candidates = append(candidates, func() *Case {
				if smaller := c; without() != "" {
					smaller.World = without()
					return &smaller
				}
				return nil
			})
		}
	}
	return candidates
}

// reshaped takes one module away and puts another elsewhere, which can shorten a ring. It returns nil if the shape falls apart.
func reshaped(c Case, file *config.Config, random *sim.Rand) *Case {
	m, lattice := &file.Modules, file.Family.Lattice
	gone, moved := random.IntN(m.Len()), random.IntN(m.Len())
	to := lattice.Neighbor(m.At[random.IntN(m.Len())], random.IntN(max(lattice.Directions(), 1)))
	if taker := int(m.Index.Get(to)); taker != int(grid.None) && taker != gone || !file.Grid.Contains(to) {
		return nil
	}
	kept := m.Select(func(i int) (grid.Cell, bool) {
		if i == moved {
			return to, i != gone
		}
		return m.At[i], i != gone
	})
	if c.World = textOf(file, kept); partsOf(lattice, kept) > 1 {
		return nil
	}
	return &c
}

// renumbered tries the ids 1, 2, 3… in the order that they have.
func (h *Hunt) renumbered(ctx context.Context, effort int) (*Finding, error) {
	file, err := h.read(h.best.World, nil)
	if err != nil {
		return h.best, err
	}
	modules, c, names := keeping(&file.Modules, func(int) bool { return true }), h.best.Case, map[string]string{}
	for i := range file.Modules.ByID {
		modules.IDs[i] = uint64(len(names) + 1)
		names[fmt.Sprint(file.Modules.ID(i))] = fmt.Sprint(modules.IDs[i])
	}
	c.World, c.Faults = textOf(file, modules), nil
	for _, fault := range h.best.Faults {
		words := strings.Fields(fault)
		for i := 2; i < len(words) && slices.Contains(Verbs, words[1]); i++ {
			words[i] = names[words[i]]
		}
		c.Faults = append(c.Faults, strings.Join(words, " "))
	}
	found, _, err := h.first(ctx, batch{count: 3 * effort, isFresh: h.best.Kind == Shared, caseAt: func(i int) (*Case, error) {
		other := c
		other.Seed += uint64(i)
		return &other, nil
	}, isWanted: func(g *Finding) bool { return g.resembles(&h.best.Verdict) && !h.best.isSimplerThan(g) }})
	return cmp.Or(found, h.best), err
}
