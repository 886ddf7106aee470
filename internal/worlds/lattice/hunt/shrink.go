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

const (
	// maxChunks is the most chunks of one size that are tried for removal.
	maxChunks = 64
	// A pass has randomShapesPerModule random shapes for each module, up to maxRandomShapes.
	randomShapesPerModule = 4
	maxRandomShapes       = 40
)

// A candidate returns a new copy of a simpler case, or nil if that case turns out to be invalid.
type candidate func() *Case

// shrink returns the simplest case of the same bug that it has found when it is done, or when ctx ends.
//
// Taking a module away changes all timing, so a bug that needs a rare order of messages is lost more
// often than not. Each candidate is therefore tried with ever more seeds. Any success starts again
// from the fewest seeds, and shrinking ends when the most seeds bring none.
func (h *hunter) shrink(ctx context.Context, first *Finding) (*Finding, error) {
	seedCounts := seedCountsFor(first)
	h.smallest = first
	level := 0
	for round := uint64(1); level < len(seedCounts) && ctx.Err() == nil; round++ {
		b, err := h.simplerCases(seedCounts[level], h.Env.Seed+round)
		if err != nil {
			return h.smallest, err
		}
		b.needsFreshProcess = first.Kind == SharedState
		b.isWanted = func(f *Finding) bool { return f.isSameBug(&first.Verdict) && f.isSimplerThan(h.smallest) }

		simpler, _, err := h.firstFailure(ctx, b)
		if err != nil {
			return h.smallest, err
		}
		if simpler == nil {
			level++
			continue
		}
		h.smallest = simpler
		level = 0
	}
	return h.renumber(ctx, 3*slices.Max(seedCounts))
}

// seedCountsFor returns the rising numbers of seeds with which each candidate is tried.
// A failure gets few if its runs are slow, or if it comes before any message and so cannot depend on timing.
func seedCountsFor(f *Finding) []int {
	isQuick := f.Kind == CheckFailed || f.Kind == Panicked
	if isQuick && f.EndedAt > 0 {
		return []int{1, 20, 200, 2000}
	}
	return []int{1, 10}
}

// simplerCases returns a batch of several passes. Each pass tries all candidates, and then some random
// smaller shapes. The first pass keeps the seed of the smallest finding, and later ones draw new seeds.
func (h *hunter) simplerCases(passes int, seed uint64) (batch, error) {
	smallest := *h.smallest
	file, err := readWorld(smallest.World)
	if err != nil {
		return batch{}, err
	}
	candidates := append(withFewerModules(smallest.Case, file), withFewerFaults(&smallest)...)

	smallerSpace := h.space
	smallerSpace.minModules = 1
	smallerSpace.maxModules = smallest.Modules - 1
	passLength := len(candidates)
	if h.space.fixedWorld == nil && smallerSpace.maxModules > 0 && passes > 1 {
		passLength += min(randomShapesPerModule*smallerSpace.maxModules, maxRandomShapes)
	}

	caseAt := func(number int) (*Case, error) {
		random := sim.NewRand(seed, uint64(number))
		var c *Case
		switch slot := number % passLength; {
		case slot < len(candidates):
			c = candidates[slot]()
		case random.IntN(8) > 0:
			c = reshaped(smallest.Case, file, &random)
		default:
			return smallerSpace.draw(seed, uint64(number))
		}
		if c != nil && number >= passLength {
			h.redrawTiming(c, &random)
		}
		if c != nil && h.space.needsConsecutiveIDs {
			smaller, err := readWorld(c.World)
			if err != nil {
				return nil, err
			}
			*c = withConsecutiveIDs(*c, smaller)
		}
		if c != nil && h.space.target != nil {
			return c, trimTarget(c)
		}
		return c, nil
	}
	return batch{count: passes * passLength, caseAt: caseAt}, nil
}

// redrawTiming gives a case a new seed, and perhaps the largest jitter.
// It also brings some faults forward, since a smaller ensemble is done sooner.
func (h *hunter) redrawTiming(c *Case, random *sim.Rand) {
	c.Seed = drawSeed(random)
	if c.Jitter > 0 && random.IntN(2) == 0 {
		c.Jitter = h.space.maxJitter
	}
	c.Faults = slices.Clone(c.Faults)
	for i, fault := range c.Faults {
		timeText, command, _ := strings.Cut(fault, "us ")
		microseconds, err := strconv.Atoi(timeText)
		if err == nil && random.IntN(2) == 0 {
			c.Faults[i] = fmt.Sprintf("%dus %s", random.IntN(microseconds+1), command)
		}
	}
}

// withFewerFaults returns the candidates that lack one fault, the loss or the jitter.
func withFewerFaults(f *Finding) []candidate {
	var candidates []candidate
	add := func(change func(*Case)) {
		candidates = append(candidates, func() *Case {
			c := f.Case
			change(&c)
			return &c
		})
	}
	for i := range f.Faults {
		add(func(c *Case) { c.Faults = slices.Delete(slices.Clone(c.Faults), i, i+1) })
	}
	if f.Loss > 0 {
		add(func(c *Case) { c.Loss = 0 })
	}
	if f.LostMessages > 1 {
		// The same case may lose fewer messages with another seed.
		add(func(*Case) {})
	}
	if f.Jitter > 0 {
		add(func(c *Case) { c.Jitter = 0 })
	}
	return candidates
}

// withFewerModules returns the candidates that lack a chunk of the modules, in breadth-first order from
// the leader. The largest chunks come first, and of those the farthest. A candidate is invalid if
// it has more connected components than the case.
func withFewerModules(c Case, file *config.Config) []candidate {
	modules := &file.Modules
	lattice := file.Family.Lattice
	order, components := breadthFirst(lattice, modules, leaderOf(modules))
	rank := make([]int, len(order))
	for position, module := range order {
		rank[module] = position
	}

	without := func(start, end int) candidate {
		// The text is made only if the candidate is reached, and then serves all its seeds.
		text := sync.OnceValue(func() string {
			rest := filterModules(modules, func(i int) bool { return rank[i] < start || rank[i] >= end })
			if countComponents(lattice, rest) > components {
				return ""
			}
			return worldText(file, rest)
		})
		return func() *Case {
			if text() == "" {
				return nil
			}
			smaller := c
			smaller.World = text()
			return &smaller
		}
	}

	var candidates []candidate
	for size := len(order) / 2; size > 0; size /= 2 {
		for chunk := 0; chunk < maxChunks && chunk*size < len(order); chunk++ {
			end := len(order) - chunk*size
			candidates = append(candidates, without(end-size, end))
		}
	}
	return candidates
}

// leaderOf returns the index of the first leader.
func leaderOf(m *config.Modules) int {
	for i := range m.Len() {
		if m.IsLeader(i) {
			return i
		}
	}
	return 0
}

// reshaped takes one module away and moves another, which can shorten a ring.
// It returns nil if the new cell is not free, or if the shape falls apart.
func reshaped(c Case, file *config.Config, random *sim.Rand) *Case {
	m := &file.Modules
	lattice := file.Family.Lattice
	removed := random.IntN(m.Len())
	moved := random.IntN(m.Len())
	anchor := m.At[random.IntN(m.Len())]
	destination := lattice.Neighbor(anchor, random.IntN(max(lattice.Directions(), 1)))

	occupant := m.Index.Get(destination)
	isFree := occupant == grid.None || int(occupant) == removed
	if !isFree || !file.Grid.Contains(destination) {
		return nil
	}
	rest := m.Select(func(i int) (grid.Cell, bool) {
		if i == moved {
			return destination, i != removed
		}
		return m.At[i], i != removed
	})
	if countComponents(lattice, rest) > 1 {
		return nil
	}
	c.World = worldText(file, rest)
	return &c
}

// renumber tries the smallest finding with the ids 1, 2, 3…, which are easier to read.
// Ids decide the modules' random streams, so it tries several seeds.
func (h *hunter) renumber(ctx context.Context, seedCount int) (*Finding, error) {
	file, err := readWorld(h.smallest.World)
	if err != nil {
		return h.smallest, err
	}
	renumbered := withConsecutiveIDs(h.smallest.Case, file)
	found, _, err := h.firstFailure(ctx, batch{
		count: seedCount,
		caseAt: func(number int) (*Case, error) {
			c := renumbered
			c.Seed += uint64(number)
			return &c, nil
		},
		isWanted: func(f *Finding) bool {
			return f.isSameBug(&h.smallest.Verdict) && !h.smallest.isSimplerThan(f)
		},
		needsFreshProcess: h.smallest.Kind == SharedState,
	})
	return cmp.Or(found, h.smallest), err
}

// withConsecutiveIDs numbers a case's modules from 1, in the order of their ids, in its world and in its faults.
func withConsecutiveIDs(c Case, file *config.Config) Case {
	modules := cloneModules(&file.Modules)
	newIDs := map[string]string{}
	for i := range file.Modules.ByID {
		modules.IDs[i] = uint64(len(newIDs) + 1)
		newIDs[fmt.Sprint(file.Modules.ID(i))] = fmt.Sprint(modules.IDs[i])
	}
	c.World = worldText(file, modules)

	c.Faults = slices.Clone(c.Faults)
	for i, fault := range c.Faults {
		// The words after the time and the verb are ids.
		words := strings.Fields(fault)
		for j := 2; j < len(words); j++ {
			words[j] = newIDs[words[j]]
		}
		c.Faults[i] = strings.Join(words, " ")
	}
	return c
}
